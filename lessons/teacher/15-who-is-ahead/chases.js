import { h, percent, scale, table } from "flipkit_widgets/kit/kit.js";
import "./lesson15.css";

/** @typedef {{ name: string, title: string, words: string, comebacks?: number, skill?: number }} Rule */

/** @param {number[]} leads */
const isComeback = (leads) => (leads.at(-1) ?? 0) > 0;

/**
 * A line for each game, from its start to its finish, so that long and short ones line up.
 * @param {number[][]} games
 * @param {string} shown
 */
function plot(games, shown) {
  const y = scale([-5.4, 3.4], [100, 0]);
  /** @param {number[]} leads @param {number} game */
  const line = (leads, game) => {
    const x = scale([0, leads.length - 1], [0, 100]);
    const nudge = (game / games.length - 0.5) / 2; // or equal leads would hide each other
    return h("polyline", {
      class: { "l15-back": isComeback(leads) },
      points: leads.map((lead, turn) => `${x(turn)},${y(lead + nudge)}`).join(" "),
    });
  };
  /** @param {number} lead @param {string} words */
  const label = (lead, words) => h("small", { style: { top: `${y(lead)}%` } }, words);
  return h(
    "div.l15-chase",
    label(2, "2 ahead"),
    label(0, "Level"),
    label(-2, "2 behind"),
    label(-4, "4 behind"),
    h(
      "svg",
      { key: shown, viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
      h("path", { d: `M0 ${y(0)}H100` }),
      games.map(line),
    ),
  );
}

/** @param {Ui} ui */
export default (ui) => () => {
  /** @type {{ rules: Rule[], shown: string, games: number[][] }} */
  const { rules, shown, games } = ui.get("view");
  /** @param {number} [chance] */
  const figure = (chance) => (chance === undefined ? "?" : h("b", percent(chance, 0)));
  /** @param {Rule} rule */
  const choice = ({ name, title, words }) =>
    h(
      "button.l15-rule",
      { type: "button", "aria-pressed": name === shown, onclick: () => ui.act("choose", { name }) },
      h("b", title),
      " ",
      h("small", words),
    );
  const won = games.filter(isComeback).length;
  return h(
    "div.fk-stack",
    h("div.l15-four", rules.map(choice)),
    h(
      "div.fk-felt",
      plot(games, shown),
      h(
        "p.fk-small.ls-note",
        shown
          ? `Each line is your lead in one game, from start to finish. You came back in ${won} of ${games.length}: the gold ones.`
          : "Pick a rule, and watch the chase.",
      ),
    ),
    table({
      caption: "In the long run, exactly",
      head: ["Rule", "Comebacks", "Expert beats Beginner"],
      rows: rules.map((rule) => [rule.title, figure(rule.comebacks), figure(rule.skill)]),
    }),
  );
};
