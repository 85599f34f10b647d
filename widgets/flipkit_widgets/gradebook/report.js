// One lesson at a closer look, or the check: who is missing, the mistakes, and what they wrote.
import { button, callout, h, number, table, toggle } from "../kit/kit.js";
import { checkReport } from "../lessons/parts/check_report.js";

/** @import {Column} from "./grid.js" */
/** @typedef {{mistake: string, exercise: string, students: number}} Mistake */
/**
 * @typedef {object} Student
 * @property {string} name
 * @property {string} note
 * @property {number} right
 * @property {number} outOf
 * @property {number} firstTime
 * @property {string} code
 * @property {[number, number]} practice
 * @property {string[]} practiceMistakes
 * @property {[string, string][]} writing
 */

/**
 * @param {Ui} ui
 * @param {Column[]} columns
 */
export function report(ui, columns) {
  const { lesson, missing, check, mistakes, students } = ui.get("_report");
  const column = columns.find((each) => each.lesson === lesson);
  if (!column) return null;
  const chip = (/** @type {Column} */ each) =>
    h(
      "button.fk-chip",
      {
        type: "button",
        key: each.lesson,
        "aria-pressed": each === column,
        onclick: () => ui.act("choose", { lesson: each.lesson }),
      },
      each.short,
    );
  const absent =
    missing.length > 0 &&
    h("p", h("strong", `Missing from ${column.short} (${missing.length}): `), missing.join(", "));
  return h(
    "section.fk-stack.gb-report",
    columns.length > 1 &&
      h("div.fk-row", { role: "group", "aria-label": "Report on" }, columns.map(chip)),
    column.isCheck ? check && onCheck(ui, check, absent) : onLesson(ui, column, students, absent),
    !column.isCheck && [commonest(mistakes, students.length), details(column, students)],
  );
}

/**
 * @param {Ui} ui
 * @param {import("../lessons/parts/check_report.js").Report & {title: string}} check
 * @param {unknown} absent
 */
const onCheck = (ui, check, absent) => [
  h(
    "div.fk-row.fk-spread",
    h("h4", check.title),
    !check.hidden &&
      h(
        "div.fk-row",
        button("Download this table (CSV)", () => ui.act("save_check", { by_student: false })),
        button("Download scores (CSV)", () => ui.act("save_check", { by_student: true })),
      ),
  ),
  absent,
  checkReport(ui, check),
];

/**
 * @param {Ui} ui
 * @param {Column} column
 * @param {Student[]} students
 * @param {unknown} absent
 */
function onLesson(ui, { lesson, heading, outOf, isCounted }, students, absent) {
  /** @param {"right" | "firstTime"} figure */
  const average = (figure) =>
    number(students.reduce((sum, student) => sum + student[figure], 0) / students.length, 1);
  const stats = [
    [students.length, students.length === 1 ? "has begun it" : "have begun it"],
    [average("right"), `average mark, of ${outOf}`],
    [average("firstTime"), "right first time, on average"],
  ];
  const count = (/** @type {boolean} */ isOn) => ui.act("count", { lesson, is_counted: isOn });
  return [
    h(
      "div.fk-row.fk-spread",
      h("h4", heading),
      h(
        "div.fk-row.gb-stats",
        toggle("Count in the total", isCounted, count),
        button("Download marks (CSV)", () => ui.act("save_marks", { lesson })),
      ),
    ),
    h(
      "div.fk-row.gb-stats",
      stats.map(([value, label]) => h("div.fk-stat", h("strong", value), h("span", label))),
    ),
    absent,
  ];
}

/**
 * @param {Mistake[]} mistakes
 * @param {number} everyone
 */
function commonest(mistakes, everyone) {
  if (!mistakes.length) return h("p", "No mistakes were made.");
  return table({
    caption: "Commonest mistakes, including those put right later",
    head: ["Mistake", "Exercise", "Students"],
    rows: mistakes.map((each) => [each.mistake, each.exercise, `${each.students} of ${everyone}`]),
  });
}

/**
 * @param {Column} column
 * @param {Student[]} students
 */
function details({ lesson, outOf }, students) {
  /**
   * @param {string} summary
   * @param {string} caption
   * @param {string[]} head
   * @param {(student: Student) => unknown[]} cells
   */
  const folded = (summary, caption, head, cells) =>
    h(
      "details",
      { key: `${lesson} ${summary}` },
      h("summary", summary),
      table({
        caption,
        head: ["Name", ...head],
        rows: students.map((each) => [each.name, ...cells(each)]),
      }),
    );
  const notes = [...new Set(students.map(({ note }) => note))].filter(Boolean);
  const who = (/** @type {string} */ note) =>
    students.filter((each) => each.note === note).map(({ name }) => name);
  return [
    notes.map((note) => callout("warn", `${who(note).join(", ")}: ${note}`)),
    h(
      "div",
      folded(
        "First tries and code",
        "Marks",
        [`Mark, of ${outOf}`, "Right first time", "Code (self-reported)"],
        (each) => [
          each.outOf === outOf ? each.right : `${each.right} of ${each.outOf}`,
          each.firstTime,
          each.code,
        ],
      ),
      students.some(({ practice: [tried] }) => tried > 0) &&
        folded(
          "Practice",
          "Practice, which is not part of the mark",
          ["Tried", "Right first time", "Usual mistakes"],
          (each) => [...each.practice, each.practiceMistakes.join("; ") || "–"],
        ),
      students[0].writing.map(([question], place) =>
        folded(question, "What they wrote", ["Answer"], (each) => [each.writing[place][1] || "–"]),
      ),
    ),
  ];
}
