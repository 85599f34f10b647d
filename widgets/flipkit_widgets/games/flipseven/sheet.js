// The score sheet: a row for each count of matches, and a column for each player.
import { countOf, h } from "../../kit/kit.js";
import { icon } from "../../kit/icons.js";
import { avatar } from "../../boards/table/parts.js";
import "./sheet.css";

const MOST_BOXES = 12; // past this, a cell is a bar and a count

export function sheet(scene) {
  const { rows, names, coins } = scene;
  const widest = Math.max(...rows.map((row) => row.boxes));
  const hasBoxes = widest <= MOST_BOXES && widest * names.length <= 48;
  const size = { "f7-tight": widest * names.length > 12, "f7-crowded": names.length > 3, "f7-long": rows.length > 8 };

  function cell(row, seat) {
    const ticked = row.ticked[seat];
    const isLatest = coins.seat === seat && coins.boxes?.includes(row.count) && !scene.isLanding;
    const box = (_, n) => h("i", {
      class: { "f7-new": isLatest && coins.scored && n === ticked - 1, "f7-next": isLatest && !coins.scored && n === ticked },
    }, n < ticked && icon("tick"));
    return h("td", { class: { "f7-turn": seat === scene.player, "f7-full": ticked === row.boxes } },
      hasBoxes
        ? [h("span.f7-boxes", { "aria-hidden": true }, Array.from({ length: row.boxes }, box)), h("span.fk-sr-only", `${ticked} of ${row.boxes}`)]
        : h("span.f7-tally", { style: { "--share": `${(100 * ticked) / row.boxes}%` } }, `${ticked}/${row.boxes}`));
  }

  return h("section.f7-sheet", { class: size, tabindex: 0, "aria-label": "Score sheet" },
    h("table",
      h("thead", h("tr",
        h("th", { scope: "col" }, "Matches"),
        names.map((name, seat) => h("th", { scope: "col", class: { "f7-turn": seat === scene.player } },
          h("span.f7-column", avatar(scene, seat), h("span", name)))))),
      h("tbody", rows.map((row) => h("tr",
        h("th", { scope: "row", "aria-label": `${row.name}, ${countOf(row.count, "match", "matches")}` },
          h("span.f7-goal", h("b", row.count), h("span", row.name))),
        names.map((_, seat) => cell(row, seat)))))));
}
