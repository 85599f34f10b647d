// People's games beside the bots', and what the players said. See findings.py.
import { countOf, h, number, percent, scale, ticks, xAxis } from "../../kit/kit.js";

/** @typedef {{ games: number, turns: number[], mean: number | null, shares: number[][] }} Figures */
/** @typedef {Record<string, any>} Findings */

const [LEFT, RIGHT] = [16, 344];

/** @param {Findings} found */
export function findings(found) {
  const { people, bots, is_testing: isTesting } = found;
  const unfinished = bots.unfinished ? `, and ${number(bots.unfinished)} that never ended` : "";
  return h(
    "section.fk-stack.ar-findings",
    { "aria-label": "People and bots", "aria-busy": isTesting },
    h(
      "div.fk-row",
      h("h2", "People and bots"),
      h("span.fk-chip.ar-people", `People: ${countOf(people.games, "game")}`),
      h("span.fk-chip.ar-bots", `Bots: ${countOf(bots.games, "game")}${unfinished}`),
      isTesting && h("span.fk-small.fk-muted", "The bots are playing…"),
    ),
    h(
      "div.fk-grid",
      part("Length", lengths(people, bots), h("p", found.length)),
      part("Who wins", seats(found), found.fairness && h("p", found.fairness)),
      part(`Ratings from ${countOf(found.ratings, "person", "people")}`, ratings(found)),
    ),
  );
}

/** @param {string} title @param {unknown[]} children */
const part = (title, ...children) => h("div.fk-card.fk-stack.ar-part", h("h3", title), children);

/** @param {Figures} people @param {Figures} bots */
function lengths(people, bots) {
  const most = Math.max(4, ...people.turns, ...bots.turns);
  const x = scale([0, most], [LEFT, RIGHT]);
  /** @param {Figures} figures @param {string} who @param {number} middle @param {number} r */
  const swarm = ({ turns, mean }, who, middle, r) =>
    h(
      `g.ar-${who}`,
      turns.map((length, n) =>
        h("circle", { cx: x(length), cy: middle + (((n * 0.618 + 0.5) % 1) - 0.5) * 36, r }),
      ),
      mean !== null && h("path", { d: `M${x(mean)} ${middle - 25}v50` }),
    );
  /** @param {Figures} figures @param {string} who */
  const average = ({ mean }, who) =>
    h(
      `div.fk-stat.ar-${who}`,
      h("strong", mean === null ? "–" : number(mean, 0)),
      h("span", `${who}: average turns`),
    );
  return [
    h("div.fk-row.fk-spread", average(people, "people"), average(bots, "bots")),
    h(
      "svg.fk-plot",
      {
        viewBox: "0 0 360 170",
        role: "img",
        "aria-label": "A dot for the length of each game: people's above, and the bots' below",
      },
      swarm(people, "people", 30, 6),
      swarm(bots, "bots", 88, 3),
      xAxis(x, { values: ticks(0, most, 6, 1), across: [LEFT, RIGHT], at: 120, title: "Turns" }),
    ),
  ];
}

/** @param {Findings} found */
function seats({ seats, people, bots }) {
  /** @param {number[] | undefined} share @param {string} who */
  const cell = (share, who) =>
    h(
      `td.ar-${who}`,
      share
        ? [
            h("b", percent(share[0], 0)),
            h("small.fk-muted", ` ${number(share[1] * 100, 0)}–${percent(share[2], 0)}`),
            bar(share[0]),
          ]
        : "–",
    );
  return [
    h(
      "table.fk-table.ar-seats",
      h(
        "thead",
        h(
          "tr",
          ["Seat", "People's games", "Bots' games"].map((name) => h("th", { scope: "col" }, name)),
        ),
      ),
      h(
        "tbody",
        seats.map((/** @type {string} */ name, /** @type {number} */ seat) =>
          h(
            "tr",
            h("th", { scope: "row" }, name),
            cell(people.shares[seat], "people"),
            cell(bots.shares[seat], "bots"),
          ),
        ),
      ),
    ),
    h("p.fk-small.fk-muted", "The true share is probably within the small figures."),
  ];
}

/** @param {number} share */
const bar = (share) => h("span.ar-bar", h("span", { style: `width: ${share * 100}%` }));

/** @param {Findings} found */
function ratings({ ratings, answers, tips }) {
  if (!ratings) return h("p", "Nobody has rated it yet. Go and find a player!");
  return [
    answers.map((/** @type {[string, [string, number][]]} */ [question, counts]) =>
      h(
        "div.ar-answers.ar-people",
        h("b", question),
        counts.map(
          ([answer, count]) =>
            count > 0 && h("div", h("span", answer), bar(count / ratings), h("span", count)),
        ),
      ),
    ),
    tips.map((/** @type {string} */ tip) => h("blockquote.ar-tip", h("bdi", tip))),
  ];
}
