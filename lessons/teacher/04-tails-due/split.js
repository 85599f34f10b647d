// A tug of war between heads and tails.
import { countOf, h, percent } from "flipkit_widgets/kit/kit.js";
import "./lesson04.css";

export function split(title, heads, tails) {
  const total = heads + tails;
  const side = (name, count) => h("span", h("strong", countOf(count, name)), total > 0 && ` (${percent(count / total, total < 200 ? 0 : 1)})`);
  return h("div.l4-split",
    h("p.fk-eyebrow", title),
    h("div.l4-rope", { class: { "l4-slack": !total }, style: { "--share": total ? heads / total : 0.5 } }),
    h("div.fk-row.fk-spread", side("head", heads), side("tail", tails)));
}
