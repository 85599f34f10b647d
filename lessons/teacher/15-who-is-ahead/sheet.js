import { h } from "flipkit_widgets/kit/kit.js";
import "./lesson15.css";

/** @typedef {{ count: number, name: string, boxes: number }} Row */
/** @typedef {{ name: string, sheet: Row[] }} Seat */

/**
 * The boxes that someone has left. `tickedOn` gives the turn on which a count is ticked, or -1.
 * @param {Seat} seat
 * @param {(count: number) => number} [tickedOn]
 */
export function sheet({ name, sheet: rows }, tickedOn = () => -1) {
  const left = rows.reduce((sum, { boxes }) => sum + boxes, 0);
  /** @param {Row} row */
  const line = ({ count, name, boxes }) => {
    const turn = tickedOn(count);
    const box = () =>
      h("i.l15-box", { class: { "l15-ticked": turn >= 0 }, style: { "--turn": turn } }, count);
    return h("span.l15-row", Array.from({ length: boxes }, box), h("small", name));
  };
  return h(
    "span.l15-sheet",
    h("span.fk-row.fk-spread", h("b", name), h("small", `${left} to go`)),
    rows.map(line),
  );
}

/**
 * A tile for each finish, in a heap for its winner.
 * @param {Seat[]} seats
 * @param {string} winners
 */
export function heaps(seats, winners) {
  /** @param {Seat} seat @param {number} place */
  const heap = ({ name }, place) => {
    const wins = [...winners].filter((winner) => winner === name[0]);
    return h(
      "div.l15-heap",
      h("b", `${name} won ${wins.length}`),
      h(
        `span.l15-tiles.l15-seat-${place}`,
        wins.map(() => h("i")),
      ),
    );
  };
  return h("div.l15-pair", seats.map(heap));
}
