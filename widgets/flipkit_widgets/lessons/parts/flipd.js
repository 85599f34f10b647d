// FLIP'D cards for the lessons, drawn as the board draws them.
import { h } from "../../kit/kit.js";
import { cardBack, cardFace, titleOf } from "../../kit/card.js";
import "./flipd.css";

/** One card, or its back if `value` is null. `turn` shows it turning over as it arrives. */
export function card(deck, value, { size = "4rem", turn = false, key, mark } = {}) {
  const isHidden = value == null;
  return h("span.ls-playing-card",
    {
      key, role: "img", "aria-label": isHidden ? "A face-down card" : titleOf(deck, value),
      class: [mark && `ls-${mark}`, { "ls-turns": turn, "fd-small": parseFloat(size) < 3 }],
      style: { "--w": size },
    },
    isHidden ? cardBack() : cardFace(deck, value));
}

/** A few small cards side by side. */
export function cards(deck, values, { label, size = "1.6rem" }) {
  return h("div.ls-hand", { role: "group", "aria-label": label },
    values.map((value, place) =>
      card(deck, value, { size, key: `${value} ${place - values.indexOf(value)}` })));
}

/** The Disc with its pile, which runs from bottom to top. */
export function disc(deck, pile, { size = "4rem" } = {}) {
  const shown = pile.slice(-3);
  return h("div.ls-disc", { role: "group", "aria-label": "The Disc", style: { "--w": size } },
    shown.length ? shown.map((value, place) => card(deck, value, { size, key: `${pile.length - shown.length + place} ${value}` })) : h("small", "empty"));
}

export const captioned = (caption, ...children) => h("div.ls-captioned", children, h("small", caption));
