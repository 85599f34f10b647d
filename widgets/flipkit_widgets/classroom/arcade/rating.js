// The three quick questions.
import { button, field, h, segmented } from "../../kit/kit.js";
import { codeToCopy } from "./codes.js";

/**
 * Gives a function that draws them for the open design.
 * @param {Ui} ui
 */
export function createRating(ui) {
  /** @type {Map<string, { answers: number[], tip: string }>} What is picked and not yet sent. */
  const drafts = new Map();

  return () => {
    const { open, questions, is_live: isLive } = ui.get("_view");
    const edit = () => {
      const draft = drafts.get(open.id) ?? { answers: [...open.answers], tip: open.tip };
      drafts.set(open.id, draft);
      return draft;
    };
    if (open.answers.length && !drafts.has(open.id))
      return h(
        "div.fk-row.ar-thanks",
        h("span.fk-chip.fk-good", isLive ? "✓ Your answers went to the designer" : "✓ Rated"),
        open.feedback_code &&
          codeToCopy(
            ui,
            "feedback",
            open.feedback_code,
            "Give it to the designer or your teacher.",
          ),
        button("Change my answers", edit, { kind: "quiet" }),
        button("Pick another game", () => ui.act("open", { design: "" }), { kind: "primary" }),
      );
    const { answers, tip } = drafts.get(open.id) ?? open;

    async function send() {
      const picked = edit().answers.filter((place) => place !== undefined);
      if (await ui.act("rate", { design: open.id, answers: picked, tip: edit().tip }))
        drafts.delete(open.id);
    }

    /** @param {[string, string[]]} question @param {number} n */
    const ask = ([label, options], n) =>
      field(
        label,
        segmented({
          label,
          options: options.map((words, place) => [place, words]),
          value: answers[n],
          onchange: (/** @type {number} */ place) => (edit().answers[n] = place),
        }),
      );
    return h(
      "div.fk-stack",
      h("div.fk-row.ar-questions", questions.map(ask)),
      h(
        "div.ar-send",
        field(
          "A tip for the designer, if you like",
          h("input", {
            type: "text",
            value: tip,
            maxlength: 100,
            oninput: (/** @type {any} */ { target }) => (edit().tip = target.value),
          }),
        ),
        button(isLive ? "Send my answers" : "Save my answers", send, { kind: "primary" }),
      ),
      h("p.fk-small.fk-muted", "Your teacher sees your name. The designer doesn't."),
    );
  };
}
