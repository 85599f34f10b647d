// A playing card. `deck` gives the highest number and the Lucky Cards' titles, as a scene does.
import { h } from "./kit.js";
import { icon } from "./icons.js";
import "./card.css";

export const isLucky = (card) => typeof card === "string";
export const titleOf = (deck, card) => (isLucky(card) ? deck.lucky[card].title : String(card));

/** Low numbers are cool and high ones hot. */
export const hueOf = (deck, card) => 265 - (250 * card) / Math.max(1, deck.highest);

export function cardFace(deck, card, props = {}) {
  const shared = { "aria-hidden": true, ...props };
  if (isLucky(card)) {
    return h("span.fd-card.fd-lucky", shared,
      h("span.fd-corner", icon(card)), h("span.fd-emblem", icon(card)), h("span.fd-title", titleOf(deck, card)));
  }
  return h("span.fd-card", { ...shared, class: [props.class, { "fd-wide": card > 99 }], style: { "--hue": hueOf(deck, card), ...props.style } },
    h("span.fd-corner", card), h("span.fd-emblem", h("span", card)), h("span.fd-corner.fd-foot", card));
}

export function cardBack(props = {}) {
  return h("span.fd-card.fd-back", { "aria-hidden": true, ...props });
}
