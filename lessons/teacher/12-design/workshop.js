import { button, h, table } from "flipkit_widgets/kit/kit.js";
import "./lesson12.css";

const along = (share) => `${100 * share}%`;
const nameOf = ({ number }) => (number ? `Test ${number}` : "Standard");

function gauge({ title, aim, low, high, scale }, now, before) {
  const verdict = now && `${now.met ? "✓ Met" : "✗ Missed"}${now.close ? ", close call" : ""}`;
  return h("li.l12-gauge",
    h("div.fk-row.fk-spread", h("b", title), now && h("span.fk-chip", { class: now.met ? "fk-good" : "fk-warn" }, verdict)),
    h("div.l12-track", { "aria-hidden": true },
      h("span.l12-zone", { style: { left: along(low / scale), width: along((high - low) / scale) } }),
      before && h("i.l12-before", { style: { left: along(before.at[0]) } }),
      now && h("span.l12-doubt", { style: { left: along(now.at[1]), width: along(now.at[2] - now.at[1]) } }),
      now && h("i.l12-after", { style: { left: along(now.at[0]) } })),
    h("div.l12-figures", h("small", aim), h("span", before && `${before.text} → `, h("b", now?.text ?? "?"))));
}

function diary(goals, entries, games) {
  const row = (entry) => [
    [nameOf(entry), h("small", entry.changes.join("; ") || (entry.number ? "No change: just new luck" : ""), entry.games < games && ` (only ${entry.games} games)`)],
    ...entry.readings.map((reading) => (reading ? `${reading.met ? "✓" : "✗"} ${reading.text}` : "–")),
  ];
  return h("div.l12-diary", table({ caption: "Your design diary", head: ["What changed", ...goals.map(({ title }) => title)], rows: entries.toReversed().map(row) }));
}

function nextStep({ diary: entries, untested, testsToGo }) {
  if (untested.length) return `Not tested yet. ${untested.join("; ")}.${untested.length > 2 ? " That is a lot at once!" : ""}`;
  if (entries.length > 1 && entries.at(-1).readings.every((reading) => reading?.met)) return "All four goals met! Was it luck? Test the same rules again.";
  return testsToGo ? "Change one rule, and test again." : "Keep going, or take this design to the next step.";
}

export default function (ui) {
  return () => {
    const view = ui.get("view");
    const { goals, running } = view;
    const isRunning = "done" in running;
    const [now, before] = isRunning ? [running, view.diary.at(-1)] : [view.diary.at(-1), view.diary.at(-2)];
    return h("div.fk-stack",
      h("div.l12-bench",
        ui.child(view.child),
        h("div.fk-well.fk-stack.l12-panel",
          h("div.fk-row", isRunning
            ? [h("progress", { value: running.done, "aria-label": "Games played" }), button("Stop", () => ui.act("stop"), { "data-autofocus": true })]
            : button(`Test it: ${view.games} games`, () => ui.act("test"), { kind: "primary", "data-autofocus": true })),
          h("p.fk-small.l12-next", isRunning ? `Four bots are playing ${running.number ? "your game" : "the standard game first"}…` : nextStep(view)),
          h("ul.l12-gauges", goals.map((goal, index) => gauge(goal, now?.readings[index], before?.readings[index]))),
          h("p.fk-small.fk-muted",
            now && `${before ? `○ ${nameOf(before)}, ` : ""}● ${nameOf(now)}. The thin line shows roughly how far off luck may have put it. `,
            `Aim for the shaded part. A move takes ${view.pace} seconds, and the deck is assumed.`))),
      view.diary.length > 0 && diary(goals, view.diary, view.games));
  };
}
