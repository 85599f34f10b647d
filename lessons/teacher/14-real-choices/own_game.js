import { button, h } from "flipkit_widgets/kit/kit.js";

/** @param {Ui} ui */
export default function (ui) {
  return () => {
    const { child } = ui.get("view");
    return h(
      "div.fk-stack",
      h(
        "div.fk-row",
        button(child ? "Use my latest rule" : "Play with my rule", () => ui.act("set_up"), {
          kind: child ? undefined : "primary",
        }),
      ),
      child && ui.child(child),
    );
  };
}
