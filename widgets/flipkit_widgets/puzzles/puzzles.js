// A puzzle on its game's own table, with the question and then the reasons beside it. See _puzzles.py.
import { guide } from "../boards/dialogs/dialogs.js";
import { sound, soundSwitch } from "../boards/sound/sound.js";
import { moveButton } from "../boards/table/parts.js";
import { createScrubber } from "../boards/table/scrubber.js";
import { createTable } from "../boards/table/table.js";
import { icon } from "../kit/icons.js";
import { button, countOf, h, reducedMotion, segmented } from "../kit/kit.js";
import "../boards/board.css";
import "./puzzles.css";

/** @typedef {Record<string, any>} Panel */

/** @type {Record<string, string>} */
const RESULTS = { "first try": "Solved first time", solved: "Solved", shown: "Answer seen" };

/** This computer's own date, as 2027-03-14. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {string} day */
const inWords = (day) =>
  new Date(`${day}T12:00`).toLocaleDateString("en-GB", { day: "numeric", month: "long" });

/** On a phone, the verdict is below the table. @param {HTMLElement} element */
const bringIntoView = (element) =>
  element.scrollIntoView({ block: "nearest", behavior: reducedMotion() ? "auto" : "smooth" });

/**
 * @param {Ui} ui
 * @param {Record<string, any>} faces Each game's table.js.
 */
