// A class's check, before and after. Its words and figures come from before_after/report.py.
import { callout, h, table } from "../../kit/kit.js";
import "./check_report.css";

/** @typedef {{right: string, tempted: number} | null} Form */
/** @typedef {{text: string, value: number, low: number, high: number} | null} Change */
/** @typedef {{misconception: string, lesson: string, before: Form, after: Form, change: Change}} Row */
/** @typedef {{who: string, hidden?: string, advice: string, page: string | null, rows: Row[], notes: string[]}} Report */

/**
 * @param {Ui} ui
 * @param {Report} report
 */
export function checkReport(ui, { who, hidden, advice, page, rows, notes }) {
  if (hidden) return [h("p", who), callout("info", hidden)];
  /** @type {[string, (row: Row) => unknown][]} */
  const all = [
    ["Right before", (row) => row.before && form(row.before)],
    ["Right after", (row) => row.after && form(row.after)],
    ["Change in the share who were right", (row) => row.change && change(row.change)],
  ];
  const columns = all.filter(([, cell]) => rows.some(cell));
  return [
    h("p", who),
    callout("info", advice, " ", page && h("a", { href: ui.link(page) }, "Open the next lesson")),
    h(
      "div.ck-table",
      table({
        caption: "Each misconception, in teaching order",
        head: ["Misconception", ...columns.map(([head]) => head)],
        rows: rows.map((row) => [
          [row.misconception, h("small.fk-muted", row.lesson)],
          ...columns.map(([, cell]) => cell(row) || "–"),
        ]),
      }),
    ),
    notes.map((note) => h("p.fk-small.fk-muted", note)),
  ];
}

/** @param {NonNullable<Form>} tally */
const form = ({ right, tempted }) => [right, h("small.fk-muted", `${tempted} fell for it`)];

/**
 * The interval, on a line that runs from −100 to +100 points.
 * @param {NonNullable<Change>} estimate
 */
function change({ text, value, low, high }) {
  const at = (/** @type {number} */ points) => `${50 + points / 2}%`;
  return [
    text,
    h(
      "div.ck-line",
      { "aria-hidden": true, class: { "ck-up": low > 0, "ck-down": high < 0 } },
      h("i", { style: { left: at(low), right: at(-high) } }),
      h("b", { style: { left: at(value) } }),
    ),
  ];
}
