import { button, h } from "flipkit_widgets/kit/kit.js";
import "./lesson14.css";

/** @param {Ui} ui */
export default function (ui) {
  return () => {
    const { bins, placed, cards, card, reply } = ui.get("view");
    // The second click of a double click would fall on a card that nobody has read.
    const put = (/** @type {string} */ kind) => (/** @type {MouseEvent} */ event) =>
      event.detail < 2 && ui.act("put", { kind, placed });
    return h(
      "div.fk-felt.fk-stack",
      h(
        "div.l14-card",
        { key: placed },
        card
          ? [h("small", `${placed + 1} of ${cards} · ${card[1]} options`), h("p", card[0])]
          : h("p", "All sorted. The brackets count the options. How many did the trade-offs need?"),
      ),
      h("p.l14-message", reply || "What kind of choice is it?"),
      h(
        "div.l14-bins",
        bins.map((/** @type {[string, string[]]} */ [kind, names]) =>
          h(
            "div",
            button(kind, put(kind), { "aria-disabled": !card }),
            names.map((name) => h("small", { key: name }, name)),
          ),
        ),
      ),
    );
  };
}
