import { button, h, number, percent } from "flipkit_widgets/kit/kit.js";
import { captioned, card, disc } from "flipkit_widgets/lessons/parts/flipd.js";
import "./lesson10.css";

const WAYS = ["plays", "too high"];
const sum = (counts) => counts.reduce((total, each) => total + each, 0);
const rowOf = (counts, row) => counts.slice(2 * row, 2 * row + 2);

function twoWay(caption, counts, cell) {
  return h("table.l10-two-way",
    h("caption", caption),
    h("thead", h("tr", h("td"), WAYS.map((way) => h("th", { scope: "col" }, `2nd ${way}`)), h("th", { scope: "col" }, "Total"))),
    h("tbody", WAYS.map((way, row) =>
      h("tr",
        h("th", { scope: "row" }, `1st ${way}`),
        rowOf(counts, row).map((n, column) => h("td", cell(n, row, column))),
        h("td.l10-total", number(sum(rowOf(counts, row))))))));
}

/** Each row of the table as a bar, so that the two can be compared at a glance. */
function shares(counts) {
  return h("div.l10-shares",
    h("small", "How often the 2nd card played…"),
    ["after one that played", "after one that was too high"].map((words, row) => {
      const [plays, tooHigh] = rowOf(counts, row);
      const share = plays / (plays + tooHigh);
      return h("div",
        h("div.fk-row.fk-spread", h("span", words), h("b", percent(share, 0))),
        h("div.l10-meter", h("i", { style: { width: `${100 * (share || 0)}%` } })));
    }));
}

function byHand(ui, { tables: [counts], goal, top, last }) {
  const [deck, deals] = [ui.get("view").deck, sum(counts)];
  const cell = (n, row, column) =>
    h("button.l10-cell", { type: "button", "aria-label": `First ${WAYS[row]}, second ${WAYS[column]}: ${n}. Add one`, onclick: () => ui.act("record", { cell: 2 * row + column }) },
      h("b", { key: n }, n), h("small", "+1"));
  return h("div.fk-stack",
    h("div.fk-grid.l10-beside",
      h("div.fk-felt.fk-row.fk-center.l10-spots",
        captioned("The Disc", disc(deck, [top], { size: "3.2rem" })),
        ["1st", "2nd"].map((name, place) => captioned(name, card(deck, last?.[place], { key: last ? deals : "back", turn: Boolean(last), size: "3.6rem" })))),
      twoWay(deals < goal ? `${deals} of ${goal} deals` : `${deals} deals`, counts, cell)),
    shares(counts),
    h("div.fk-row",
      button("No cards? Deal for me", () => ui.act("record")),
      button("Undo", () => ui.act("undo"), { kind: "quiet", disabled: !deals })));
}

function byComputer(ui, { tables, goal }) {
  const captions = ["The 1st card stays out", "The 1st card is shuffled back in"];
  return h("div.fk-stack",
    h("div.fk-grid", tables.map((counts, which) =>
      h("div.fk-well.fk-stack", twoWay(captions[which], counts, (n) => number(n)), shares(counts)))),
    h("div.fk-row.fk-center",
      [10, goal, 10_000].map((deals) => button(`Deal ${number(deals)}`, () => ui.act("simulate", { deals }), { kind: deals === goal ? "primary" : null }))));
}

export default function (ui) {
  return () => (ui.get("view").real ? byHand : byComputer)(ui, ui.get("view"));
}
