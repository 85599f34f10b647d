import { button, h } from "flipkit_widgets/kit/kit.js";
import { captioned, card, cards } from "flipkit_widgets/lessons/parts/flipd.js";
import "./lesson16.css";

/** @typedef {{ seat: number, cards: (string | number)[], picksUp: number, left: number }} Move */

const NAMES = ["You", "Rival"];

/** @param {Ui} ui */
export default (ui) => () => {
  const { deck, deal, lots, planted, mine, theirs, disc, moves } = ui.get("view");
  /** @param {{ card: string | number, title: string, won?: boolean }} each @param {number} lot */
  const choice = ({ card: value, title, won }, lot) =>
    h(
      "button.l16-choice",
      {
        type: "button",
        "aria-label": `Plant ${title}`,
        "aria-pressed": value === planted,
        onclick: () => ui.act("plant", { lot }),
      },
      card(deck, value, { size: "3.1rem" }),
      h("small", won === undefined ? "Try it" : won ? "✓ Won" : "✗ Lost"),
    );
  /** @param {Move} move @param {number} turn */
  const step = ({ seat, cards: played, picksUp, left }, turn) =>
    h(
      `li.l16-move.l16-seat-${seat}`,
      { style: { "--turn": turn } },
      h("b", NAMES[seat]),
      cards(deck, played, { label: "Plays", size: "2rem" }),
      h("small", picksUp ? h("mark", "Picks up!") : left ? `${left} left` : h("mark", "Wins!")),
    );
  /** @param {string} label @param {unknown[]} values */
  const hand = (label, values) => captioned(label, cards(deck, values, { label, size: "2rem" }));
  return h(
    "div.fk-stack",
    h("div.l16-choices", lots.map(choice)),
    h(
      "div.fk-felt.fk-stack",
      h(
        "div.fk-row.l16-table",
        hand("Your hand", [planted, ...mine]),
        hand("The pile", disc),
        hand("Your rival's hand", theirs),
      ),
      moves.length > 0 && h("ol.l16-moves", { key: `${deal} ${planted}` }, moves.map(step)),
    ),
    h(
      "div.fk-row.fk-center",
      button("Another deal", () => ui.act("deal_again")),
    ),
  );
};
