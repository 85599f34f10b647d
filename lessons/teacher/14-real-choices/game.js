import { button, h } from "flipkit_widgets/kit/kit.js";

/** @param {Ui} ui */
export default function (ui) {
  return () => {
    const { child, mayStop } = ui.get("view");
    return h(
      "div.fk-stack",
      ui.child(child),
      mayStop &&
        h(
          "div.fk-row",
          button("Out of time? Move on", () => ui.act("move_on"), { kind: "quiet" }),
        ),
    );
  };
}
