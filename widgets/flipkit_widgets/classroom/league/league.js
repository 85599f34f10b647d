// A student's League page. See _league.py.
import {
  button,
  callout,
  copyButton,
  countOf,
  field,
  gap,
  h,
  number,
  percent,
} from "../../kit/kit.js";
import { form, submitButton } from "../parts.js";
import { behind, placeOf, standings, WHAT_A_SCORE_IS } from "./standings.js";

/** @import {Line} from "./standings.js" */
/** @typedef {{turns: number, last_box: number, last_chance: number, is_entered?: boolean}} Figures */
/** @typedef {[string, string, [string, string][]]} Menu */

/** @param {Ui} ui */
export default function (ui) {
  /** @type {Record<string, string> | null} What the menus say, until Python has heard. */
  let chosen = null;
  /** @type {Figures[]} The last two that were scored, latest first. */
  let trials = [];
  const note = () => {
    const { trial } = ui.get("_shown");
    if (trial) trials = trial.turns === trials[0]?.turns ? trials : [trial, ...trials.slice(0, 1)];
  };
  ui.on("change:_shown", note);
  note();

  /** @param {Menu} menu */
  function select([name, label, options]) {
    const choices = chosen ?? ui.get("_shown").choices;
    /** @param {{target: HTMLSelectElement}} event */
    async function onchange({ target }) {
      const mine = { ...choices, [name]: target.value };
      // A second plan starts as a copy of the first, so that one change is tried at a time.
      for (const first of choices.switch === "never" ? Object.keys(mine) : [])
        if (`later-${first}` in mine) mine[`later-${first}`] = mine[first];
      chosen = mine;
      await ui.act("choose", { choices: mine });
      if (chosen === mine) chosen = null;
    }
    const each = options.map(([value, words]) => h("option", { value }, words));
    return field(label, h("select", { name, value: choices[name], onchange }, each));
  }

  /** @param {any} shown */
  function workshop({ menus, choices, trial, best, entry, student }) {
    const at = menus.findIndex((/** @type {Menu} */ [name]) => name === "switch");
    const isScoring = !trial || chosen !== null;
    return h(
      "section.fk-card.fk-stack.lg-workshop",
      h("h2.fk-sr-only", "Build your bot"),
      h(
        "div.fk-felt.lg-trial",
        { role: "status", "aria-busy": isScoring },
        trials[0] ? figures(trials[0], best, trials[1]) : h("p", "Scoring…"),
      ),
      h("div.fk-grid", menus.slice(0, at + 1).map(select)),
      (chosen ?? choices).switch !== "never" &&
        h(
          "fieldset.fk-well",
          h("legend.fk-sr-only", "Second plan"),
          h("p.fk-eyebrow", { "aria-hidden": true }, "Second plan"),
          h("div.fk-grid", menus.slice(at + 1).map(select)),
        ),
      form(
        (/** @type {Record<string, string>} */ typed) => ui.act("enter", typed),
        { class: "cl-join" },
        field("Bot's name", nameBox("name", entry?.name)),
        !student && field("Your name", nameBox("student")),
        button(
          trial?.is_entered ? "Rename it" : entry ? "Enter this one instead" : "Enter the league",
          null,
          {
            kind: trial?.is_entered ? undefined : "primary",
            type: "submit",
            disabled: isScoring,
          },
        ),
      ),
      h(
        "details",
        h("summary", "Go further, in Python"),
        h(
          "p",
          "No menu reaches best play. In a notebook, write a bot as in lesson 7, and run ",
          h("code", "flipkit_widgets.enter_league(my_bot)"),
          ". If that notebook is somewhere else, paste the code that it gives you here.",
        ),
        form(
          async (/** @type {{code: string}} */ { code }, /** @type {HTMLFormElement} */ el) =>
            (await ui.act("enter_code", { code })) && el.reset(),
          { class: "cl-join" },
          field("A bot's code", h("input", { name: "code", type: "text", required: true })),
          submitButton("Enter it", ""),
        ),
      ),
    );
  }

  /** @param {any} shown */
  function myEntry({ entry, league, menus, best, student }) {
    const mine = league?.lines.find((/** @type {Line} */ line) => line.is_me);
    return h(
      "section.fk-card.fk-stack.lg-entry",
      h(
        "div.fk-row.fk-spread",
        h("h2", "Your entry: ", h("bdi", entry.name)),
        mine && h("span.fk-chip.fk-gold", `Place ${placeOf(mine)} of ${league.count}`),
      ),
      menus
        ? h("p", `It takes ${number(entry.turns, 2)} turns on average.`)
        : h("div.fk-felt", figures(entry, best)),
      league?.hidden &&
        callout("warn", `Your teacher has hidden your ${league.hidden} from the class.`),
      !league &&
        h(
          "p",
          "It is saved with your work. To get it into the league, hand in the file from ",
          h("b", "Save my work"),
          ", or this bot's own code or file.",
        ),
      !student &&
        form(
          (/** @type {Record<string, string>} */ typed) => ui.act("sign", typed),
          { class: "cl-join" },
          field("Your name", nameBox("student")),
          submitButton("Put it on my bot"),
        ),
      h(
        "div.fk-row",
        copyButton(ui, "Copy its code", entry.code),
        button("Save its file", () => ui.act("save_file")),
        button("Withdraw", () => ui.act("withdraw"), { kind: "quiet" }),
      ),
    );
  }

  return () => {
    const shown = ui.get("_shown");
    if (!shown.choices) return null;
    return h(
      "div.fk-stack.lg-page",
      shown.menus &&
        h(
          "div.fk-row.fk-spread",
          h(
            "div",
            h("h1", "Bot league"),
            h("p.fk-lead", "Teach a bot to play Flip Seven. Whose fills its sheet soonest?"),
          ),
          button("Back to the class", () => ui.act("leave"), { kind: "quiet" }),
        ),
      h(
        "div.fk-grid.lg-columns",
        { class: shown.menus && "lg-two" },
        shown.menus && workshop(shown),
        h("div.fk-stack", shown.entry && myEntry(shown), table(shown)),
      ),
    );
  };
}

