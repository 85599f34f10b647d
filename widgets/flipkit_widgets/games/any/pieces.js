// Dice, coins, cards and counters, for any game.
import { die } from "../../boards/table/die.js";
import { cardBack, cardFace } from "../../kit/card.js";
import { h } from "../../kit/kit.js";
import { coin } from "../flipseven/coin.js";
import "./pieces.css";

/** @typedef {{ highest: number }} Deck */
/** @typedef {{ kind: string, value: string, sides?: number | null }} Piece */
/** @typedef {{ label: string, value?: string, items?: string[], across?: number, cards?: boolean }} Counter */

/** @type {(side: string, props: object) => unknown} */
const thrownCoin = coin;

/** A hidden card is null. @param {Deck} deck @param {string | number | null} value */
export function card(deck, value) {
  if (value === null) return cardBack();
  const text = String(value);
  if (/^\d{1,4}$/.test(text)) return cardFace(deck ?? { highest: 13 }, Number(text));
  const hue = [...text].reduce((sum, letter) => sum * 7 + letter.charCodeAt(0), 0) % 360;
  const suit = /[♥♦]/.test(text) ? "#b3282d" : /[♠♣]/.test(text) ? "#1f2a2e" : null;
  return h(
    "span.fd-card.ag-worded",
    {
      "aria-hidden": true,
      class: { "ag-long": text.length > 3 },
      style: { "--hue": hue, color: suit },
    },
    h("span", text),
  );
}

/** @param {Piece} piece @param {Deck} deck @param {boolean} isLanding */
export function thrown({ kind, value, sides }, deck, isLanding) {
  if (kind === "roll") return die(Number(value), sides ?? 6, { isLanding });
  if (kind === "coin") return thrownCoin(value, { isLanding });
  return kind === "card" ? card(deck, value) : h("span.ag-token", value);
}

/** @param {Counter} counter @param {Deck} deck */
export function counter({ label, value, items, across, cards }, deck) {
  const all = items ?? (cards && value !== "–" ? [value ?? ""] : null);
  const one = (/** @type {string} */ item) =>
    cards
      ? h("span", { role: "img", "aria-label": item }, card(deck, item))
      : h("span.ag-tile", item);
  return h(
    "div.ag-counter",
    h("small", label),
    all?.length
      ? h(
          "span.ag-items",
          { class: { "ag-grid": across }, style: { "--across": across } },
          all.map(one),
        )
      : h("b", { key: value, class: { "ag-long": (value ?? "").length > 5 } }, value ?? "–"),
  );
}
