import { button, h, percent, scale, trace } from "flipkit_widgets/kit/kit.js";
import { captioned, card, disc } from "flipkit_widgets/lessons/parts/flipd.js";
import { chance, pack } from "./count.js";

/** The chance after each card. Earlier deals stay behind as faint lines. */
function trail({ paths, unseen }) {
  const now = paths.at(-1);
  const [x, y] = [scale([0, now.length + unseen - 2], [0, 100]), scale([0, 1], [100, 0])];
  const percents = now.map((value) => percent(value, 0));
  return h("div.l10-trail", { role: "img", "aria-label": `The chance after each card: ${percents.join(", ")}` },
    h("div.l10-scale", ["100%", "50%", "0%"].map((tick) => h("small", tick))),
    h("div.l10-plot",
      h("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        h("path.l10-half", { d: "M0 50H100" }),
        paths.map((path) => h("polyline", { points: trace(path, x, y), class: { "l10-now": path === now } }))),
      h("i", { style: { left: `${x(now.length - 1)}%`, bottom: `${100 * now.at(-1)}%` } })),
    h("small.l10-axis", "The chance that it plays, as you see more cards →"));
}

function nextStep({ mystery, unseen, isDone }) {
  if ("card" in mystery) return isDone ? "Deal as often as you like. Old paths stay on the chart." : "Deal again. This time, see every other card before you turn yours.";
  return unseen === 1 ? "Only one card is unseen. You know what you have!" : "Crossed-off cards can't be your Mystery card.";
}

export default function (ui) {
  return () => {
    const [deck, view] = [ui.get("view").deck, ui.get("view")];
    const { mystery, latest, unseen, round } = view;
    const isTurned = "card" in mystery;
    const see = (label, cards, kind) => button(label, () => ui.act("see", { cards }), { kind, disabled: isTurned || unseen === 1 });
    return h("div.fk-felt.fk-stack",
      h("div.fk-row.l10-spots",
        captioned("The Disc", disc(deck, [view.top], { size: "3rem" })),
        captioned(isTurned ? (mystery.plays ? "✓ It plays!" : "✗ Too high!") : "Your Mystery card",
          card(deck, mystery.card, { key: `${round} ${isTurned}`, turn: isTurned, mark: "picked" })),
        captioned("Just seen", latest.length ? card(deck, latest[0], { key: unseen, turn: true }) : h("span.l10-gap")),
        chance(view)),
      h("div.fk-row.fk-center",
        see("See 1 card", 1), see("See 8 cards", 8, isTurned || unseen === 1 ? null : "primary"),
        button(isTurned ? "Deal again" : "Turn mine over", () => ui.act(isTurned ? "deal" : "turn"), { kind: isTurned || unseen === 1 ? "primary" : null, "data-autofocus": true })),
      pack(deck, view),
      trail(view),
      h("p.fk-muted.fk-small.ls-note", nextStep(view), " This is one deck of the four that we assume."));
  };
}
