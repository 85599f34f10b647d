import { button, h } from "flipkit_widgets/kit/kit.js";
import { heaps, sheet } from "./sheet.js";

/** @typedef {{ seat: number, matches: number, ticks: boolean }} Turn */

/**
 * One player's sheet and throws. The styles bring each throw in when its turn comes.
 * @param {import("./sheet.js").Seat} seat
 * @param {number} place
 * @param {Turn[]} turns
 */
function side(seat, place, turns) {
  /** @param {number} count */
  const tickedOn = (count) =>
    turns.findIndex((turn) => turn.seat === place && turn.matches === count);
  /** @param {Turn} turn @param {number} number */
  const thrown = ({ seat, matches, ticks }, number) =>
    seat === place &&
    h("i.l15-throw", { class: { "l15-hit": ticks }, style: { "--turn": number } }, matches);
  return h(
    "div.l15-side",
    sheet(seat, tickedOn),
    h(
      "div.l15-throws",
      turns.map(thrown),
      turns.at(-1)?.seat === place &&
        h("b.l15-wins", { style: { "--turn": turns.length } }, `${seat.name} wins!`),
    ),
  );
}

/** @param {Ui} ui */
export default (ui) => () => {
  const { watched, turns, winners, goal, isRunning } = ui.get("view");
  /** @type {import("./sheet.js").Seat[]} */
  const seats = ui.get("view").seats;
  return h(
    "div.fk-stack",
    h(
      "div.fk-felt.l15-pair",
      { key: watched },
      seats.map((seat, place) => side(seat, place, turns)),
    ),
    h(
      "div.fk-row.fk-center",
      button(watched ? "Watch another" : "Watch one finish", () => ui.act("watch"), {
        kind: watched ? null : "primary",
      }),
      button(`Play ${goal} finishes`, () => ui.act("play_many"), {
        kind: watched ? "primary" : null,
        disabled: isRunning || winners.length >= goal,
      }),
    ),
    winners && heaps(seats, winners),
  );
};
