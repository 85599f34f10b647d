// The cards about the lesson as a whole.
import { inVoila } from "../../kit/host.js";
import { button, callout, copyButton, countOf, field, h, storage } from "../../kit/kit.js";
import { frame, goTo } from "./frame.js";
import { explainWords, listOpener } from "./glossary.js";

function tasksOf(view) {
  const tasks = view.progress.filter((task) => !(task.notebookOnly && inVoila()));
  const left = tasks.filter((task) => !task.done);
  return { tasks, left, count: `${tasks.length - left.length} of ${tasks.length} done` };
}

function nameBox(ui, view) {
  const onchange = (event) => ui.act("rename", { name: event.target.value });
  return field("Your name or nickname", h("input", { type: "text", maxlength: 60, autocomplete: "off", value: view.name, onchange }));
}

export function start(ui) {
  let isAsking = false;
  explainWords(ui);

  const lesson = ui.get("_storage_key");
  const drafts = () => ui.get("view").progress.map(({ key }) => `${lesson}:draft:${key}`).filter(storage.get);

  // The course page shows this on the lesson's card.
  function noteProgress() {
    const { tasks, left } = tasksOf(ui.get("view"));
    const done = tasks.length - left.length;
    storage.set(`${lesson}:progress`, done ? { format: 1, done, of: tasks.length } : undefined);
  }
  noteProgress();
  ui.on("change:view", noteProgress);
  storage.watch(`${lesson}:draft:`, ui.redraw, ui.signal);

  function startAgain() {
    isAsking = false;
    drafts().forEach(storage.remove);
    return ui.act("start_again");
  }

  return (view) => {
    const { tasks, left, count } = tasksOf(view);
    const hasBegun = !view.isBlank || drafts().length > 0;
    const trail = (props) => h("div.ls-trail", { "aria-hidden": true, ...props }, tasks.map(({ done }) => h("i", { class: { "ls-lit": done } })));
    return h("div.fk-stack.ls-start",
      h("div.fk-row.fk-spread",
        h("p", h("span.fk-eyebrow", view.about), h("span.fk-muted.fk-small", ` · ${count}`), view.name && h("span.fk-muted.fk-small", ` by ${view.name}`)),
        hasBegun && h("div.fk-row",
          left.length > 0 && button("Carry on", () => goTo(ui, left[0].key), { kind: "quiet" }),
          !view.isFinal && button("Start again", () => (isAsking = true), { kind: "quiet" }))),
      trail(),
      inVoila() && hasBegun && trail({ class: "ls-pinned" }),
      view.skipped.length > 0 && !view.byLink && h("div.fk-row",
        h("span.fk-small.fk-muted", `Your teacher's link left out ${countOf(view.skipped.length, "step")}.`),
        button("Show every step", () => ui.act("bring_back"), { kind: "quiet" })),
      view.hasOtherLuck && h("p.fk-small.fk-muted", "What you began without this seed is still here, and keeps its own luck."),
      isAsking && callout("warn",
        h("div.fk-row.fk-spread", { role: "alert" },
          "This wipes all your answers to this lesson.",
          h("div.fk-row", button("Wipe them", startAgain, { kind: "danger" }), button("Keep them", () => (isAsking = false))))),
      view.panel && ui.child(view.panel));
  };
}

function codes(ui, { codes: all, live }) {
  if (!all.length) return h("p.fk-muted", "Your predictions and results will gather here.");
  const text = all.join("\n");
  return h("div.fk-stack",
    live && callout("good", "Your results have gone to your class. There is nothing to paste."),
    h("div.fk-row",
      copyButton(ui, all.length > 1 ? `Copy my ${all.length} result codes` : "Copy my result code", text),
      !live && h("span.fk-small.fk-muted", "Paste into the class chat or form. Sending again is harmless.")),
    h("details", h("summary", "Show the codes"), h("pre.ls-codes", text)));
}

export const share = (ui) => (view) =>
  frame({ label: "With your class", tone: "write", title: "Pool your results" }, nameBox(ui, view), codes(ui, view));

export function handIn(ui) {
  let isDownloaded = false;
  const download = async () => (isDownloaded = await ui.act("hand_in", { name: ui.el.querySelector("input").value }));

  return (view) => {
    const { left, count } = tasksOf(view);
    const path = storage.get("course-path")?.path;
    const next = view.next[path in view.next ? path : ""];
    return frame({ label: count, tone: "write", title: left.length ? "Hand in what you have so far" : "All done. Hand it in!" },
      left.length > 0 && h("details", h("summary", "Still to do"),
        h("div.fk-row", left.map(({ key, title }) => h("button.fk-chip", { type: "button", onclick: () => goTo(ui, key) }, title)))),
      view.skipped.length > 0 && h("p.fk-small.fk-muted", `Your teacher left out ${countOf(view.skipped.length, "step")}, and your hand-in says so.`),
      h("div.fk-row.ls-sign", nameBox(ui, view), button("Download my hand-in", download, { kind: "primary" })),
      ui.get("_has_still") && h("p.fk-small.fk-muted", "Or type your name, save this notebook, and hand that in."),
      h("div.ls-status", { role: "status" }, isDownloaded && callout("good", "It is in your downloads. Send that file to your teacher.")),
      codes(ui, view),
      h("nav.fk-row.fk-spread.ls-onward", { "aria-label": "Lessons" },
        h("a", { href: ui.link("course") }, "All lessons"),
        listOpener(ui) && button("Glossary", listOpener(ui), { kind: "quiet" }),
        next && h("a", { href: ui.link(next.page) }, `Next: ${next.title}`)));
  };
}
