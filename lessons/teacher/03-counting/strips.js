// An outcome is drawn as a strip of dots, which glides to its place on the table.
import { h } from "flipkit_widgets/kit/kit.js";
import "./lesson03.css";

export const headsIn = (outcome) => outcome.replaceAll("T", "").length;

/** Each outcome's [column, row], when they are dropped on their piles in this order. */
export function piled(outcomes) {
  const heights = [];
  return new Map(outcomes.map((outcome) => {
    const heads = headsIn(outcome);
    heights[heads] = (heights[heads] ?? -1) + 1;
    return [outcome, [heads, heights[heads]]];
  }));
}

export function strip(outcome, [x, y], { style, ...props } = {}) {
  return h("div.l3-strip", { key: outcome, ...props, style: { "--x": x, "--y": y, ...style } },
    [...outcome].map((side) => h("i", { "data-side": side })));
}

export const legend = () => h("p.fk-small.l3-legend", h("i", { "data-side": "H" }), " heads ", h("i", { "data-side": "T" }), " tails");
