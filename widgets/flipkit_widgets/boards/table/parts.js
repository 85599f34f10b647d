// What every table shows: players' badges, the log, the chance bar and the end of the game.
import { button, h } from "../../kit/kit.js";
import { icon } from "../../kit/icons.js";
import "./table.css";
import "./ending.css";

const COLOURS = ["#ffd166", "#8fd3ff", "#ffa7a0", "#b9f08f", "#d7b8ff", "#7ff0dc", "#ffbe85", "#ffb3e0"];

export const seatColour = (seat) => COLOURS[seat % COLOURS.length];

/** The same scatter each time it is drawn: a number from -1 to 1. */
export const scatter = (n) => ((Math.abs(Math.sin(n * 12.9898 + 1)) * 43758.5453) % 2) - 1;

export function avatar(scene, seat) {
  const face = scene.tags[seat] ? icon("robot") : initialOf(scene.names[seat]);
  return h("span.bd-avatar", { style: { "--seat": seatColour(seat) }, "aria-hidden": true }, face);
}

/** "Ada" is A, and "Player 2" is P2. */
const initialOf = (name) => (/^Player \d$/.test(name) ? `P${name.at(-1)}` : [...name][0]?.toUpperCase());

export function nameplate(scene, seat, detail) {
  return h("span.bd-nameplate",
    avatar(scene, seat),
    h("span.bd-who",
      h("b", scene.names[seat], scene.player === seat && h("span.fk-sr-only", ", to play")),
      h("small", detail)),
    scene.teams?.[seat] && h("span.bd-team", { style: { "--seat": seatColour(scene.teams[seat] - 1) } }, `Team ${scene.teams[seat]}`));
}

/** A button that makes a move. The second half of a double click is not a new choice. */
export function moveButton(label, onclick, props) {
  return button(label, (event) => event.detail !== 2 && onclick(), props);
}

export function hintButton(hint) {
  return hint && button([icon("bulb"), "Hint"], hint.ask, { kind: "quiet", key: "hint" });
}

/** The coach's advice. `labelOf(move)` names the move as its button does. */
export function advice(scene, hint, labelOf) {
  if (hint?.why_not) return h("p.bd-advice", { key: "advice", tabindex: 0 }, h("b", "No hint. "), hint.why_not);
  const move = scene.moves.find(({ id }) => id === hint?.move);
  return move && h("p.bd-advice", { key: "advice", tabindex: 0 },
    h("b", `${labelOf(move)}. `), hint.reason, " ", h("small", hint.assumes));
}

export function log(scene) {
  return h("section.bd-log", { "aria-label": "What has happened, newest first", tabindex: 0 },
    !scene.log.length && !scene.opening && h("p.fk-muted", "Each move will be written here."),
    h("ol", scene.log.toReversed().map(([number, seat, words]) =>
      h("li", { key: number, style: { "--seat": seatColour(seat) } }, words))),
    scene.opening && !(scene.log[0]?.[0] > 1) && h("p.fk-muted", scene.opening));
}

export function chanceBar(scene, chances) {
  if (chances?.problem) return h("p.bd-note", `No chance-to-win bar: ${chances.problem}`);
  if (chances?.seats?.length !== scene.names.length) return null;
  const words = chances.seats.map(([, text], seat) => `${text} for ${scene.names[seat]}`);
  return h("section.bd-chances", { "aria-label": "Chance to win" },
    h("div.bd-bar", { "aria-hidden": true },
      chances.seats.map(([share], seat) => h("span", { style: { flexGrow: share * 100, "--seat": seatColour(seat) } }))),
    h("p", h("b", `Chance to win: ${words.join(" · ")}`), " ", h("small", chances.assumes)));
}

export function ending(scene, { title, text, cheer, actions }, scores) {
  return h("div.bd-ending", { key: `ending ${scene.deal}` },
    cheer && confetti(),
    h("section.bd-result", { "aria-label": "Result" },
      h("span.bd-medal", { class: { "bd-dull": !cheer } }, icon(scene.winners.length ? "trophy" : "hourglass")),
      h("h2", title),
      h("p", text),
      scores && scoreboard(scene, scores),
      h("div.fk-row.fk-center", actions)));
}

export function scoreboard(scene, { deal, target, totals, gains }) {
  return h("section.bd-scores", { "aria-label": "Match score" },
    h("p.bd-heading", `Deal ${deal} · first to ${target}`),
    h("ul", { class: { "bd-many": totals.length > 4 } }, totals.map((total, seat) =>
      h("li", { style: { "--seat": seatColour(seat), "--share": `${Math.min(100, (100 * total) / target)}%` } },
        h("span", scene.names[seat]),
        gains[seat] > 0 && h("em", `+${gains[seat]}`),
        h("b", total)))));
}

function confetti() {
  return h("div.bd-confetti", { "aria-hidden": true }, Array.from({ length: 70 }, (_, n) =>
    h("i", { style: { "--seat": seatColour(n), "--x": scatter(n), "--drift": scatter(n + 100), "--late": Math.abs(scatter(n + 200)) } })));
}
