// A notebook's entry: the way into a class, and then the League page. See _notebook.py.
import { h } from "../../kit/kit.js";
import panel from "../panel.js";

/** @param {Ui} ui */
export default function (ui) {
  const membership = panel(ui);
  return () => {
    const { child, can_join } = ui.get("_inside");
    return h("div.fk-stack", child && ui.child(child), can_join && membership());
  };
}
