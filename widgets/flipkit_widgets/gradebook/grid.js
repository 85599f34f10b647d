// Students by lessons. A name opens that student, and a heading opens the lesson's report.
import { h } from "../kit/kit.js";
import { whoseWork } from "./names.js";

/** @import {Term} from "./gradebook.js" */
/** @typedef {{lesson: number, short: string, heading: string, outOf: number, isCheck: boolean, isCounted: boolean}} Column */
/** @typedef {{right: number | null, tried: number, outOf: number} | null} Cell */
/** @typedef {{key: string, name: string, isMember: boolean, isAnswered: boolean, work: string[]}} Signature */
/**
 * @typedef {object} Line
 * @property {string} key
 * @property {string} name
 * @property {boolean} isListed
 * @property {boolean} isInDoubt
 * @property {string[]} mightBe
 * @property {string} note
 * @property {Cell[]} cells
 * @property {[number, number]} total
 * @property {[number, number]} practice
 * @property {Signature[]} signatures
 */

/**
 * Gives the function that draws it.
 * @param {Ui} ui
 */
export function grid(ui) {
  let opened = "";

  /** @param {Column} column */
  function heading({ lesson, short, heading, outOf, isCheck, isCounted }) {
    const onclick = async () => {
      await ui.act("choose", { lesson });
      ui.el.querySelector(".gb-report")?.scrollIntoView({ block: "nearest" });
    };
    return h(
      "th",
      { scope: "col", key: lesson },
      h(
        "button",
        { type: "button", title: heading, onclick },
        h("span", short),
        h("small", isCheck || isCounted ? `of ${outOf}` : "not counted"),
      ),
    );
  }

  /**
   * @param {Line} line
   * @param {Term} term
   */
  function row(line, term) {
    const { key, name, note, cells, total, practice, signatures } = line;
    const isOpen = opened === key;
    const onclick = () => {
      opened = isOpen ? "" : key;
    };
    const aside = line.isListed ? signatures.length === 0 && "Nothing yet" : false;
    return [
      h(
        "tr",
        { key },
        h(
          "th",
          { scope: "row" },
          h(
            "button",
            { type: "button", "aria-expanded": isOpen, onclick },
            h("span", name),
            (note || aside) && h("small", { title: note }, note || aside),
          ),
        ),
        cells.map((each, place) => cell(each, term.columns[place])),
        h("td.gb-sum", share(...total)),
        h("td", share(...practice)),
      ),
      isOpen &&
        h(
          "tr.gb-opened",
          { key: `${key} opened` },
          h("td", { colspan: cells.length + 3 }, whoseWork(ui, line, term)),
        ),
    ];
  }

  return (/** @type {Term} */ term) => [
    h(
      "div.fk-scroll.gb-grid",
      { tabindex: 0, role: "group", "aria-label": "Marks for the term" },
      h(
        "table.fk-table",
        h(
          "thead",
          h(
            "tr",
            h("th", { scope: "col" }, "Student"),
            term.columns.map(heading),
            h("th.gb-sum", { scope: "col" }, "Total"),
            h("th", { scope: "col" }, "Practice", h("small", "right first time")),
          ),
        ),
        h(
          "tbody",
          term.lines.flatMap((line) => row(line, term)),
        ),
      ),
    ),
    term.columns.length > 0 &&
      h(
        "p.fk-small.fk-muted",
        "Press a name to match it with another, or a lesson for its report. The total has the lessons, and a missing one earns nothing. Practice and the checks are no part of it.",
      ),
  ];
}

/**
 * @param {Cell} score
 * @param {Column} column
 */
function cell(score, { outOf: usual, isCheck, isCounted }) {
  if (!score) return isCheck || isCounted ? h("td.gb-missing", "missing") : h("td", "–");
  const { right, tried, outOf } = score;
  const untried = tried < outOf && h("small", `${outOf - tried} not tried`);
  if (right === null || !outOf) return h("td", "done", untried);
  const mark = outOf === usual ? right : `${right} of ${outOf}`;
  return h("td", { class: { "gb-full": right === outOf } }, h("b", mark), untried);
}

/**
 * @param {number} part
 * @param {number} whole
 */
const share = (part, whole) => (whole ? [h("b", part), ` of ${whole}`] : "–");
