import { button, countOf, h } from "flipkit_widgets/kit/kit.js";
import { card } from "flipkit_widgets/lessons/parts/flipd.js";
import "./lesson16.css";

/** @typedef {{ card: string | number, title: string, words: string, bid: number, sam?: number, buyer?: string }} Lot */

/** @param {number} count */
const chips = (count) =>
  h(
    "span.l16-chips",
    Array.from({ length: count }, () => h("i")),
  );

/** @param {Ui} ui */
export default (ui) => () => {
  const { deck, lots, left, isSealed } = ui.get("view");
  /** @param {Lot} each @param {number} lot */
  function stall({ card: value, title, words, bid, sam, buyer }, lot) {
    /** @param {string} sign @param {number} by @param {string} label @param {boolean} isOff */
    const move = (sign, by, label, isOff) =>
      button(sign, () => ui.act("bid", { lot, chips: by }), {
        "aria-label": `${label} on ${title}`,
        "aria-disabled": isOff,
      });
    return h(
      "li.l16-lot",
      card(deck, value, { size: "4rem" }),
      h("span.l16-words", h("b", title), h("small", words), chips(bid)),
      isSealed
        ? h(
            "span.l16-sold",
            h("small", `You ${bid}, Sam ${sam}`),
            h(
              "span.fk-chip",
              { class: { "fk-gold": buyer === "You" } },
              buyer === "You" ? "Yours!" : "Sam's",
            ),
          )
        : h(
            "span.l16-bid",
            move("−", -1, "Bid less", !bid),
            h("b", bid),
            move("+", 1, "Bid more", !left),
            move("+5", 5, "Bid five more", !left),
          ),
    );
  }
  return h(
    "div.fk-stack",
    h("ul.fk-felt.l16-list", lots.map(stall)),
    !isSealed &&
      h(
        "div.fk-row.fk-spread",
        h("span.fk-row", h("b", `${countOf(left, "chip")} left`), chips(left)),
        button("Seal my bids", () => ui.act("seal"), { kind: "primary", disabled: left > 0 }),
      ),
  );
};
