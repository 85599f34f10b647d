// The figures, charts and sentences that Python worked out, or its reason for having none.
import { button, callout, h } from "../kit/kit.js";

const OFFERS = { drop: ["Drop the goals that are out of reach", "drop_goals"], solve: ["Solve it now", "solve"], simulate: ["Simulate it", "simulate"] };

const TITLES = { length: "How long is a game?", seats: "Is going first fair?", turn: "What can one turn do?", skill: "Does skill matter?" };

export function headlines(ui) {
  const { headlines = [], playable, why_not } = ui.get("_answers");
  const figure = ({ value, label, standard, interval }) =>
    h("div.fk-stat", h("strong", value), interval && h("small", interval), h("span", label), h("small.fk-muted", standard ? `standard: ${standard}` : "\u00a0"));
  return [
    h("div.fk-card.odds-headlines", why_not ? callout(playable ? "info" : "warn", why_not) : headlines.map(figure)),
    h("div.odds-play", button("Play these rules", () => ui.act("play"), { kind: "primary", disabled: !playable, "data-autofocus": true })),
  ];
}

function nothingToShow(ui) {
  const { offer, playable } = ui.get("_answers");
  const [label, action] = OFFERS[offer] ?? [];
  return h("div.fk-well.fk-stack.odds-blank",
    h("p.fk-muted", "The charts will be here once there are odds to show."),
    action && button(ui.busy && playable ? "Solving…" : label, () => ui.busy || ui.act(action), { kind: "primary" }));
}

/** Under house rules: how far the work has got, or why there is no exact answer and what to try. */
function notice(ui, { says, offers, done }) {
  return h("div.fk-card.fk-row.odds-status", { key: "status" },
    h("p", { role: "status" }, says),
    done != null && h("progress", { value: done, max: 1, "aria-label": "Progress" }),
    offers.map((offer) => button(OFFERS[offer][0], () => ui.act(OFFERS[offer][1]), { kind: "primary" })));
}

export function answers(ui) {
  const { length, seats, turn, why_not, status } = ui.get("_answers");
  const skill = ui.get("_skill");
  const waiting = skill.offer
    ? button("Work out the simple plans", () => ui.act("compare_bots"), { kind: "quiet" })
    : "Working out the simple plans…";
  return h("section.odds-panels", { "aria-label": "Odds" },
    why_not
      ? nothingToShow(ui)
      : [status && notice(ui, status), panel("length", length), panel("seats", seats), panel("turn", turn), panel("skill", skill, waiting)]);
}

function panel(name, { chart, says }, waiting) {
  return h(`div.fk-card.odds-panel.odds-${name}`, { key: name },
    h("div", { html: chart, ref: keepTableOpen, hidden: chart === "" }),
    chart === "" ? [h("b.fk-small", TITLES[name]), callout("info", says)] : h("p.odds-says", says || waiting));
}

/** Someone reading the table wants the new figures in a table too. */
function keepTableOpen(holder) {
  let isOpen = false;
  holder.addEventListener("toggle", ({ target }) => (isOpen = target.open), true);
  new MutationObserver(() => holder.querySelector("details")?.toggleAttribute("open", isOpen))
    .observe(holder, { childList: true });
}