export default function (ui, faces) {
  /** @type {Record<string, (scene: any, extras: object) => unknown>} */
  const tables = {};
  const scrubber = createScrubber(ui, (/** @type {number} */ at) => ui.act("watch", { at }));
  let isGuideOpen = false;
  ui.on("judged", (isRight) => sound(isRight ? "right" : "wrong"));
  ui.act("begin", { today: today() });

  /** @param {string} action @param {Record<string, unknown>} [args] */
  function act(action, args) {
    scrubber.pause();
    return ui.act(action, args);
  }

  /** @param {string} game */
  function tableOf(game) {
    /** @param {string} move @param {string} position */
    const onMove = (move, position) => act("try", { move, position });
    tables[game] ??= createTable(ui, faces[`face:${game}`], /** @type {any} */ ({ onMove }));
    return tables[game];
  }

  /** @param {string} name @param {string} label @param {() => unknown} onclick */
  const tool = (name, label, onclick) =>
    button([icon(name), h("span.bd-label", label)], onclick, { kind: "quiet", title: label });

  /** @param {Panel} panel */
  function toolbar(panel) {
    const onchange = (/** @type {string} */ game) => act("daily", { game, today: today() });
    return h(
      "div.bd-toolbar.pz-toolbar",
      panel.can_leave && tool("back", "Games", () => act("leave")),
      h("h1.bd-title", "Puzzles"),
      segmented({ label: "Game", options: panel.games, value: panel.game, onchange }),
      tool("help", "How to play", () => {
        isGuideOpen = true;
      }),
      soundSwitch(ui),
    );
  }

  /** @param {Panel} panel */
  function question(panel) {
    const title = panel.is_daily ? `Daily puzzle, ${inWords(panel.name)}` : `Puzzle ${panel.name}`;
    const result = RESULTS[panel.result];
    return h(
      "section.pz-question",
      { "aria-label": "The puzzle" },
      h(
        "div.fk-row.fk-spread",
        h("h2", title),
        result && h("span.fk-chip", { class: { "fk-good": panel.result !== "shown" } }, result),
      ),
      h("p", panel.task ?? "Looking for a good one…"),
    );
  }

  /** @param {Panel} told */
  function reasons(told) {
    const { lesson } = told;
    const query = ui.query.names ? { names: ui.query.names } : undefined;
    return h(
      "section.pz-told",
      {
        key: `${told.verdict} ${told.move}`,
        class: told.is_answer ? "fk-good" : "fk-warn",
        "aria-label": "Why",
        ref: bringIntoView,
      },
      h("h3", told.verdict),
      told.words.map((/** @type {string} */ words) => h("p", words)),
      told.sums.length > 0 &&
        h(
          "dl.pz-sums",
          told.sums.map((/** @type {string[]} */ [move, working, total]) => [
            h("dt", move),
            h("dd", `${working} = `, h("b", total)),
          ]),
        ),
      told.steps.length > 0 &&
        h(
          "ol",
          told.steps.map((/** @type {string} */ step) => h("li", step)),
        ),
      !told.is_answer && h("p", h("b", "Try another move.")),
      told.is_answer &&
        h(
          "p",
          "Learn more in ",
          h("a", { href: ui.link(lesson.page, query) }, `lesson ${lesson.number}: ${lesson.title}`),
        ),
    );
  }

  /** @param {Panel} panel @param {string} position */
  function choices({ told }, position) {
    const watch = async () => {
      await act("watch", { at: 0 });
      ui.el.querySelector(".bd")?.scrollIntoView({ block: "nearest" });
    };
    return h(
      "div.fk-row.pz-choices",
      told?.length && !told.is_watching && button("Watch it", watch),
      !told?.is_answer &&
        moveButton("Show the answer", () => act("give_answer", { position }), { key: "answer" }),
      moveButton("Another puzzle", () => act("another", { position }), {
        key: "another",
        kind: told?.is_answer ? "primary" : null,
      }),
    );
  }

  /** @param {Panel} panel */
  function more(panel) {
    /** @param {SubmitEvent} event */
    function onsubmit(event) {
      event.preventDefault();
      const form = /** @type {HTMLFormElement} */ (event.target);
      act("numbered", { number: Number(new FormData(form).get("number")) });
      form.reset();
    }
    const box = { type: "number", name: "number", min: 1, max: panel.last_number, required: true };
    const daily = () => act("daily", { game: panel.game, today: today() });
    return h(
      "div.pz-more",
      h(
        "form",
        { onsubmit },
        h("label", "Puzzle number ", h("input", box)),
        button("Go", null, { type: "submit", kind: "quiet" }),
      ),
      panel.name !== today() && button("Today's", daily, { kind: "quiet" }),
      panel.solved > 0 && h("span.fk-muted", `${countOf(panel.solved, "puzzle")} solved`),
    );
  }

  /** @param {Panel} panel */
  function rules(panel) {
    const close = () => ui.el.querySelector("dialog")?.close();
    return h(
      "dialog.bd-dialog.bd-dialog-guide",
      {
        "aria-label": "How to play",
        ref: (/** @type {HTMLDialogElement} */ dialog) => dialog.showModal(),
        onclose: () => {
          isGuideOpen = false;
        },
      },
      h(
        "div.fk-stack",
        h(
          "div.fk-row.fk-spread",
          h("h2", "How to play"),
          button(icon("close"), close, { kind: "quiet", "aria-label": "Close" }),
        ),
        guide(panel.guide, panel.keys),
      ),
    );
  }

  return () => {
    const [scene, panel] = [ui.get("_scene"), ui.get("_panel")];
    if (!panel.game) return null;
    const { told } = panel;
    const controls =
      told?.is_watching &&
      h(
        "div.bd-toolbar.bd-replaying",
        scrubber.draw(scene.at, told.length),
        button("Back to the puzzle", () => act("watch", { at: null })),
      );
    return h(
      "div.pz",
      toolbar(panel),
      h(
        "div.pz-body",
        question(panel),
        h(
          "div.pz-table",
          { key: panel.game, class: { "pz-watching": controls } },
          controls,
          tableOf(panel.game)(scene, {}) ?? h("div.fk-felt.bd-felt.pz-bare"),
        ),
        h(
          "div.pz-side",
          told ? reasons(told) : h("p.fk-muted", "Make your move on the table. Think twice!"),
          choices(panel, scene.position ?? ""),
          more(panel),
        ),
      ),
      isGuideOpen && rules(panel),
    );
  };
}
