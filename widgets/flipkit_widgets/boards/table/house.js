// What house rules put on any table: a question, its answers, counters and rolls. See _house.py.
import { h } from "../../kit/kit.js";
import { die } from "./die.js";
import { avatar, moveButton } from "./parts.js";
import "./house.css";

/** @typedef {{id: string, kind: string, label: string, value?: string | number | null}} Answer */

/** @type {Record<string, string>} */
const WORDS = {
  roll: "Roll a die. What does it show?",
  coin: "Toss a coin. How did it land?",
};

/**
 * The prompt and the line under it, while a rule is asking.
 * @param {any} scene
 * @returns {[string, string]}
 */
export function asked({ question, names, moves, house }) {
  const name = names[question.seat];
  const rule = [question.rule, house[question.rule]].filter(Boolean).join(": ");
  if (!moves.length) return [`${name} is choosing`, rule];
  const text = question.text || WORDS[question.kind] || "Choose one";
  return [names.length > 1 ? `${name}: ${text}` : text, rule];
}

/**
 * A button for each answer. `picture` may draw one as more than its label.
 * @param {any} scene
 * @param {(id: string, position: string) => void} onMove
 * @param {(answer: Answer) => unknown} [picture]
 */
export function answers(scene, onMove, picture) {
  /** @type {Answer[]} */
  const moves = scene.moves;
  const isDie = scene.question?.kind === "roll";
  const buttons = moves.map((move, n) => {
    const drawn = isDie ? die(Number(move.value), moves.length) : picture?.(move);
    return moveButton(drawn || move.label, () => onMove(move.id, scene.position), {
      key: `${scene.position} ${move.id}`,
      kind: "gold",
      "data-move": move.kind,
      "data-autofocus": !n,
      "aria-label": isDie ? move.label : null,
    });
  });
  return moves.length > 0 && h("div.bd-answers", { role: "group", key: "answers" }, buttons);
}

/**
 * The dice, coins and draws that rules have called for since a player last moved.
 * @param {any} scene
 */
export function rolls(scene) {
  /** @type {{at: number, kind: string, rule: string, value: string, sides: number}[]} */
  const all = scene.rolls;
  const shown = all.map(({ at, kind, rule, value, sides }, n) =>
    h(
      "span.bd-roll",
      { key: `${scene.deal} ${at}` },
      rule !== all[n - 1]?.rule && h("small", rule),
      kind === "roll"
        ? [die(Number(value), sides, { isLanding: true }), h("span.fk-sr-only", value)]
        : h("b", value),
    ),
  );
  return all.length > 0 && h("p.bd-rolls", shown);
}

/**
 * Every counter that the rules keep, for each player or for the table.
 * @param {any} scene
 */
export function counters(scene) {
  /** @type {{label: string, value?: string, each?: string[]}[]} */
  const all = scene.counters;
  /** @type {(value: string, seat: number) => unknown} */
  const held = (value, seat) =>
    h(
      "dd",
      { title: scene.names[seat] },
      avatar(scene, seat),
      h("span.fk-sr-only", `${scene.names[seat]}: `),
      h("b", { key: value }, value),
    );
  const rows = all.map(({ label, value, each }) =>
    h("div", h("dt", label), each ? each.map(held) : h("dd", h("b", { key: value }, value))),
  );
  return all.length > 0 && h("dl.bd-panel.bd-counters", { tabindex: 0 }, rows);
}
