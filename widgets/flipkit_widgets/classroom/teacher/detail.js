// One student's answers, or everyone's to one step with that step's reins.
import { button, h, toggle } from "../../kit/kit.js";
import { createDialogs } from "../parts.js";
import { createStudentTools } from "../teaching.js";

/** @import {Row, Step} from "./grid.js" */
/**
 * @typedef {object} Answer
 * @property {string} text
 * @property {string} [note]
 * @property {boolean} [isRight]
 * @property {boolean} [isCode]
 * @property {number} [part] Of a written question. Such an answer also has all of the following.
 * @property {number} [member]
 * @property {string} [step]
 * @property {string | null} [onTheWall]
 */

/** @param {Ui} ui */
export function createDetail(ui) {
  const tools = createStudentTools(ui);
  /** @type {[string, () => unknown]} */
  const box = ["", () => (step() ? ofStep() : ofStudent())];
  const dialogs = createDialogs(ui, { detail: box });
  /** @returns {Step | undefined} */
  const step = () =>
    ui.get("_steps").find((/** @type {Step} */ each) => each.key === ui.get("_detail").step);
  /** @returns {Row | undefined} */
  const student = () =>
    ui.get("_rows").find((/** @type {Row} */ each) => each.id === ui.get("_detail").member);

  function ofStudent() {
    const row = student();
    if (!row) return h("p", "This is no longer in the class.");
    return [
      row.words && h("p.fk-muted", row.words),
      answers("Nothing yet."),
      tools({ ...row, hasCode: ui.get("_choices").hasCodes }),
    ];
  }

  function ofStep() {
    const { key, isHeld, isSkipped, isUnlocked, isInNotebook } = /** @type {Step} */ (step());
    const { about } = ui.get("_detail");
    const set = (/** @type {string} */ action) => (/** @type {boolean} */ isOn) =>
      ui.act(action, { step: isOn ? key : "" });
    return [
      h(
        "div.tv-switches",
        toggle("Hold the class here", isHeld, set("hold")),
        toggle("Unlock up to here", isUnlocked, set("unlock")),
        toggle("Skip this step", isSkipped, (/** @type {boolean} */ isOn) =>
          ui.act("skip", { step: key, is_skipped: isOn }),
        ),
      ),
      isInNotebook && h("p.fk-small.fk-muted", "Only students in a notebook have this step."),
      (about.prompt || about.key) &&
        h(
          "details",
          h("summary", "The question, and the guide's key"),
          h(
            "div.fk-stack",
            h("div", { html: about.prompt }),
            h("div.tv-advice", { html: about.key }),
          ),
        ),
      answers("Nobody has answered yet."),
    ];
  }

  /** @param {string} none */
  function answers(none) {
    /** @type {[string, Answer[]][]} */
    const parts = ui.get("_detail").parts;
    const given = parts.filter(([, found]) => found.length);
    if (!given.length) return h("p.fk-muted", none);
    return h(
      "dl.tv-answers",
      given.map(([name, found]) =>
        h("div", { key: name }, h("dt", h("bdi", name)), h("dd", found.map(answer))),
      ),
    );
  }

  /** @param {Answer} given */
  function answer({ text, note, isRight, isCode, part, member, step: key, onTheWall }) {
    const mark = { role: "img", "aria-label": isRight ? "right" : "wrong" };
    const quote = () => ui.act("quote", { member, step: key, part, text: onTheWall ? null : text });
    return h(
      "div.tv-answer",
      isRight !== undefined &&
        h(
          "span.tv-cell",
          { ...mark, class: isRight ? "tv-is-done" : "tv-is-wrong" },
          isRight ? "✓" : "×",
        ),
      h("div", h(isCode ? "pre" : "p", text), note && h("small.fk-muted", note)),
      part !== undefined &&
        button(onTheWall ? "Take it down" : "Put it on the wall", quote, {
          kind: onTheWall ? "gold" : null,
        }),
    );
  }

  return {
    /** @param {{member?: number, step?: string}} what */
    async open(what) {
      await ui.act("look_at", what);
      dialogs.open("detail");
    },
    draw() {
      box[0] = step()?.title ?? student()?.name ?? "Gone";
      return dialogs.draw();
    },
  };
}
