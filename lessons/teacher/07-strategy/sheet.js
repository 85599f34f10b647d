import { h } from "flipkit_widgets/kit/kit.js";
import "./lesson07.css";

/** A score sheet as it stands after `turn`. Each ticked box shows the turn that ticked it. */
export function sheet(name, rows, turn) {
  const done = rows.map(({ ticks }) => ticks.filter((tick) => tick <= turn));
  const ticked = done.flat().length;
  const left = rows.reduce((sum, { boxes }) => sum + boxes, 0) - ticked;
  return h("figure.l7-sheet",
    h("figcaption.fk-row.fk-spread", h("strong", name), h("b", left ? `${left} to go` : `★ Full in ${turn} turns`)),
    rows.map(({ matches, name, boxes }, row) =>
      h("div.l7-row", { role: "img", "aria-label": `${name}: ${done[row].length} of ${boxes}` },
        h("b", matches),
        Array.from({ length: boxes }, (_, box) => h("span", { class: { "l7-ticked": done[row][box] } }, done[row][box])))),
    h("small", `Turns that ticked nothing: ${turn - ticked}`));
}
