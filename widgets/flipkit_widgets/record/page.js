// A student's record. page.py works out every figure.
import { icon } from "../kit/icons.js";
import { button, countOf, h, number, plural, table } from "../kit/kit.js";
import "./page.css";

/** @param {Ui} ui */
export default function (ui) {
  return () =>
    h(
      "div.fk-stack.rc",
      h(
        "div.fk-row",
        button([icon("back"), "Games"], () => ui.act("leave"), {
          kind: "quiet",
          "data-autofocus": true,
        }),
        h("h1", "Your record"),
      ),
      h("div.fk-grid", ui.get("_games").map(section)),
      ui.get("_games").map(choicesIn),
      h(
        "p.fk-muted.fk-small",
        "Your record is kept with the rest of your work. It holds the games that you finish on ",
        "this page, and each deal of a match is a game. A bot is beaten when you win against it ",
        "one to one, in the full game or the short one, with no hints and the board's own luck.",
      ),
    );
}

/** @param {any} game */
function section({ title, games, wins, kinds, unclaimed, ladder }) {
  /** @type {(count: number, word: string) => unknown} */
  const stat = (count, word) =>
    h("div.fk-stat", h("strong", number(count)), h("span", plural(count, word)));
  /** @param {[string, number, number]} kind */
  const tally = ([label, played, won]) => `${label}: won ${number(won)} of ${number(played)}.`;
  return h(
    "section.fk-card.fk-stack",
    { "aria-label": title },
    h("div.fk-row.rc-totals", h("h2", title), stat(games, "game"), stat(wins, "win")),
    h(
      "p.fk-muted",
      games ? kinds.map(tally).join(" ") : "Finish a game, and it will be here.",
      unclaimed > 0 &&
        ` In ${countOf(unclaimed, "game")} you had no rival, or no seat had your name, so no win could count.`,
    ),
    ladder.length > 0 && h("ol.rc-ladder", { "aria-label": "Bots to beat" }, ladder.map(rung)),
  );
}

/** @param {any} rung */
function rung({ name, about, games, wins, is_beaten: isBeaten }) {
  const state = isBeaten ? "Beaten" : wins ? "Won with hints" : "Not yet";
  return h(
    "li",
    { class: { "rc-beaten": isBeaten } },
    h("span.rc-medal", icon(isBeaten ? "trophy" : "robot")),
    h("span", h("b", `${name} bot`), h("small", about)),
    h("span", h("b", state), games > 0 && h("small", `Won ${number(wins)} of ${number(games)}`)),
  );
}

/** @param {any} game */
function choicesIn({ title, choices }) {
  const head = ["Games", "Best move found", "Turns lost in 10 choices"];
  /** @param {any} kind */
  const part = ({ title: caption, rows, chart }) =>
    h("div.fk-grid", table({ caption, head, rows }), chart && h("div", { html: chart }));
  return (
    choices.length > 0 &&
    h(
      "section.fk-card.fk-stack",
      h("h2", `Your choices in ${title}`),
      h(
        "p.fk-muted",
        "Here the luck is taken out: a good choice that turned out badly is still a good choice. ",
        "Each is compared with the play that finishes in the fewest turns on average. Choices made ",
        "after a hint, under changed rules or with no bot at the table are left out.",
      ),
      choices.map(part),
    )
  );
}
