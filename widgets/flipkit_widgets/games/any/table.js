// The table of any game: the seats, then what is shared and thrown, then the hand and the choices.
import { advice, hintButton, moveButton, nameplate, seatColour } from "../../boards/table/parts.js";
import { createSuspense } from "../../boards/table/suspense.js";
import { countOf, h } from "../../kit/kit.js";
import { card, counter, thrown } from "./pieces.js";
import "./table.css";

/** @typedef {Record<string, any>} Scene See scene.py. */
/** @typedef {{ id: string, label: string }} Move */

const MOST_BACKS = 8;

export const look = "bd-any";

/** @type {Record<string, string>} */
const SOUND_OF = { roll: "dice", coin: "coins", draw: "card", card: "card" };

/** @param {Scene} scene @param {Scene} before */
export function sounds(scene, before) {
  const piece = scene.thrown.find((/** @type {any} */ { at }) => at > before.at);
  return [SOUND_OF[piece?.kind] ?? "tap", null];
}

/**
 * @param {Ui} ui
 * @param {{ onMove(id: string, position: string): void, onLift(position: string): void }} owner
 */
export default function (ui, { onMove, onLift }) {
  const suspense = createSuspense(ui, (/** @type {Scene} */ scene, /** @type {Scene} */ before) =>
    scene.thrown.some(
      (/** @type {any} */ piece) => piece.at > before.at && ["roll", "coin"].includes(piece.kind),
    ),
  );

  /** @param {Scene} scene @param {Move} move @param {unknown} label @param {object} props */
  const offer = (scene, move, label, props) =>
    moveButton(label, () => onMove(move.id, scene.position), {
      key: `${scene.position} ${move.id}`,
      "data-move": move.label,
      "data-autofocus": move === scene.moves[0],
      ...props,
    });

  /** @param {Scene} scene @param {any} hint */
  function choices(scene, hint) {
    if (scene.covered) {
      const props = { kind: "gold", key: "lift", "data-move": "lift", "data-autofocus": true };
      return moveButton(`I am ${scene.names[scene.seat]}`, () => onLift(scene.position), props);
    }
    const kind = (/** @type {Move} */ move) =>
      scene.kind === "luck" || move.id === hint?.move ? "gold" : null;
    const buttons = scene.kind === "card" ? [] : scene.moves;
    return [
      buttons.map((/** @type {Move} */ move) =>
        offer(scene, move, move.label, { kind: kind(move), class: { "ag-choice": !kind(move) } }),
      ),
      scene.moves.length > 1 && hintButton(hint),
    ];
  }

  /** @param {Scene} scene @param {any} hint */
  function hand(scene, hint) {
    /** @type {(string | number)[]} */
    const cards = scene.covered ? [] : (scene.hands[scene.seat] ?? []);
    const one = (/** @type {string | number} */ value, /** @type {number} */ n) => {
      const move =
        scene.kind === "card" && scene.moves.find((/** @type {any} */ { card }) => card === value);
      const face = card(scene.deck, value);
      if (!move)
        return h(
          "span",
          {
            role: "img",
            "aria-label": value,
            class: { "ag-dim": scene.kind === "card" && scene.moves.length },
          },
          face,
        );
      const look = ["ag-pick", { "ag-hinted": move.id === hint?.move }];
      return offer(scene, move, face, {
        key: `${scene.position} ${n}`,
        class: look,
        "aria-label": `Play ${value}`,
      });
    };
    return (
      cards.length + scene.own.length > 0 &&
      h(
        "div.ag-hand",
        {
          role: "group",
          "aria-label": "Only you can see this",
          style: { "--cards": cards.length },
        },
        scene.own.map((/** @type {any} */ each) => counter(each, scene.deck)),
        cards.map(one),
      )
    );
  }

  return (/** @type {Scene} */ newest, /** @type {any} */ { hint }) => {
    const held = suspense({ scene: newest });
    /** @type {Scene} */
    const scene = held
      ? { ...held.scene, thrown: newest.thrown, moves: [], covered: false }
      : newest;
    const prompt = promptOf(scene);
    const felt = [
      h(
        "div.ag-seats",
        { class: { "ag-many": scene.names.length > 3 } },
        scene.names.map((/** @type {string} */ _, /** @type {number} */ n) => seat(scene, n)),
      ),
      middle(scene, held ? held.scene.at : null),
      hand(scene, hint),
      h(
        "div.ag-actions",
        advice(scene, hint, (/** @type {Move} */ move) => move.label) || [
          h("p.bd-detail.ag-news", { "aria-hidden": true }, !held && scene.log.at(-1)?.[2]),
          h("p.bd-prompt", prompt),
        ],
        h("div.ag-choices", { class: { "ag-many": scene.moves.length > 4 } }, choices(scene, hint)),
      ),
    ];
    const isAsking = scene.moves.length > 0 || scene.covered;
    return {
      scene: { ...scene, log: withoutRepeats(scene.log) },
      felt,
      side: null,
      prompt: isAsking ? prompt : "",
      isMoving: Boolean(held),
    };
  };
}

