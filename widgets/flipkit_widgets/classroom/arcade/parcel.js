// What became of a design that was sent. See _sending.py.
import { callout, h } from "../../kit/kit.js";
import { codeToCopy } from "./codes.js";
import "../parts.css";

/** @param {Ui} ui */
export default function (ui) {
  return () => {
    const { refused, title, code } = ui.get("_outcome");
    if (refused) return h("div", { role: "alert" }, callout("bad", h("b", "Not sent. "), refused));
    if (!title) return h("p", { role: "status" }, "The bots are trying your game…");
    const name = h("b", h("bdi", title));
    return h(
      "div.fk-stack",
      code
        ? [
            callout("info", name, " passed. You are in no live class, so it travels as a code."),
            codeToCopy(ui, "design", code, "Give it to your teacher or a friend."),
          ]
        : callout("good", name, " is in your class's arcade."),
      h(
        "p",
        h("a", { href: ui.link("class", { show: "arcade" }) }, "See how it does in the arcade"),
        ". If you change the rules and send it again, it counts as a new game.",
      ),
    );
  };
}
