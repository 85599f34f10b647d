// The foot of a tally of real throws.
import { button, countOf, h } from "../../kit/kit.js";

/**
 * The count so far, Undo, and the computer's throw.
 * @param {Ui} ui
 * @param {Record<string, unknown>} [args] For the action `record`.
 */
export function tallyFoot(ui, args = {}) {
  const { throws, goal } = ui.get("view");
  const count = throws.length;
  const undo = button("Undo", () => ui.act("undo"), { kind: "quiet", disabled: !count });
  const forMe = button("No coins? Throw for me", () => ui.act("record", args), { kind: "quiet" });
  const total = count < goal ? `${count} of ${goal} throws` : countOf(count, "throw");
  const buttons = h("div.fk-row", undo, forMe);
  return h("div.fk-row.fk-spread", h("span.fk-muted.ls-tally-total", total), buttons);
}