/** @param {Scene} scene @param {number} n */
function seat(scene, n) {
  /** @type {(string | number | null)[]} */
  const cards = scene.hands[n];
  const isOpen = cards[0] !== null && n !== scene.seat;
  const detail = [cards.length > 0 && countOf(cards.length, "card"), scene.tags[n]];
  return h(
    "div.bd-seat.ag-seat",
    { class: { "bd-turn": n === scene.player }, style: { "--seat": seatColour(n) } },
    nameplate(scene, n, detail.filter(Boolean).join(" · ")),
    scene.each[n].map((/** @type {any} */ each) => counter(each, scene.deck)),
    cards.length > 0 &&
      (isOpen || (n !== scene.seat && scene.names.length < 3)) &&
      h(
        "span.ag-held.fd-small",
        {
          role: "img",
          class: { "ag-open": isOpen },
          "aria-label": isOpen ? cards.join(", ") : "Hidden cards",
        },
        cards.slice(0, isOpen ? undefined : MOST_BACKS).map((value) => card(scene.deck, value)),
      ),
    scene.progress.length > 0 &&
      h("span.ag-track", { style: { "--share": `${100 * scene.progress[n]}%` } }),
  );
}

/** @param {Scene} scene @param {number | null} since Pieces that were thrown after this move are still landing. */
function middle(scene, since) {
  /** @type {any[]} */
  const pieces = scene.thrown;
  const isMixed = pieces.some(({ seat }) => seat !== pieces[0].seat);
  const one = (/** @type {any} */ piece, /** @type {number} */ n) => {
    const isLanding = since !== null && piece.at > since;
    const name = scene.names[piece.seat];
    return h(
      "span.ag-piece",
      {
        key: `${scene.deal} ${piece.at}`,
        role: "img",
        "aria-label": `${name}: ${piece.value}`,
        style: { "--late": n / pieces.length },
      },
      thrown(piece, scene.deck, isLanding),
      isMixed && h("small", name),
    );
  };
  const isBare = !(pieces.length || scene.shared.length || scene.deck);
  return h(
    "div.ag-middle",
    isBare && h("p.ag-title", { "aria-hidden": true }, scene.title),
    scene.deck &&
      h(
        "div.ag-counter.ag-deck",
        { class: { "ag-dim": !scene.deck.size } },
        card(scene.deck, null),
        h("small", `${scene.deck.size} in the deck`),
      ),
    pieces.length > 0 &&
      h(
        "div.ag-throw",
        h("div.ag-pieces", { style: { "--pieces": pieces.length } }, pieces.map(one)),
        !isMixed && scene.names.length > 1 && h("small", scene.names[pieces[0].seat]),
      ),
    scene.shared.length > 0 &&
      h(
        "div.ag-shared",
        scene.shared.map((/** @type {any} */ each) => counter(each, scene.deck)),
      ),
  );
}

/** @param {Scene} scene */
function promptOf(scene) {
  const name = scene.names[scene.player];
  if (scene.player === null) return scene.stalled ? "Stalled: nobody won." : "The game is over.";
  if (scene.covered) return `Pass the device to ${name}.`;
  if (!scene.moves.length) return `${name}'s turn`;
  if (scene.ask) return scene.names.length > 1 ? `${name}: ${scene.ask}` : scene.ask;
  return scene.kind === "luck" ? `${name}, it's your go.` : `${name}, what will you do?`;
}

/** A deal of five cards is one line. @param {[number, number, string][]} log */
function withoutRepeats(log) {
  let times = 0;
  return log.flatMap(([number, seat, words], n) => {
    times += 1;
    if (log[n + 1]?.[2] === words) return [];
    const line = [number, seat, times > 1 ? `${words} (${times} times)` : words];
    times = 0;
    return [line];
  });
}
