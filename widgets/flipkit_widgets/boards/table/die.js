// A die: with pips if it has up to six sides, or else with its number. --size sets its width.
import { h } from "../../kit/kit.js";
import "./die.css";

/** Each face's pips, as places in a grid of three by three. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/**
 * @param {number | null} face None while it is in the air.
 * @param {number} sides
 * @param {{isLanding?: boolean, key?: unknown}} [options]
 */
export function die(face, sides, { isLanding, key } = {}) {
  const pips = [...((face && PIPS[face - 1]) || "")].map(Number).map((place) => {
    const [cx, cy] = [place % 3, Math.floor(place / 3)].map((step) => 27 + 23 * step);
    return h("circle", { cx, cy, r: 9.5 });
  });
  return h(
    "span.bd-die",
    { key, class: { "bd-tumbling": isLanding }, "aria-hidden": true },
    h(
      "svg",
      { viewBox: "0 0 100 100" },
      face && sides <= PIPS.length ? pips : h("text", { x: 50, y: 68 }, face ?? "?"),
    ),
  );
}
