// The FLIP'D table, from the near seat: pick cards from the hand and the table, then confirm.
import { countOf, h, reducedMotion } from "../../kit/kit.js";
import { advice, hintButton, moveButton, nameplate, scoreboard } from "../../boards/table/parts.js";
import { answers, asked, counters, rolls } from "../../boards/table/house.js";
import { createSuspense } from "../../boards/table/suspense.js";
import { cardBack, cardFace, isLucky, titleOf } from "../../kit/card.js";
import { disc } from "./disc.js";
import { mysteryCard, opponents, peek, seatClasses, sitsOut } from "./opponents.js";
import { createSelection, sizeOf } from "./selection.js";
import { tracker } from "./tracker.js";
import "./table.css";
import "./hand.css";

const MOST_SPREAD = 16; // a bigger hand is held as one stack for each kind of card

export const look = "bd-flipd";
export const sounds = ({ last }) => [last.cards.length ? "card" : "tap", last.flipped ? "flip" : last.taker === null ? null : "pickUp"];

export default function (ui, { onMove, onLift }) {
  const selection = createSelection();
  const suspense = createSuspense(ui, ({ last }) => last.source === "mystery");
  let scene = null;
  let note = "";
  let blind = null; // the Mystery move that waits to be confirmed
  let hasFocusPoint = false;

  /** A card that can be picked. One that can't still answers, with the reason. */
  function pickable(where, card, { label, pressed, pick, ...props }, ...faces) {
    const why = scene.why_not.find(([place, value]) => place === where && value === card)?.[2];
    const answer = scene.question?.kind === "card" && scene.moves.find(({ value }) => value === card);
    const isOffered = scene.moves.length > 0 && !why && !scene.question;
    const isCostly = isOffered && scene.moves.some((move) => move.card === card && move.picks_up);
    const about = isLucky(card) ? `${titleOf(scene, card)}: ${scene.lucky[card].text}` : "";
    const takesFocus = isOffered && !hasFocusPoint && (hasFocusPoint = true);
    function onclick(event) {
      if (answer && event.detail === 2) return;
      [note, blind] = [isOffered ? "" : why ?? about, where === "mystery" ? blind : null];
      if (answer) onMove(answer.id, scene.position);
      else if (isOffered) pick();
      else ui.announce(note);
    }
    return h("button.fd-pick", {
      type: "button", onclick, ...props, class: [props.class, { "fd-barred": why, "fd-costly": isCostly }], tabindex: isOffered ? 0 : -1, title: why ?? (about || null),
      "aria-label": label, "aria-pressed": Boolean(pressed), "aria-disabled": !isOffered, "data-autofocus": takesFocus,
    }, faces);
  }

  function hand() {
    const { hand: cards, hand_size: size } = scene.seats[scene.near];
    if (scene.covered) return cover();
    const isStacked = cards?.length > MOST_SPREAD;
    const slots = !cards
      ? Array.from({ length: Math.min(size, MOST_SPREAD) }, () => [null, cardBack()])
      : [...new Set(cards)].map((card) => [card, cards.filter((each) => each === card)]).flatMap(([card, copies]) =>
        isStacked ? [[`${card} 0`, stackOf(card, copies.length)]] : copies.map((_, id) => [`${card} ${id}`, single(card, id)]));
    return h("div.fd-hand", {
      role: "group", "aria-label": `${scene.names[scene.near]}'s hand`, "data-hand-of": scene.near,
      class: { "fd-rows": slots.length > MOST_SPREAD, "fd-folded": slots.length > 8 },
      style: { "--across": Math.min(8, Math.ceil(slots.length / 2)) },
    }, slots.map(([key, slot], n) =>
      h("span.fd-slot", { key: key && `${scene.deal} ${scene.near} ${key}`, ref: (el) => arrive(el, scene.last?.taker === scene.near ? 1100 : n * 30), style: { "--along": slots.length > 1 ? (2 * n) / (slots.length - 1) - 1 : 0, "--bend": Math.min(1, slots.length / 12) } }, slot)),
    !size && h("p.bd-detail", "No cards in hand."));
  }

  const single = (card, id) => pickable("hand", card,
    { label: `${titleOf(scene, card)}, in hand`, pressed: selection.has("hand", card, id), pick: () => selection.toggle("hand", card, id) },
    cardFace(scene, card));

  function stackOf(card, copies) {
    const taken = selection.taken(card);
    return pickable("hand", card,
      { label: `${titleOf(scene, card)}, ${copies} in hand, ${taken} picked`, pressed: taken, pick: () => selection.cycle(card), class: { "fd-thick": copies > 1 } },
      cardFace(scene, card), copies > 1 && h("span.fd-copies", taken ? `${taken} of ${copies}` : `×${copies}`));
  }

  function cover() {
    const name = scene.names[scene.near];
    // Focus rests on the cover and not on its button, so that a second Enter can't show the hand.
    return h("div.fd-cover", { role: "group", "aria-label": `${name}'s hand is covered`, tabindex: -1, "data-autofocus": true, "data-hand-of": scene.near },
      h("p.bd-prompt", `Pass the device to ${name}`),
      moveButton(`I'm ${name}: show my hand`, () => onLift(scene.position), { kind: "gold", "data-move": "lift" }));
  }

  function tableCards() {
    const stacks = scene.seats[scene.near].stacks.map((stack, id) => {
      const move = scene.moves.find(({ kind, place }) => kind === "mystery" && place === stack.place);
      return h("span.fd-stack",
        stack.place !== null && pickable("mystery", null,
          { label: `Mystery card ${stack.place + 1}${stack.peeked === null ? "" : `, which you saw is ${titleOf(scene, stack.peeked)}`}`, pressed: move && blind === move.id, pick: () => (selection.clear(), (blind = blind === move.id ? null : move.id)), class: "fd-down" },
          mysteryCard(scene, stack)),
        stack.up !== null && pickable("up", stack.up,
          { label: `${titleOf(scene, stack.up)}, Face-Up`, pressed: selection.has("up", stack.up, id), pick: () => selection.toggle("up", stack.up, id), class: "fd-up" },
          cardFace(scene, stack.up)),
        peek(scene, stack));
    });
    const detail = [scene.tags[scene.near] && `${scene.tags[scene.near]} · `, `${scene.seats[scene.near].cards_left} left`];
    return h("div.fd-mine",
      h("div.fd-stacks", { role: "group", "aria-label": "Face-Up and Mystery cards", "data-table-of": scene.near, class: { "fd-rows": stacks.length > 5 } }, stacks),
      h("div.bd-seat", { class: seatClasses(scene, scene.near) }, nameplate(scene, scene.near, detail), sitsOut(scene, scene.near)),
      scene.draw_pile !== null && h("p.fd-draw", scene.draw_pile > 0 && cardBack(), h("span", h("b", "Draw pile"), countOf(scene.draw_pile, "card"))));
  }

  const pictureOf = ({ value }) => scene.question.kind === "card" &&
    [h("span.fd-answer.fd-small", cardFace(scene, value)), h("span.fk-sr-only", titleOf(scene, value))];

  function choices(hint) {
    const offer = (move, label, props) =>
      moveButton(label, () => onMove(move.id, scene.position), { kind: "gold", "data-move": move.kind, ...props });
    if (scene.question) return [answers(scene, onMove, pictureOf), scene.moves.length > 0 && hintButton(hint)];
    const { move, all, run } = selection;
    const mystery = scene.moves.find(({ id }) => id === blind);
    return [
      mystery && offer(mystery, "Turn it over"),
      move && offer(move, labelOf(scene, move), { kind: move.picks_up ? "danger" : all ? null : "gold" }),
      all && offer(all, !move ? labelOf(scene, all) : sizeOf(all) === 2 ? "Play both" : `Play all ${sizeOf(all)}`, { "data-move": "all" }),
      run && offer(run, labelOf(scene, run)),
      scene.moves.length > 0 && hintButton(hint),
    ];
  }

  return (newest, { hint, scores }) => {
    if (newest.position !== scene?.position) [note, blind] = ["", null];
    const waiting = suspense({ scene: newest, scores });
    [scene, hasFocusPoint] = [waiting ? whileTurning(waiting.scene, newest) : newest, false];
    if (waiting) scores = waiting.scores;
    selection.follow(scene, hint);
    const [prompt, detail] = instructions(scene, selection.move);
    const held = hand();
    const felt = [
      opponents(scene),
      scene.passed_over.length > 0 && h("p.fd-opening.fd-small", [...new Set(scene.passed_over)].filter(isLucky).map((card) => cardFace(scene, card)), h("span", scene.opening)),
      h("div.fd-near", { onkeydown: moveFocus },
        disc(scene), tableCards(), held,
        h("div.fd-actions",
          rolls(scene),
          h("p.bd-prompt", prompt),
          note ? h("p.bd-detail.fd-refusal", { tabindex: 0 }, note) : advice(scene, hint, (move) => labelOf(scene, move)) || h("p.bd-detail", { tabindex: detail ? 0 : null }, detail),
          h("div.fk-row", choices(hint)))),
    ];
    const spoken = scene.covered ? `Pass the device to ${scene.names[scene.near]}.` : scene.moves.length ? prompt : "";
    return { scene, felt, side: [scores && scoreboard(scene, scores), counters(scene), tracker(scene)], prompt: spoken, isMoving: Boolean(waiting) };
  };
}

