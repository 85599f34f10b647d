import { coins } from "flipkit_widgets/kit/coins.js";
import { button, h } from "flipkit_widgets/kit/kit.js";
import "./lesson14.css";

/** @param {number} length */
const upTo = (length) => Array.from({ length }, (_, index) => index);

/** @param {Ui} ui */
export default function (ui) {
  return () => {
    const view = ui.get("view");
    const { size, isStacked, isSifted, rows, found, toFind, message } = view;
    const [matches, misses] = size;
    const more = toFind - found.length;
    const title = isStacked
      ? `${(matches + 1) * (misses + 1)} moves: what to reflip`
      : `${2 ** (matches + misses)} ways to pick up coins`;
    return h(
      "div.fk-felt.fk-stack",
      coins("H".repeat(matches) + "T".repeat(misses), { call: "H", size: "2rem" }),
      h(
        "div.l14-sieve",
        h("div.fk-stack", h("strong.l14-centre", title), stage(view, title)),
        isStacked &&
          h(
            "div.fk-stack",
            h("strong.l14-centre", "Tick boxes to change the best move"),
            rows.map((/** @type {[number, string, number, number]} */ row) => sheetRow(ui, row)),
          ),
      ),
      h("p.l14-message", message),
      !isSifted &&
        h(
          "div.fk-row.fk-center",
          isStacked
            ? button(more > 0 ? `Find ${more} more` : "Now try every sheet", () => ui.act("sift"), {
                key: "sift",
                kind: "primary",
                disabled: more > 0,
              })
            : button("Stack the twins", () => ui.act("stack"), { kind: "primary" }),
        ),
    );
  };
}

/** @param {{ size: number[], isStacked: boolean, isSifted: boolean, best: number[] | null, found: number[][] }} view
 * @param {string} title */
function stage({ size: [matches, misses], isStacked, isSifted, best, found }, title) {
  const cells = upTo(matches + 1).flatMap((row) =>
    upTo(misses + 1).map((column) => {
      const isHere = (/** @type {number[] | null} */ pick) =>
        pick?.[0] === row && pick?.[1] === column;
      const isFound = found.some(isHere);
      return h(
        "span.l14-cell",
        {
          class: {
            "l14-found": isFound,
            "l14-best": isHere(best),
            "l14-out": isSifted && !isFound,
          },
          style: { "--x": column / (misses + 1), "--y": row / (matches + 1) },
        },
        row + column
          ? [row > 0 && `${row} H`, column > 0 && `${column} T`].filter(Boolean).join(" + ")
          : "Keep",
      );
    }),
  );
  // Each way is a number whose binary digits say which coins are picked up.
  const strips = upTo(2 ** (matches + misses)).map((way) => {
    const up = upTo(matches + misses).map((coin) => (way >> coin) & 1);
    const [row, column] = [up.slice(0, matches), up.slice(matches)].map(
      (part) => part.filter(Boolean).length,
    );
    const [x, y] = isStacked
      ? [(column + 0.25) / (misses + 1), (row + 0.35) / (matches + 1)]
      : [(way % 8) / 8, Math.floor(way / 8) / 16];
    return h(
      "span.l14-way",
      { style: { "--x": x, "--y": y, "--index": way } },
      up.map((isUp) => h("i", { class: { "l14-up": isUp } })),
    );
  });
  return h(
    "div.l14-stage",
    { class: { "l14-stacked": isStacked }, role: "img", "aria-label": title },
    cells,
    strips,
  );
}

/** Pressing a box ticks the row up to there, or unticks it from there.
 * @param {Ui} ui @param {[number, string, number, number]} row */
function sheetRow(ui, [count, name, boxes, left]) {
  return h(
    "div.l14-row",
    h("b", count),
    upTo(boxes).map((box) => {
      const isTicked = box < boxes - left;
      return button(
        isTicked ? "✓" : "",
        () => ui.act("set_row", { count, left: boxes - box - Number(!isTicked) }),
        {
          "aria-label": `${name}, box ${box + 1}`,
          "aria-pressed": isTicked,
        },
      );
    }),
  );
}
