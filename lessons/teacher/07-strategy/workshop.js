import { button, countOf, field, gap, h, number, scale } from "flipkit_widgets/kit/kit.js";
import "./lesson07.css";

const SLOWEST = 600; // the far end of the ladder
const same = (a, b) => Object.keys(a).every((name) => a[name] === b[name]);

function ladder({ tries, perfect, max, medals }) {
  // The scale is stretched near perfect play, where the last few turns are hardest to save.
  const along = scale([SLOWEST, perfect], [0, 1], (turns) => Math.log(1 + turns - perfect));
  const at = (turns) => ({ "--at": along(Math.min(turns, SLOWEST)) });
  const last = tries.at(-1);
  return h("div.l7-ladder", { "aria-hidden": true },
    [["Max", Math.round(max)], ...medals, ["Best", perfect]].map(([name, turns]) =>
      h("span.l7-mark", { style: at(turns), class: `l7-${name}` }, h("b", number(turns)), name)),
    tries.map(({ turns }) => h("i.l7-trace", { style: at(turns) })),
    h("b.l7-you", { style: at(last?.turns ?? max) }, "You"));
}

export default function (ui) {
  const { menus, tries } = ui.get("view");
  let choices = tries.at(-1)?.choices ?? Object.fromEntries(menus.map(([name, , options]) => [name, options[0][0]]));
  ui.on("change:view", (view) => ui.busy || view.isScoring || (choices = view.tries.at(-1)?.choices ?? choices));
  const score = (changes) => ui.act("score", { choices: (choices = { ...choices, ...changes }) });

  return () => {
    const bench = ui.get("view");
    const { tries, medals, toGo, best, isScoring } = bench;
    const [last, before] = [tries.at(-1), tries.at(-2)];
    const record = tries.find(({ turns }) => turns === best);
    const change = before ? last.turns - before.turns : null;
    const apart = before && gap(last.turns, before.turns, 1);
    const medal = last && medals.findLast(([, under]) => last.turns < under)?.[0];
    const moved = change === null ? "" : apart !== "0.0" ? `: ${apart} ${change < 0 ? "faster" : "slower"} than before` : ": no change";
    return h("div.fk-stack",
      h("div.fk-grid.fk-well.l7-menus", menus.map(([name, label, options]) =>
        field(label, h("select", { value: choices[name], onchange: (event) => score({ [name]: event.target.value }) },
          options.map(([value, words]) => h("option", { value }, words)))))),
      h("div.fk-felt.fk-stack", { "aria-busy": isScoring },
        h("div.fk-row.fk-spread",
          h("div.fk-stat.l7-score", h("strong", number(last?.turns ?? bench.max, 1)), h("span", last ? `turns on average${moved}` : "turns on average, with Max's settings. Change one.")),
          isScoring ? h("progress.l7-working", { "aria-label": "Scoring" }) : medal && h("span.l7-medal", { key: medal, class: `l7-${medal}` }, `★ ${medal}`)),
        ladder(bench),
        last && h("p", h("strong", "Costliest habit. "), last.habit)),
      h("div.fk-row.fk-spread",
        h("span.fk-muted.fk-small", toGo ? `Try ${toGo} more.` : `${countOf(tries.length, "strategy", "strategies")} tried.`, ` For gold, get under ${medals.at(-1)[1]}.`),
        record && button(`Back to my best (${number(best, 1)})`, () => score(record.choices), { kind: "quiet", disabled: same(record.choices, choices) })));
  };
}
