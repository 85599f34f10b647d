// What the league's pages share: places, and how near a score is to best play.
import { gap, h, number } from "../../kit/kit.js";
import "./league.css";

/**
 * @typedef {object} Line
 * @property {string} who
 * @property {string} name
 * @property {string} student
 * @property {number} turns
 * @property {number} place
 * @property {boolean} is_tied
 * @property {string} score
 * @property {boolean} [is_me]
 */

export const WHAT_A_SCORE_IS =
  "A score is the average number of turns that a bot takes to fill its sheet. Fewer is better. " +
  "It is worked out exactly, from every way that the coins can land, so there is no luck in it.";

/** @param {Line} line */
export const placeOf = ({ place, is_tied }) => `${is_tied ? "=" : ""}${place}`;

/**
 * @param {number} turns
 * @param {number} best
 */
export function behind(turns, best) {
  if (turns - best < 1e-10) return "perfect";
  return `+${turns - best < 0.01 ? number(turns - best) : gap(turns, best, 2)}`;
}

/**
 * Each bar is a bot's speed, as a share of best play's.
 * @param {Line[]} lines
 * @param {number | null} best
 * @param {{extra?: (line: Line) => unknown}} [options]
 */
export function standings(lines, best, { extra } = {}) {
  /** @param {Line} line */
  const row = (line) =>
    h(
      "li.lg-line",
      {
        key: line.who,
        class: { "lg-me": line.is_me, "lg-out": !line.place },
        style: { "--speed": best ? best / line.turns : 0 },
      },
      h("b.lg-place", { "data-place": line.place }, line.place ? placeOf(line) : "–"),
      named(line.name, line.is_me ? "you" : line.student),
      scored(line.score, best ? behind(line.turns, best) : ""),
      extra?.(line),
    );
  return h(
    "ol.lg-standings",
    { "aria-label": "Standings" },
    best &&
      h(
        "li.lg-line.lg-best",
        { key: "best", style: { "--speed": 1 } },
        h("b.lg-place", { "aria-hidden": true }, "★"),
        named("Best play", "the lowest possible"),
        scored(number(best, 2), "turns"),
        extra && h("span.lg-extra"),
      ),
    lines.map(row),
  );
}

/**
 * @param {string} name
 * @param {string} student
 */
export const named = (name, student) =>
  h("span.lg-named", h("bdi.lg-name", name), " ", h("bdi.lg-student", student));

/**
 * @param {string} score
 * @param {string} beside
 */
const scored = (score, beside) => h("span.lg-score", h("b", score), " ", h("small", beside));
