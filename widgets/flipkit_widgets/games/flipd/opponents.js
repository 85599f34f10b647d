// The other players, in clockwise order from the left.
import { countOf, h } from "../../kit/kit.js";
import { icon } from "../../kit/icons.js";
import { nameplate } from "../../boards/table/parts.js";
import { cardBack, cardFace, titleOf } from "../../kit/card.js";

const MOST_BACKS = 24;

export function opponents(scene) {
  const count = scene.seats.length;
  const seats = Array.from({ length: count - 1 }, (_, n) => (scene.near + 1 + n) % count);
  return h("div.fd-opponents.fd-small", { class: { "fd-several": count > 3, "fd-many": count > 5 }, style: { "--across": count === 3 || count === 5 ? 2 : 3 } },
    seats.map((seat) => opponent(scene, seat)));
}

function opponent(scene, seat) {
  const { hand, hand_size: size, stacks, cards_left: left } = scene.seats[seat];
  const detail = [scene.tags[seat] && h("span.fd-tag", `${scene.tags[seat]} · `), `${left} left`];
  const cards = hand?.map((card) => cardFace(scene, card)) ?? Array.from({ length: Math.min(size, MOST_BACKS) }, () => cardBack());
  const held = hand ? `Hand: ${hand.map((card) => titleOf(scene, card)).join(", ") || "empty"}` : `${countOf(size, "card")} in hand`;
  return h("div.bd-seat.fd-opponent", { key: seat, class: seatClasses(scene, seat) },
    nameplate(scene, seat, detail),
    h("span.fd-held", { role: "img", "aria-label": held, "data-hand-of": seat, class: { "fd-open": hand } },
      cards.map((card) => h("span", card)), h("b", size)),
    h("span.fd-stacks", { role: "img", "aria-label": describeStacks(scene, stacks), "data-table-of": seat, class: { "fd-rows": stacks.length > 6 } },
      stacks.map((stack) => h("span.fd-stack", mysteryCard(scene, stack), stack.up !== null && cardFace(scene, stack.up, { class: "fd-up" })))),
    sitsOut(scene, seat));
}

export function mysteryCard(scene, { place, under }) {
  if (place === null) return null;
  return under === null ? cardBack({ class: "fd-down" }) : cardFace(scene, under, { class: "fd-down fd-exposed" });
}

/** What a house rule has let this seat see of its own Mystery card. */
export function peek(scene, { peeked, under }) {
  return peeked !== null && under === null && h("span.fd-peek.fd-small", { title: `Only you have seen this: ${titleOf(scene, peeked)}` }, cardFace(scene, peeked));
}

export function seatClasses(scene, seat) {
  return { "bd-turn": seat === scene.player, "fd-stung": scene.last?.taker === seat };
}

export function sitsOut(scene, seat) {
  return scene.seats[seat].sits_out && h("span.fd-sits-out", icon("sit-out"), "Sits out");
}

function describeStacks(scene, stacks) {
  const faceUp = stacks.filter(({ up }) => up !== null).map(({ up }) => titleOf(scene, up));
  const hidden = stacks.filter(({ place }) => place !== null).length;
  return `Face-Up: ${faceUp.join(", ") || "none"}. ${countOf(hidden, "Mystery card")}.`;
}
