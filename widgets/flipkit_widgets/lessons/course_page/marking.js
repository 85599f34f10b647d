import { button, callout, h, number, table, upload, uploadButton } from "../../kit/kit.js";
import { checkReport } from "../parts/check_report.js";
import "./course.css";

export default function (ui) {
  let isOver = false;
  const dropZone = {
    ondragover: (event) => (event.preventDefault(), (isOver = true)),
    ondragleave: () => (isOver = false),
    ondrop: (event) => (event.preventDefault(), (isOver = false), upload(ui, "add", event.dataTransfer.files)),
  };

  function report({ lesson, title, outOf, mistakes, students }) {
    const average = (field) => number(students.reduce((sum, student) => sum + student[field], 0) / students.length, 1);
    const stat = (value, label) => h("div.fk-stat", h("strong", value), h("span", label));
    return h("section.fk-stack.co-report", { key: lesson },
      h("div.fk-row.fk-spread", h("h4", title), button("Download marks (CSV)", () => ui.act("save_marks", { lesson }), { kind: "primary" })),
      h("div.fk-row.co-stats", stat(students.length, "handed in"), stat(average("right"), `average mark, of ${outOf}`), stat(average("firstTime"), "right first time, on average")),
      mistakes.length
        ? table({
            caption: "Commonest mistakes, including those put right later",
            head: ["Mistake", "Exercise", "Students"],
            rows: mistakes.map((each) => [each.mistake, each.exercise, `${each.students} of ${students.length}`]),
          })
        : h("p", "No mistakes were made."),
      table({
        caption: "Marks",
        head: ["Name", `Mark, of ${outOf}`, "Right first time", "Code (self-reported)"],
        rows: students.map(({ name, right, outOf: own, firstTime, code }) => [name, own === outOf ? right : `${right} of ${own}`, firstTime, code]),
      }),
      students.some(({ practice: [tried] }) => tried > 0) && table({
        caption: "Practice, which is not part of the mark",
        head: ["Name", "Tried", "Right first time", "Usual mistakes"],
        rows: students.map(({ name, practice, practiceMistakes }) => [name, ...practice, practiceMistakes.join("; ") || "–"]),
      }),
      [...new Set(students.map(({ note }) => note))].map((note) =>
        note && callout("warn", `${students.filter((each) => each.note === note).map(({ name }) => name).join(", ")}: ${note}`)),
      students[0].writing.map(([question], index) =>
        h("details", h("summary", question),
          table({ caption: "What they wrote", rows: students.map(({ name, writing }) => [name, writing[index][1] || "–"]) }))));
  }

  const checked = (check) =>
    h("section.fk-stack.co-report", { key: "check" },
      h("div.fk-row.fk-spread", h("h4", check.title),
        !check.hidden && h("div.fk-row",
          button("Download this table (CSV)", () => ui.act("save_check", { by_student: false })),
          button("Download scores (CSV)", () => ui.act("save_check", { by_student: true }), { kind: "primary" }))),
      checkReport(ui, check));

  return () => {
    const [summary, refused, reports] = ["_summary", "_refused", "_reports"].map(ui.get);
    return h("section.fk-card.fk-stack.co-marking", dropZone,
      h("h3", "Mark hand-ins"),
      h("div.co-drop", { class: { "co-over": isOver } },
        h("p", "Drop your students' hand-ins here, or their saved notebooks, or their files from Save my work, or a zip of them."),
        uploadButton(ui, { label: "Choose files", action: "add", multiple: true, accept: ".json,.ipynb,.zip,.txt" }),
        h("p.fk-muted.fk-small", "Answers are marked afresh. No student's code is run, so coding results are self-reported. Nothing is kept once you leave.")),
      h("div.fk-row.fk-spread", h("p", { role: "status" }, ui.busy ? "Working…" : summary), summary && button("Clear", () => ui.act("clear"), { kind: "quiet" })),
      refused.length > 0 && callout("warn", h("strong", "Left out:"), h("ul", refused.map(([name, reason]) => h("li", `${name}: ${reason}`)))),
      ui.get("_check").title && checked(ui.get("_check")),
      reports.map(report));
  };
}
