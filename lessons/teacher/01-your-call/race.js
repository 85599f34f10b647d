import { button, countOf, h, number, scale, ticks } from "flipkit_widgets/kit/kit.js";
import "./lesson01.css";

function nextStep({ throws, sprintsToGo, hasGoneLong }) {
  if (!throws) return "They are on the starting line.";
  if (sprintsToGo) return `Was that skill? Run ${countOf(sprintsToGo, "more short race")} to see.`;
  return hasGoneLong ? "Race as often as you like." : "Now keep one race going, all the way.";
}

export default function (ui) {
  return () => {
    const race = ui.get("view");
    const { throws, low, high, longest } = race;
    const place = (value) => ({ "--at": Math.max(0, scale([low, high])(value)) });
    const marks = ticks(low, high, 8, 0.5);
    const canGoOn = throws > 0 && throws < longest;
    const shouldGoOn = canGoOn && !race.sprintsToGo;

    const lane = ({ name, system, average, leads, cups }) =>
      h("li.l1-lane", { class: { "l1-leads": leads } },
        h("div.l1-runner",
          h("strong", name),
          cups > 0 && h("span.l1-cups", { role: "img", "aria-label": `${countOf(cups, "short race")} won` }, cups > 4 ? `★×${cups}` : "★".repeat(cups)),
          h("small", system)),
        h("div.l1-track",
          marks.map((tick) => h("i", { style: place(tick) })),
          h("b.l1-token", { style: place(average) }, throws ? number(average, 2) : "–", leads && h("span.fk-sr-only", ", in the lead"))));

    return h("div.fk-felt.fk-stack.l1-race",
      h("div.fk-row.fk-spread",
        h("div.fk-stat", h("strong", number(throws)), h("span", "throws each")),
        h("div.fk-stat.l1-gap", h("strong", throws ? race.gap : "–"), h("span", "from first to last"))),
      h("div",
        h("ul.l1-lanes", { "aria-label": "Average matches a throw" }, race.runners.map(lane)),
        h("div.l1-lane", { "aria-hidden": true },
          h("small", "Average matches a throw"),
          h("div.l1-track.l1-axis", marks.map((tick) => h("small", { style: place(tick) }, tick))))),
      h("div.fk-row.fk-center",
        button(throws ? "New 10-throw race" : "Start a 10-throw race", () => ui.act("sprint"), { kind: shouldGoOn ? null : "primary", "data-autofocus": true }),
        button(canGoOn ? `Keep going to ${number(throws * 10)}` : "Keep going", () => ui.act("go_on"), { kind: shouldGoOn ? "primary" : null, disabled: !canGoOn })),
      h("p.fk-muted.fk-small.l1-table", nextStep(race), throws > 0 && " A ★ is a short race won."));
  };
}
