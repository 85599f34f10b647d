// A design on its way to the class, and a way to join one first. See _sending.py.
import { h } from "../../kit/kit.js";
import { joinForm } from "../membership.js";

/** @param {Ui} ui */
export default function (ui) {
  return () => {
    const { child, can_join: canJoin } = ui.get("_shown");
    return h(
      "div.fk-card.fk-stack",
      child && ui.child(child),
      canJoin &&
        !ui.get("_membership").title && [
          h("p", "Is there a join code on the board? Type it, and your game goes straight in."),
          joinForm(ui),
        ],
    );
  };
}
