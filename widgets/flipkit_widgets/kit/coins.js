// Coins for the lessons' interactives. A side is "H" or "T".
import { h } from "./kit.js";
import "./coins.css";

export const SIDES = { H: "heads", T: "tails" };

/** `mark` is "match", "miss" or absent. With `onclick` it is a button. A new `key` replays `spin`. */
export function coin(side, { mark, spin, index = 0, label, ...props } = {}) {
  return h(props.onclick ? "button.ls-coin" : "span.ls-coin", {
    ...(props.onclick ? { type: "button" } : { role: "img" }),
    "aria-label": label ?? [SIDES[side] ?? "not thrown", mark].filter(Boolean).join(", "),
    style: { "--index": index },
    ...props,
    class: [`ls-${SIDES[side] ?? "blank"}`, mark && `ls-${mark}`, spin && "ls-spin", props.class],
  }, side);
}

/** A row of coins, such as "HTTH". With a `call`, its matches are ticked. `size` is a CSS length. */
export function coins(sides, { call, spin, size, key, onclick } = {}) {
  return h("div.ls-coins", { key, style: { "--coin": size } },
    [...sides].map((side, index) =>
      coin(side, { index, spin, mark: call && (side === call ? "match" : "miss"), onclick: onclick && (() => onclick(index)) })));
}
