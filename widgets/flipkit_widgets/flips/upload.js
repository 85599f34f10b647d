import { h, button, callout, field, upload, uploadButton } from "../kit/kit.js";
import { sheetPicker } from "./sheet.js";
import "./upload.css";

const ACCEPT = ".csv,.tsv,.txt,.xlsx,.xlsm,text/*";
const LABELS = new Map([
  ["each-row", "Row by row"], ["each-column", "Every column"], ["each-sheet", "Every sheet"],
  ["heads", "Heads"], ["tails", "Tails"], ["without-totals", "No"], ["with-totals", "Yes"],
]);

export default function (ui) {
  let typed = "";
  let dragging = false;
  const picker = sheetPicker(ui);

  function dropZone() {
    const drag = (over) => (event) => {
      event.preventDefault();
      event.stopPropagation(); // or JupyterLab takes the file for itself
      dragging = over;
    };
    const drop = (event) => {
      drag(false)(event);
      if (event.dataTransfer.files.length) upload(ui, "upload", [...event.dataTransfer.files]);
    };
    return h("div.flips-drop",
      { class: { "flips-over": dragging }, ondragover: drag(true), ondragleave: drag(false), ondrop: drop },
      uploadButton(ui, { label: "Choose a file", action: "upload", accept: ACCEPT }),
      h("span.fk-muted.fk-small", "or drop it here: CSV, TSV, xlsx or text"));
  }

  function typingBox() {
    const box = h("textarea", {
      rows: 3, placeholder: "H T T H H …", spellcheck: "false", autocomplete: "off",
      oninput: (event) => (typed = event.target.value),
    });
    return h("div.flips-typing",
      field("Or type or paste your flips", box),
      button("Read these flips", () => ui.act("type", { text: typed })));
  }

  function question({ option, text, choices, chosen }, place) {
    return h("div.flips-question", { key: `${option} ${place}`, role: "group", "aria-label": text, class: { "flips-open": !chosen } },
      h("strong", text),
      h("div.flips-choices", choices.map(([choice, about]) =>
        button([h("span", LABELS.get(choice.replace(/.*,(?=with(out)?-totals$)/, "")) ?? choice), " ", h("small", about)], () => ui.act("choose", { option, choice }),
          { key: choice, "aria-pressed": choice === chosen }))),
      option === "coins" && otherNumber(choices.some(([choice]) => choice === chosen) ? "" : chosen));
  }

  function otherNumber(chosen) {
    const onsubmit = (event) => {
      event.preventDefault();
      ui.act("choose", { option: "coins", choice: String(event.target.elements.coins.valueAsNumber) });
    };
    return h("form.flips-other", { onsubmit },
      field("Another number", h("input", { type: "number", name: "coins", min: 1, max: 999999999, required: true, value: chosen })),
      h("button.fk-button", "Use it"));
  }

  function reading({ name, sheet, corrected, questions, flips, fault }) {
    return h("div.flips-reading.fk-stack",
      h("div.fk-row.fk-spread", h("strong.flips-name", name), button("Clear", () => ui.act("clear"), { kind: "quiet" })),
      fault && callout("bad", fault),
      flips?.assumed && callout("warn", h("strong", flips.assumed), " Check that below."),
      questions.map(question),
      flips && result(flips),
      sheet.rows.length > 0 && picker(sheet, corrected),
      flips && account(flips));
  }

  return () => h("div.fk-card.fk-stack.flips", { "aria-busy": ui.busy },
    h("div.flips-inputs", dropZone(), typingBox()),
    ui.busy && h("progress", { key: "busy", "aria-label": "Reading" }),
    ui.get("_shown").sheet && h("div", { key: "reading" }, reading(ui.get("_shown"))));
}

function result({ figures, coins, more, chart }) {
  return h("div.flips-result.fk-stack", { key: "result" },
    h("div.flips-figures", figures.map(([figure, label]) => h("div.fk-stat", h("strong", figure), " ", h("span", label)))),
    coins.length > 0 && h("div.flips-sequences", coins.map(sequence), more && h("span.fk-muted.fk-small", more)),
    chart && h("div", { key: "chart", html: chart }));
}

function account({ notes, skipped, skippedTitle }) {
  return h("div.fk-stack", { key: "account" },
    notes.length > 0 && h("ul.flips-notes.fk-muted.fk-small", notes.map((note) => h("li", note))),
    skipped.length > 0 && callout("warn", h("details", { open: skipped.length <= 6 },
      h("summary", skippedTitle),
      h("ul.flips-skipped.fk-small", { tabindex: 0, "aria-label": "Skipped cells" }, skipped.map((cell) => h("li", cell))))));
}

function sequence(flips) {
  return h("div.flips-coins", { role: "img", "aria-label": [...flips].join(" ") },
    [...flips].map((side) => h("span", { class: side === "H" ? "flips-heads" : "flips-tails" }, side)));
}
