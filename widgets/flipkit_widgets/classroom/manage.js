// The projector's boxes: adding pasted codes, and removing, exporting and deleting.
import { button, callout, copy, field, h, upload, uploadButton } from "../kit/kit.js";
import { form, submitButton } from "./parts.js";
import { createPrivate, createStudentTools } from "./teaching.js";

const PLACES = { in: "", left: "has left", out: "removed", pasted: "sent codes" };

export function createPasting(ui) {
  let found = null;
  ui.on("found", (latest) => (found = latest));

  async function paste({ text }, el) {
    // As a file, so that a long chat goes in pieces.
    if (await upload(ui, "upload", [new File([text], "chat")])) el.reset();
  }

  const lastFound = () => h("div", { role: "status" }, found &&
    callout(found.problems.length ? "warn" : "info", h("p", found.summary), found.problems.map(([where, near, reason]) =>
      h("p.fk-small", near && h("b", h("bdi", near), " "), `(${where}): ${reason}`))));

  const draw = () => form(paste, { class: "fk-stack" },
    field("The chat, or any text with codes in it", h("textarea", { name: "text", rows: 6, required: true }),
      "Paste it all, as often as you like: each result counts once."),
    h("div.fk-row",
      submitButton("Add the codes"),
      uploadButton(ui, { label: "Upload a form's export", action: "upload", accept: ".csv,.tsv,.txt,.xlsx", multiple: true })),
    lastFound());
  return Object.assign(draw, { lastFound });
}

export function createManager(ui) {
  let doomed = null; // what the next click would remove for good
  let keyNote = "";
  const secret = createPrivate(ui);
  const tools = createStudentTools(ui);

  function confirming(id, label, question, remove, props) {
    if (doomed !== id) return button(label, () => (doomed = id), { kind: "quiet", ...props });
    return h("span.fk-row", { role: "alert" },
      button(question, () => ((doomed = null), remove()), { kind: "danger", "data-autofocus": true }),
      button("Keep", () => (doomed = null)));
  }

  async function copyKey() {
    const isCopied = await copy(await ui.act("key"));
    keyNote = isCopied ? "Copied. Keep it somewhere private." : "The browser refused to copy. Show the key, and copy it by hand.";
    ui.redraw();
  }

  async function deleteClass() {
    await ui.act("delete");
    ui.act("leave");
  }

  function list(heading, rows) {
    return rows.length > 0 && h("section", h("h3", heading),
      h("ul.cl-rows", rows.map(([key, name, words, remove]) => h("li", { key }, h("bdi", name), h("span.fk-muted.fk-small", words), remove))));
  }

  return () => {
    const { entries, people, names, piles, pile, is_shared: isShared, keeps_copies: keepsCopies } = ui.get("_shown");
    return [
      h("div.fk-row",
        button("Export for Excel", () => ui.act("export", { kind: "xlsx" })),
        button("Export CSV", () => ui.act("export", { kind: "csv" })),
        h("span.fk-small.fk-muted", names ? "With nicknames." : "Without nicknames, as they are hidden.")),
      list(piles.find(([id]) => id === pile)?.[1], entries.map(([entry, nickname, words], n) => {
        const name = nickname || `Entry ${entries.length - n}`;
        const remove = () => ui.act("remove", { entry });
        return [entry, name, words, confirming(entry, "Remove", "Remove it", remove, { "aria-label": `Remove the result of ${name}` })];
      })),
      list("Students", people.map(({ id, name: nickname, place }, n) => {
        const name = nickname || `Student ${n + 1}`;
        return [id, name, PLACES[place], tools({ id, name, place, hasCode: keepsCopies })];
      })),
      isShared && h("div.fk-row",
        button("Copy the teacher's key", copyKey),
        secret("key", "Show the key", async () => h("code.cl-key", await ui.act("key")), { seconds: 60 }),
        h("span.fk-small.fk-muted", { role: "status" }, keyNote || "It opens your classes in another browser.")),
      h("div", confirming("class", isShared ? "Delete the class" : "Delete these results", "Delete it all, for good", deleteClass, { kind: "danger" })),
    ];
  };
}
