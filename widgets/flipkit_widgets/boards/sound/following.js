// Sounds for what happens on a table. Only a move that is made while you watch gets one.
import { sound } from "./sound.js";

/** @import {Sound} from "./sound.js" */
/** @typedef {Record<string, any>} Scene */
/** @typedef {[Sound | null, Sound | null]} Cues One for the move, and one for what came of it. */

const MOST_AT_ONCE = 3; // moves. More than that is a page catching up.
const CATCH_UP_MS = 700;

/**
 * `cuesOf` is the `sounds` of a game's table.js. A game that has none gets a tap for each move.
 * @param {(scene: Scene, before: Scene) => Cues} [cuesOf]
 */
export function createListener(cuesOf = () => ["tap", null]) {
  /** @type {Scene | undefined} */
  let before;
  /** @type {Sound[]} */
  let waiting = [];
  let movedFrom = "";
  let wasAway = false;
  let quietUntil = 0;

  /** What arrives just after a lost connection is old news, however little of it there is. */
  function isCatchingUp() {
    const isAway = document.querySelector(".fk-stopped") !== null;
    if (isAway || wasAway) quietUntil = performance.now() + CATCH_UP_MS;
    wasAway = isAway;
    return performance.now() < quietUntil;
  }

  /** @param {Scene} scene @param {Scene} was */
  function isLive(scene, was) {
    const moves = scene.deal === was.deal ? scene.at - was.at : 0;
    return moves > 0 && (moves <= MOST_AT_ONCE || was.position === movedFrom);
  }

  /** @param {Scene} scene @param {Scene} was @returns {Sound | null} */
  function afterwards(scene, was) {
    const hasWon = scene.seat === null || scene.winners.includes(scene.seat);
    if (scene.player === null) return hasWon && scene.winners.length ? "win" : "end";
    return scene.moves.length && was.player !== scene.player ? "yourTurn" : null;
  }

  return {
    /** One press may bring many moves, such as a whole deal. @param {string} position */
    moved(position) {
      movedFrom = position;
    },

    /**
     * While the table `isMoving`, the sound mustn't give the result away either.
     * @param {Scene} scene
     * @param {boolean} isMoving
     */
    follow(scene, isMoving) {
      const isQuiet = isCatchingUp();
      let delay = 0;
      if (before && scene.position !== before.position) {
        waiting = [];
        if (!isQuiet && isLive(scene, before)) {
          const [move, result] = cuesOf(scene, before);
          if (move) sound(move);
          waiting = [result, afterwards(scene, before)].flatMap((cue) => cue ?? []);
          delay = move ? 0.4 : 0;
        }
      }
      before = scene;
      if (isMoving) return;
      for (const [n, cue] of waiting.splice(0).entries()) sound(cue, delay + n * 0.45);
    },
  };
}
