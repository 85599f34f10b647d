// Codes and files coming in and going out. See Gallery._add.
import { button, callout, copyButton, field, h, upload } from "../../kit/kit.js";

/**
 * Gives a function that draws a box for codes, and what became of the last lot.
 * @param {Ui} ui
 * @param {(offer: any) => void} [onOffer] For a rules code, which is no design yet.
 */
export function createInbox(ui, onOffer) {
  let text = "";
  let isAdding = false;
  /** @type {{ said?: string, refused?: string[], offer?: unknown } | undefined} */
  let outcome;

  /** @param {Promise<any>} reply */
  async function hear(reply) {
    [outcome, isAdding] = [undefined, true];
    outcome = await reply;
    isAdding = false;
    if (outcome?.offer) onOffer?.(outcome.offer);
    if (outcome && !outcome.refused?.length) text = ""; // a typo can be mended where it is
    ui.redraw();
  }

  /** @param {{ target: HTMLInputElement }} change */
  function onchange({ target }) {
    const files = [...(target.files ?? [])];
    target.value = "";
    if (files.length) hear(upload(ui, "add_files", files));
  }

  /** @param {string} label */
  return (label) =>
    h(
      "div.fk-stack.ar-inbox",
      field(
        label,
        h("textarea", {
          rows: 2,
          value: text,
          spellcheck: "false",
          oninput: (/** @type {any} */ { target }) => (text = target.value),
        }),
      ),
      h(
        "div.fk-row",
        button("Add", () => isAdding || hear(ui.act("add_text", { text }))),
        button("Add files", (/** @type {any} */ { currentTarget }) =>
          currentTarget.nextElementSibling.click(),
        ),
        h("input", { type: "file", hidden: true, multiple: true, onchange }),
        h("span", { role: "status" }, isAdding ? "Checking…" : outcome?.said),
      ),
      Boolean(outcome?.refused?.length) &&
        callout(
          "warn",
          h("b", "These were left out."),
          h(
            "ul",
            outcome?.refused?.map((why) => h("li", why)),
          ),
        ),
    );
}

/** @param {Ui} ui @param {string} what @param {string} code @param {string} advice */
export function codeToCopy(ui, what, code, advice) {
  return h(
    "div.cl-codes",
    h(
      "div.fk-row",
      copyButton(ui, `Copy my ${what} code`, code, { kind: "gold" }),
      h("span.fk-small", advice),
    ),
    h("details", h("summary", `Show the ${what} code`), h("pre", code)),
  );
}
