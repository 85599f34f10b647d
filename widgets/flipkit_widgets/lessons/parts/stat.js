import { h } from "../../kit/kit.js";
import "./stat.css";

/** A row of big figures, each given as [figure, label]. */
export function stats(...figures) {
  return h("div.ls-stats", figures.map((each) => each && h("div.fk-stat", h("strong", each[0]), " ", h("span", each[1]))));
}
