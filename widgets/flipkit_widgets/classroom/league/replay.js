// Plays the final back. Python has played the game; this only paces it.
import { coin } from "../../kit/coins.js";
import { button, h, number, percent } from "../../kit/kit.js";
import { named } from "./standings.js";

/** @import {Line} from "./standings.js" */
/**
 * @typedef {object} Throw
 * @property {string} call
 * @property {string} first
 * @property {number[]} again
 * @property {string} last
 * @property {number} matches
 * @property {boolean} is_a_tick
 * @property {number[]} needs
 */
/**
 * @typedef {object} Race
 * @property {string} id
 * @property {number[]} blank
 * @property {[number, Throw[]][]} rounds
 * @property {number[][]} chances
 * @property {number[]} winners
 * @property {number} by_lot
 * @property {number} longest
 */

const LINE_UP = 6000; // milliseconds
const [BRISK, TENSE] = [900, 1700]; // for each toss
const NEARLY = 2; // boxes left

/** @param {number[]} needs */
const boxesIn = (needs) => needs.reduce((sum, boxes) => sum + boxes, 0);

/** @param {number} chance */
const roughly = (chance) =>
  chance > 0 && chance < 0.01 ? "<1%" : chance > 0.99 && chance < 1 ? ">99%" : percent(chance, 0);

/** @param {Ui} ui */
export function createReplay(ui) {
  /** 0 is the line-up. Then each round has two beats: its toss, and its reflip. Then the result. */
  let beat = 0;
  let isPaused = false;
  let timer = 0;
  /** @returns {Race} */
  const race = () => ui.get("_race");
  const end = () => 2 * race().rounds.length + 1;
  const scored = () => Math.floor(beat / 2);
  /** @param {number} lane */
  const needsOf = (lane) => race().rounds[scored() - 1]?.[1][lane].needs ?? race().blank;
  const fewest = () => Math.min(...race().chances[0].map((_, lane) => boxesIn(needsOf(lane))));

  /** @param {number} to */
  function go(to) {
    clearTimeout(timer);
    beat = to;
    ui.redraw();
    if (!race().id || isPaused || beat >= end() || ui.signal.aborted) return;
    const isTense = fewest() <= NEARLY && beat < 80; // a long wait for one box is not tense
    timer = setTimeout(() => go(beat + 1), beat ? (isTense ? TENSE : BRISK) : LINE_UP);
  }

  /** @param {boolean} isNowPaused */
  function pause(isNowPaused, to = beat) {
    isPaused = isNowPaused;
    go(to);
  }

  ui.on("change:_race", () => pause(false, 0));
  go(0);

  /**
   * @param {Line} runner
   * @param {number} at
   */
  function lane(runner, at) {
    const { rounds, blank, chances, winners } = race();
    const round = Math.min(Math.ceil(beat / 2), rounds.length);
    const [turn, isScored] = [rounds[round - 1]?.[1][at], round === scored()];
    const [needs, boxes] = [needsOf(at), boxesIn(blank)];
    const left = boxesIn(needs);
    const wanted = needs.flatMap((each, count) => Array(each).fill(count));
    const isOver = beat >= end();
    return h(
      "li.lg-lane",
      { class: { "lg-won": isOver && winners.includes(at) }, "data-lane": at },
      named(runner.name, runner.student),
      h(
        "div.lg-track",
        { role: "img", "aria-label": `${left} of ${boxes} boxes left` },
        Array.from({ length: boxes }, (_, box) =>
          box < boxes - left ? h("i.lg-done") : h("i", left <= 6 && wanted[box - boxes + left]),
        ),
      ),
      turn
        ? thrown(turn, round, isScored)
        : h("p.lg-throw", runner.score && `averages ${runner.score}`),
      h(
        "p.lg-chance",
        h("b", roughly(chances[isOver ? 0 : scored()][at])),
        h("small", isOver ? "at the start" : "to win"),
      ),
    );
  }

  function commentary() {
    const { chances, by_lot, winners, longest } = race();
    /** @type {{lanes: Line[], lines: Line[], champions: number}} */
    const { lanes, lines, champions } = ui.get("_shown");
    if (!beat) {
      const lots = by_lot ? ` ${by_lot} bots tied for the last places, so lots were drawn.` : "";
      return `One game, with equal turns for all. The best bot may well lose.${lots}`;
    }
    if (beat < end()) {
      const close = lanes.filter((_, at) => boxesIn(needsOf(at)) === 1);
      if (!fewest()) return "A sheet is full!";
      if (close.length) return `${namesOf(close)}: one box to go!`;
      const now = chances[scored()];
      const ahead = lanes.filter((_, at) => now[at] > Math.max(...now) - 0.005);
      return ahead.length > 1 ? "Neck and neck." : `${namesOf(ahead)} is the favourite.`;
    }
    const champion =
      champions > 1
        ? `By exact score, ${champions} bots share the league.`
        : champions > 0 && `By exact score, ${lines[0].name} tops the league.`;
    if (!winners.length) return [`Nobody finished in ${number(longest)} turns. `, champion];
    const share = winners.length === 1 && roughly(chances[0][winners[0]]);
    const sharers = `${namesOf(winners.map((at) => lanes[at]))} share the win. `;
    return [share ? `Its chance was ${share}. ` : sharers, "One game is partly luck. ", champion];
  }

  function heading() {
    const { rounds, winners } = race();
    if (!beat) return "The final";
    if (beat < end()) return `Turn ${number(rounds[Math.ceil(beat / 2) - 1][0])}`;
    const names = namesOf(winners.map((at) => ui.get("_shown").lanes[at]));
    if (!winners.length) return "No result";
    return winners.length > 1 ? "A dead heat!" : `${names} wins the final!`;
  }

  return {
    draw: () => [
      h("header", h("h2", { class: { "lg-result": beat >= end() } }, heading())),
      h("ol.lg-lanes", ui.get("_shown").lanes.map(lane)),
      h("p.lg-call", { role: beat >= end() ? "status" : null }, commentary()),
    ],
    controls: () =>
      beat < end()
        ? [
            button(isPaused ? "Play" : "Pause", () => pause(!isPaused)),
            button("Next toss", () => pause(true, beat + 1), { kind: "quiet" }),
            button("Skip to the end", () => go(end()), { kind: "quiet" }),
          ]
        : button("Watch it again", () => pause(false, 0)),
  };
}

/** @param {Line[]} lanes */
const namesOf = (lanes) => lanes.map(({ name }) => `\u2068${name}\u2069`).join(" and ");

/**
 * @param {Throw} turn
 * @param {number} round
 * @param {boolean} isScored
 */
function thrown({ first, again, last, matches, is_a_tick }, round, isScored) {
  const each = [...(isScored ? last : first)].map((side, index) => {
    const isAgain = again.includes(index);
    /** @type {any} */
    const props = {
      index,
      spin: true,
      key: `${round} ${index} ${isScored && isAgain}`,
      class: isAgain && !isScored && "lg-lifted",
    };
    return coin(side, props);
  });
  const result = isScored ? `${matches}${is_a_tick ? " ✓" : " ✗"}` : "";
  return h("p.lg-throw", each, h("b", { class: { "lg-tick": isScored && is_a_tick } }, result));
}
