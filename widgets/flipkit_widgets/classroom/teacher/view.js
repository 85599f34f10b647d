// The teacher's view. See _view.py.
import { button, h } from "../../kit/kit.js";

/** @param {Ui} ui */
export default function (ui) {
  return () => {
    /** @type {{tabs: string[], child?: string}} */
    const { tabs, child } = ui.get("_shown");
    return h(
      "div.fk-stack",
      h(
        "div.fk-row",
        button("Back", () => ui.act("leave")),
        tabs.map((tab) => button(tab, () => ui.act("choose", { tab }))),
      ),
      child && h("div", { key: child }, ui.child(child)),
    );
  };
}
