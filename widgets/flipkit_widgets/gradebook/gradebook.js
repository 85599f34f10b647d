// The gradebook's page. See _gradebook.py.
import { button, callout, countOf, field, h, upload, uploadButton } from "../kit/kit.js";
import { grid } from "./grid.js";
import { questions } from "./names.js";
import { report } from "./report.js";
import "./gradebook.css";

/** @import {Column, Line} from "./grid.js" */
/**
 * @typedef {object} Term
 * @property {Column[]} columns
 * @property {Line[]} lines
 * @property {Record<string, string>} likely
 * @property {{students: number, notes: string[]}} roster
 * @property {boolean} isLive
 * @property {boolean} isLoading
 * @property {boolean} isEmpty Whether this browser keeps nothing for it.
 * @property {boolean} canUndo
 * @property {string} home
 * @property {number} unkept
 * @property {string[]} problems
 */

/** @type {Record<string, string>} */
const NO_CLASS = {
  binder:
    "Binder has no live class, so marks come from files. It forgets this page when you leave: press Save a copy, and drop that file here next time.",
  site: "This site has no live class, so marks come from files.",
};
const ELSEWHERE =
  "A class that you open on the Class page needs no hand-ins: its gradebook is in the teacher's view.";

/** @param {Ui} ui */
export default function (ui) {
  let isOver = false;
  /** @type {string | null} The names being typed, while that box is open. */
  let pasted = null;
  const marks = grid(ui);

  /** @param {DragEvent} event */
  function ondragover(event) {
    isOver = event.dataTransfer?.types.includes("Files") ?? false;
    if (isOver) event.preventDefault();
  }

  function ondragleave() {
    isOver = false;
  }

  /** @param {DragEvent} event */
  function ondrop(event) {
    isOver = false;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    upload(ui, "add", event.dataTransfer.files);
  }

  /** @param {Term} term */
  const handIns = ({ isLive, home }) =>
    h(
      "div.gb-source.gb-files",
      h("h4", "Mark hand-ins"),
      h(
        "p.fk-small",
        isLive && "Your class needs none. For work that was done elsewhere, drop ",
        !isLive && "Drop ",
        "hand-ins, saved notebooks, files from Save my work, or a zip of them.",
      ),
      uploadButton(ui, {
        label: "Choose files",
        action: "add",
        multiple: true,
        accept: ".json,.ipynb,.zip,.txt",
        args: {},
      }),
      !isLive && h("p.fk-small.fk-muted", NO_CLASS[home] ?? ELSEWHERE),
    );

  /** @param {Term} term */
  const roster = ({ roster: { students, notes } }) =>
    h(
      "div.gb-source.gb-roster",
      h("h4", students ? `Roster: ${countOf(students, "student")}` : "Roster"),
      h(
        "p.fk-small",
        students
          ? notes.join(" ") || "Another one replaces it, and your matches are kept."
          : "To see who is missing, add your class list from Google Classroom, Canvas or a spreadsheet.",
      ),
      h(
        "div.fk-row",
        uploadButton(ui, {
          label: students ? "Replace the roster" : "Choose a roster",
          action: "add_roster",
          multiple: false,
          accept: ".csv,.tsv,.txt,.xlsx",
          args: {},
        }),
        students
          ? button("Remove it", () => ui.act("remove_roster"), { kind: "quiet", key: "remove" })
          : button("Paste names", togglePasting, {
              kind: "quiet",
              "aria-expanded": pasted !== null,
            }),
      ),
      pasted !== null && !students && pasteBox(),
    );

  function togglePasting() {
    pasted = pasted === null ? "" : null;
  }

  function pasteBox() {
    const oninput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => {
      pasted = target.value;
    };
    const use = async () => {
      if (await ui.act("add_roster", { text: pasted })) pasted = null;
    };
    const ref = (/** @type {HTMLElement} */ box) => box.focus();
    return [
      field("One student on each line", h("textarea", { rows: 5, value: pasted, oninput, ref })),
      button("Use these names", use, { kind: "primary", disabled: !pasted?.trim() }),
    ];
  }

  /** @param {Term} term */
  function sources(term) {
    const both = h("div.fk-grid", { class: { "gb-over": isOver } }, handIns(term), roster(term));
    if (!term.isLive) return both;
    const listed = term.roster.students;
    const summary = listed ? `Roster of ${listed}, and other work` : "Add a roster, or other work";
    return h("details", h("summary", summary), both);
  }

  /** @param {Term} term */
  function news({ canUndo, unkept, problems }) {
    /** @type {{said?: string, refused?: [string, string][]}} */
    const { said, refused = [] } = ui.get("_news");
    const reasons = [...refused.map(([name, why]) => `${name}: ${why}`), ...problems];
    return [
      h(
        "div.fk-row.gb-news",
        h("p", { role: "status" }, said || (ui.busy && "Working…")),
        canUndo && button("Undo", () => ui.act("undo"), { kind: "quiet" }),
        said && ui.busy && h("span.fk-muted", "Working…"),
      ),
      reasons.length > 0 &&
        callout(
          "warn",
          h("strong", "Left out:"),
          h(
            "ul",
            reasons.map((reason) => h("li", reason)),
          ),
        ),
      unkept > 0 &&
        callout(
          "warn",
          `This browser has no room to keep ${countOf(unkept, "hand-in")} past a reload. Press Save a copy, and drop that file here next time.`,
        ),
    ];
  }

  /**
   * @param {string} label
   * @param {string} form
   * @param {object} [props]
   */
  const exporter = (label, form, props) => button(label, () => ui.act("export", { form }), props);

  /** @param {Term} term */
  const exports = ({ columns }) =>
    h(
      "div.fk-row",
      { role: "group", "aria-label": "Download the gradebook" },
      exporter("Download xlsx", "xlsx", { kind: "primary" }),
      exporter("CSV", "csv"),
      columns.some((each) => each.isCounted) && exporter("CSV for Canvas", "canvas"),
    );

  /** @param {Term} term */
  const keeping = ({ isEmpty, isLive }) =>
    h(
      "div.fk-row.fk-spread.gb-keeping",
      h(
        "p.fk-small.fk-muted",
        "Answers are marked afresh, and no student's code is run. Files and the roster are kept in this browser only, so clear them on a computer that students use.",
        isLive && " No mark is stored with the class.",
      ),
      !isEmpty &&
        h(
          "div.fk-row",
          exporter("Save a copy", "copy", { kind: "quiet" }),
          button("Clear", () => ui.act("clear"), { kind: "quiet" }),
        ),
    );

  /** @param {Term} term */
  function waiting({ isLive, columns, home }) {
    const hub = home === "hub" && " On a hub, that is once you have agreed to share their answers.";
    return isLive && !columns.length && callout("info", "Marks appear here as students work.", hub);
  }

  return () => {
    /** @type {Term} */
    const term = ui.get("_term");
    if (term.isLoading)
      return h("section.fk-card.fk-stack.gb-book", h("h3", "Gradebook"), h("p", "Marking…"));
    return h(
      "section.fk-card.fk-stack.gb-book",
      { ondragover, ondragleave, ondrop },
      h("div.fk-row.fk-spread", h("h3", "Gradebook"), term.columns.length > 0 && exports(term)),
      sources(term),
      news(term),
      waiting(term),
      questions(ui, term),
      term.lines.length > 0 && marks(term),
      report(ui, term.columns),
      keeping(term),
    );
  };
}