/**
 * @param {string} name
 * @param {string} [value]
 */
const nameBox = (name, value) =>
  h("input", { name, type: "text", maxlength: 24, required: true, value });

/**
 * @param {Figures} now
 * @param {number | null} best
 * @param {Figures} [before]
 */
function figures({ turns, last_box, last_chance }, best, before) {
  const way = before && turns < before.turns ? "faster" : "slower";
  const change = before ? `: ${gap(turns, before.turns, 2)} ${way} than before` : "";
  /**
   * @param {string} figure
   * @param {string} label
   */
  const stat = (figure, label) => h("div.fk-stat", h("strong", figure), h("span", label));
  return [
    h(
      "div.fk-row.fk-spread",
      stat(number(turns, 2), `turns on average${change}`),
      best && stat(behind(turns, best), `beside best play's ${number(best, 2)}`),
    ),
    h("p", `In ${percent(last_chance)} of games, it ends by waiting for ${last_box} matches.`),
  ];
}

/** @param {any} shown */
function table({ league, best, reach }) {
  const alone =
    reach === "nobody"
      ? "This site has no shared server, so there are no live standings here. Your teacher makes them from everyone's files and codes."
      : "You are not in a class, so there are no live standings. Join yours, and your bot goes in by itself.";
  return h(
    "section.fk-card.fk-stack",
    h(
      "div.fk-row.fk-spread",
      h("h2", league ? h("bdi", league.title) : "Standings"),
      league && h("span.fk-muted", countOf(league.count, "bot")),
    ),
    standings(league?.lines ?? [], best),
    !league && callout("info", alone),
    h("p.fk-small.fk-muted", WHAT_A_SCORE_IS),
  );
}