/** A card drops into the hand: one after another when dealt, or once a picked-up pile gets there. */
function arrive(slot, delay) {
  if (reducedMotion()) return;
  slot.animate([{ opacity: 0, translate: "0 -50px", offset: 0 }], { duration: 350, delay, easing: "ease-out", fill: "backwards" });
}

/** The table as it was, but with the Mystery card on its way to the Disc. */
function whileTurning(before, { at, last, seats }) {
  const withoutIt = before.seats.map((seat, n) => ({ ...seat, stacks: seats[n].stacks }));
  return { ...before, at, last, seats: withoutIt, moves: [], why_not: [], question: null, isTurning: true };
}

function labelOf(scene, move) {
  if (move.kind === "mystery") return "Turn over a Mystery card";
  if (move.kind === "target") return `Pick ${move.label}`;
  if (move.kind === "answer") return `Choose ${scene.question.kind === "card" ? titleOf(scene, move.value) : move.label}`;
  if (move.run) return `Play ${move.run.map((card) => titleOf(scene, card)).join(", ")}`;
  if (move.picks_up) return `Pick up ${countOf(scene.disc.size + 1, "card")}`;
  return sizeOf(move) > 1 ? `Play ${sizeOf(move)} × ${titleOf(scene, move.card)}` : `Play ${isLucky(move.card) ? "" : "the "}${titleOf(scene, move.card)}`;
}

