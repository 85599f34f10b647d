// Scales, ticks and axes, for the pictures that views draw themselves.
import "./axes.css";
import { h } from "./dom.js";
import { number } from "./format.js";

/** @typedef {(value: number) => number} Scale Where a value goes in a picture. */

/**
 * It puts `low` at `start` and `high` at `end`. `stretch` may be a logarithm.
 * @param {number[]} values
 * @param {number[]} [places]
 * @returns {Scale}
 */
export function scale(
  [low, high],
  [start, end] = [0, 1],
  stretch = (/** @type {number} */ x) => x,
) {
  const width = stretch(high) - stretch(low);
  return (value) => start + (end - start) * (width ? (stretch(value) - stretch(low)) / width : 0);
}

/**
 * Round values from `low` to `high`: at most `most` of them, and no closer than `finest`.
 * @param {number} low
 * @param {number} high
 * @param {number} most at least 2
 */
export function ticks(low, high, most, finest = 0) {
  if (!(low < high)) return [low];
  const unit = 10 ** Math.floor(Math.log10(Math.max(finest, (high - low) / most)));
  const every = (/** @type {number} */ step) => {
    const [first, last] = [Math.ceil(low / step - 1e-9), Math.floor(high / step + 1e-9)];
    return Array.from(
      { length: last - first + 1 },
      (_, n) => +((first + n) * step).toPrecision(12),
    );
  };
  const steps = [1, 2, 5, 10, 20].map((times) => times * unit).filter((step) => step >= finest);
  return steps.map(every).find((values) => values.length <= most) ?? [];
}

/**
 * The `points` of an SVG polyline that takes one step along for each value.
 * @param {number[]} values
 * @param {Scale} x
 * @param {Scale} y
 */
export const trace = (values, x, y) => values.map((value, n) => `${x(n)},${y(value)}`).join(" ");

/**
 * @typedef {object} Axis
 * @property {number[]} values those that get a label
 * @property {number[]} across where the plot begins and ends, from left to right
 * @property {(value: number) => string} [format]
 */

/**
 * The floor of an `svg.fk-plot`, at the height `at`, with labels and a title under it.
 * @param {Scale} x
 * @param {Axis & {at: number, title: string}} axis
 */
export function xAxis(x, { values, across: [left, right], at, title, format = number }) {
  const marks = values.map((value) => `M${x(value)} ${at}v4`).join("");
  return [
    h("path.fk-floor", { d: `M${left} ${at}H${right}${marks}` }),
    values.map((value) => h("text", { x: x(value), y: at + 17 }, format(value))),
    h("text", { x: (left + right) / 2, y: at + 35 }, title),
  ];
}

/**
 * Lines across an `svg.fk-plot`, each with a label on its left.
 * @param {Scale} y
 * @param {Axis} axis
 */
export function yAxis(y, { values, across: [left, right], format = number }) {
  return values.map((value) => [
    h("path.fk-gridline", { d: `M${left} ${y(value)}H${right}` }),
    h("text.fk-beside", { x: left - 6, y: y(value) + 4 }, format(value)),
  ]);
}
