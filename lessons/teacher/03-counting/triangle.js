import { button, countOf as count, h } from "flipkit_widgets/kit/kit.js";
import { echoer } from "flipkit_widgets/lessons/steps/frame.js";
import { headsIn, legend, piled, strip } from "./strips.js";

export default function (ui) {
  const echo = echoer(ui);
  let guess = "";
  let picked = null; // a pile of the latest row

  async function add(event) {
    event.preventDefault();
    const asked = ui.get("view").asked;
    await ui.act("add", { guess });
    if (!ui.get("view").hint) [guess, picked] = ["", asked];
  }

  /** Piles sit under their numbers in the triangle, so a row of fewer is centred. */
  function stage(outcomes, coins, columns) {
    const centred = (places, outcome, size) => [places.get(outcome)[0] + (columns - size - 1) / 2, places.get(outcome)[1]];
    const byLastCoin = (list) => list.toSorted((a, b) => [...a].reverse().join("").localeCompare([...b].reverse().join("")));
    const now = piled(byLastCoin(outcomes));
    const before = piled(byLastCoin([...new Set(outcomes.map((each) => each.slice(0, -1)))]));
    const rowsFor = (places) => Math.max(8, ...[...places.values()].map(([, y]) => y + 1));
    return h("div.l3-stage.l3-growing", { role: "img", "aria-label": `The ${outcomes.length} outcomes of ${count(coins, "coin")}, in piles`, style: { "--rows": rowsFor(now), "--dots": coins } },
      outcomes.map((outcome) => {
        const [x, y] = centred(before, outcome.slice(0, -1), coins - 1);
        return strip(outcome, centred(now, outcome, coins), {
          class: { "l3-chosen": headsIn(outcome) === picked },
          style: { "--from-x": x, "--from-y": y / rowsFor(before) },
        });
      }));
  }

  function explain(rows) {
    const coins = rows.length;
    if (picked === null || coins === 1) return `${count(coins, "coin")}: ${2 ** coins} ways in all.${coins > 1 ? " Pick a number in the last row to see where it came from." : ""}`;
    const parts = [[picked - 1, "head"], [picked, "tail"]].filter(([heads]) => rows.at(-2)[heads]);
    return `${count(rows.at(-1)[picked], "way")} to get ${count(picked, "head")}: ${parts.map(([heads, side]) => `${rows.at(-2)[heads]} that had ${count(heads, "head")} and gained a ${side}`).join(", plus ")}.`;
  }

  return () => {
    const { rows, asked, most, hint } = ui.get("view");
    const coins = rows.length;
    const cell = (ways, heads, row) => row < coins
      ? h("span", { class: { "l3-parent": picked !== null && row === coins - 1 && [picked - 1, picked].includes(heads) } }, ways)
      : h("button", { type: "button", "aria-label": `${count(heads, "head")}: ${count(ways, "way")}`, "aria-pressed": heads === picked, onclick: () => (picked = heads === picked ? null : heads) }, ways);
    return h("div.fk-stack",
      h("div.l3-both",
        h("div.fk-felt.fk-stack.l3-table", { style: { "--columns": Math.max(4, coins + 1) } },
          legend(),
          stage(ui.get("view").outcomes, coins, Math.max(4, coins + 1)),
          h("div.l3-labels", { "aria-hidden": true }, rows.at(-1).map((_, heads) => h("span", `${heads} H`)))),
        h("div.l3-triangle", { role: "group", "aria-label": "Pile sizes, with a row for each number of coins" },
          rows.map((row, index) => h("div", row.map((ways, heads) => cell(ways, heads, index + 1)))),
          asked !== null && h("div.l3-coming", { "aria-hidden": true }, Array.from({ length: coins + 2 }, (_, heads) => h("span", heads === asked ? "?" : ""))))),
      h("p.l3-story", { "aria-live": "polite" }, explain(rows)),
      h("form.fk-row.fk-center", { onsubmit: add },
        asked !== null && h("label.fk-row.fk-center", h("strong", `With ${coins + 1} coins, how many ways give ${asked} heads?`),
          h("input.l3-guess", { type: "text", maxlength: 80, autocomplete: "off", value: guess, oninput: (event) => echo.type((guess = event.target.value)) })),
        button("Add a coin", null, { kind: "primary", type: "submit", disabled: coins === most, "data-autofocus": true }),
        button("Go back", () => ((picked = null), ui.act("remove")), { kind: "quiet", disabled: coins === 1 })),
      asked !== null && h("div.fk-row.fk-center", echo.line(guess, hint && hint === ui.get("echo").says)),
      hint && h("p.fk-callout", { class: ui.get("view").isUnclear ? "fk-info" : "fk-warn" }, hint));
  };
}
