// A playing card. `deck` gives the highest number and the Lucky Cards' titles, as a scene does.
import { h } from "./kit.js";
import { icon } from "./icons.js";
import "./card.css";

export const isLucky = (card) => typeof card === "string";
export const titleOf = (deck, card) => (isLucky(card) ? deck.lucky[card].title : deck.ranks?.[card] ?? String(card));

/** Low numbers are cool and high ones hot. */
export const hueOf = (deck, card) => 265 - (250 * card) / Math.max(1, deck.highest);

export function cardFace(deck, card, props = {}) {
  const shared = { "aria-hidden": true, ...props };
  if (isLucky(card)) {
    return h("span.fd-card.fd-lucky", shared,
      h("span.fd-corner", icon(card)), h("span.fd-emblem", icon(card)), h("span.fd-title", titleOf(deck, card)));
  }
  if (deck.ranks) return ordinary(deck.ranks[card]?.[0], card, shared);
  return h("span.fd-card", { ...shared, class: [props.class, { "fd-wide": card > 99 }], style: { "--hue": hueOf(deck, card), ...props.style } },
    h("span.fd-corner", card), h("span.fd-emblem", h("span", card)), h("span.fd-corner.fd-foot", card));
}

/** Suits don't matter, so it shows all four. A picture card says which number it stands for. */
function ordinary(letter, number, props) {
  const rank = letter ?? number;
  return h("span.fd-card.fd-ordinary", props,
    h("span.fd-corner", rank, letter && h("small", `=${number}`)),
    h("span.fd-emblem", h("span", rank), h("i", [..."♠♥♦♣"].map((suit) => h("b", `${suit}\uFE0E`)))),
    h("span.fd-corner.fd-foot", rank));
}

export function cardBack(props = {}) {
  return h("span.fd-card.fd-back", { "aria-hidden": true, ...props });
}
