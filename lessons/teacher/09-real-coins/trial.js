import { button, countOf, h, number, plural, scale, ticks, xAxis } from "flipkit_widgets/kit/kit.js";
import { stats } from "flipkit_widgets/lessons/parts/stat.js";
import "./lesson09.css";

const [FLOOR, TALLEST] = [178, 138];

function pile({ name, hits, flips, results }, isFar) {
  const [half, spread] = [flips / 2, Math.sqrt(flips) / 2];
  const gap = Math.abs(hits - half);
  const reach = Math.max(Math.min(4 * spread, half), gap) * 1.12;
  const x = scale([half - reach, half + reach], [5, 395]);
  const heights = new Map();
  const dots = results.map((heads) => {
    const column = Math.round(x(heads) / 5);
    heights.set(column, (heights.get(column) ?? 0) + 1);
    return [heads, heights.get(column)];
  });
  const radius = results.length > 200 ? 2.2 : 4;
  const rise = Math.min(2 * radius, TALLEST / Math.max(1, ...heights.values()));
  const [low, high] = [x(half - gap), x(half + gap)];
  const isRight = hits >= half;
  const isClear = (heads) => Math.abs(x(heads) - x(half)) > 48; // of the label "half"
  const values = [half, ...ticks(Math.max(0, half - 0.9 * reach), Math.min(flips, half + 0.9 * reach), 6, 1).filter(isClear)];
  return h("svg.fk-plot.l9-pile", { viewBox: "0 0 400 216", role: "img", "aria-label": `The real result, ${number(hits)}, beside ${countOf(results.length, "result")} from a fair coin` },
    h("path.l9-tails", { d: `M0 26H${low}V${FLOOR}H0zM400 26H${high}V${FLOOR}H400z` }),
    xAxis(x, { values, format: (heads) => (heads === half ? "half" : number(heads)), across: [0, 400], at: FLOOR, title: "Shaded: at least as far from half, either way" }),
    h("path.l9-real", { d: `M${x(hits)} 20V${FLOOR}` }),
    dots.map(([heads, height], index) =>
      h("circle", { key: `${name} ${index}`, class: { "l9-far": isFar(heads) }, cx: x(heads), cy: FLOOR - radius - rise * (height - 1), r: radius, style: { "--index": index % 100 } })),
    h("text.l9-flag", { x: x(hits), y: 14, style: { textAnchor: Math.abs(x(hits) - 200) < 130 ? "middle" : isRight ? "end" : "start" } }, `${name}: ${number(hits)}`));
}

function verdict({ p, significant }) {
  return h("div.l9-verdict", { key: p },
    h("strong", significant ? "Hard to blame on luck" : "Luck could do this"),
    h("span", `Exact p-value: ${p}`));
}

export default function (ui) {
  return () => {
    const trial = ui.get("view");
    const { name, names, story, outcome, hits, flips, results, full, verdicts, toHear } = trial;
    const isFar = (heads) => Math.abs(2 * heads - flips) >= Math.abs(2 * hits - flips);
    const repeat = (label, times, isNext) => button(label, () => ui.act("repeat", { times }), { kind: isNext ? "primary" : null });
    return h("div.fk-stack",
      h("div.fk-row.l9-cases", { role: "group", "aria-label": "Cases" }, names.map((each, index) =>
        button([each, verdicts[each] && " ✓"], () => ui.act("hear", { case: index }), { "aria-pressed": each === name, "data-autofocus": each === name }))),
      h("p", story, " ", h("strong", `${number(hits)} of ${countOf(flips, "flip")} ${outcome}.`)),
      h("div.fk-felt.fk-stack",
        stats([number(results.length), `${plural(results.length, "repeat")} with a fair coin`], [number(results.filter(isFar).length), "at least as far from half"]),
        pile(trial, isFar),
        verdicts[name] ? verdict(verdicts[name]) : h("div.fk-row.fk-center",
          repeat("Repeat once", 1, results.length < 3), repeat("20 times", 20), repeat(`Up to ${number(full)}`, full, results.length >= 3))),
      h("p.fk-muted.fk-small", toHear.length ? `To go on, get a verdict for: ${toHear.join(" and ")}.` : "Hear the other cases too, if you haven't yet."));
  };
}