function instructions(scene, picked) {
  const name = scene.names[scene.player];
  const news = scene.log.at(-1)?.[2] ?? "";
  if (scene.isTurning) return ["Will it play?", ""];
  if (scene.player === null) return [scene.stalled ? "Stalled: nobody won." : "The deal is over.", news];
  if (scene.question) return asked({ ...scene, house: { ...Object.fromEntries(Object.values(scene.lucky).map(({ title, text }) => [title, text])), ...scene.house } });
  if (!scene.moves.length) return [`${name}'s turn`, news];
  const isStuck = scene.moves.every((move) => move.picks_up);
  const prompt = isStuck ? "Nothing plays. Pick a card, and take the pile." : `${name}, your turn`;
  if (picked?.picks_up) return [prompt, "That card doesn't play, so it comes back with the whole pile."];
  if (isLucky(picked?.card)) return [prompt, scene.lucky[picked.card].text];
  const isFirstTurn = !scene.log.some(([, seat]) => seat === scene.player) && scene.at < 10;
  return [prompt, isFirstTurn ? `Tap cards of one number to play them. ${scene.which_play}` : news];
}

/** Left and right arrows walk along the cards, and up jumps to the button that plays them. */
function moveFocus(event) {
  const cards = [...event.currentTarget.querySelectorAll(".fd-pick")];
  const at = cards.indexOf(event.target);
  const next = { ArrowLeft: cards.at(at - 1), ArrowRight: cards[(at + 1) % cards.length], ArrowUp: event.currentTarget.querySelector("[data-move]") }[event.key];
  if (at < 0 || !next) return;
  event.preventDefault();
  next.focus();
}
