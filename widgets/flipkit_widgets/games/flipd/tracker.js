// The coach's count of the cards that this seat has not seen.
import { countOf, h } from "../../kit/kit.js";
import { icon } from "../../kit/icons.js";
import { hueOf, isLucky, titleOf } from "../../kit/card.js";

export function tracker(scene) {
  if (!scene.tracker) return null;
  const { cards, mystery, known, why_not: whyNot } = scene.tracker;
  const tile = ({ card, unseen }) => h("li", { style: { "--hue": isLucky(card) ? 305 : hueOf(scene, card) } },
    h("b", { "aria-hidden": true }, isLucky(card) ? icon(card) : scene.ranks?.[card]?.[0] ?? card),
    h("span.fk-sr-only", `${titleOf(scene, card)}: `), unseen);
  const holds = (held, seat) => seat !== scene.near && held.length > 0 &&
    h("p.bd-note", h("b", `${scene.names[seat]} picked up and holds: `), held.map((card) => titleOf(scene, card)).join(", "));
  return h("section.bd-panel.fd-tracker", { "aria-label": "Card tracker", tabindex: 0 },
    h("p.bd-heading", "Cards you haven't seen"),
    h("ul", cards.map(tile)),
    mystery && [
      h("p.fd-chance", h("b", mystery.chance), " chance that a Mystery card plays now"),
      h("p.bd-note", `${mystery.play} of the ${countOf(mystery.of, "unseen card")} would play. This takes each as equally likely, reads nothing into others' choices, and uses the assumed deck.`),
    ],
    whyNot && h("p.bd-note", `No chance for a Mystery card: ${whyNot}.`),
    known.map(holds));
}
