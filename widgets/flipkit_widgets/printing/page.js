// Choices on one side, and the pages as they will print on the other.
import { button, field, h, segmented, toggle, uploadButton } from "../kit/kit.js";
import "./page.css";

const LETTER_COUNTRIES = ["US", "CA", "MX", "PH", "CL", "CO", "VE"];

export default function (ui) {
  const choose = (changes) => ui.act("choose", { changes });
  let frame;
  let code = "";
  if (!ui.get("_view").paper && !ui.get("_problem")) {
    choose({ paper: LETTER_COUNTRIES.includes(navigator.language.split("-").at(-1)) ? "letter" : "a4" });
  }

  /** Shrink the sheets to the frame, on screen only. The frame's own Print button isn't needed. */
  function fit() {
    const page = frame?.contentDocument;
    if (!page?.querySelector(".page")) return;
    const style = page.getElementById("fit") ?? page.head.appendChild(Object.assign(page.createElement("style"), { id: "fit" }));
    style.textContent = `@media screen { .bar { display: none } body { zoom: ${Math.min(1, (frame.clientWidth - 16) / 856)} } }`;
  }

  function watch(element) {
    frame = element;
    const observer = new ResizeObserver(fit);
    observer.observe(frame);
    ui.signal.addEventListener("abort", () => observer.disconnect());
  }

  function menu(label, name, options) {
    const value = ui.get("_view")[name];
    return field(label, h("select", { key: name, value, onchange: ({ target }) => choose({ [name]: target.value }) },
      options.map(([key, words]) => h("option", { key, value: key }, words))));
  }

  function versions({ versions: count, most_versions: most, practice_only: isAlone }) {
    const words = (n) => (n === 0 ? "None" : n === 1 ? "One version" : `${n} versions`);
    return [
      field("Practice questions", h("select", { key: "versions", value: count, onchange: ({ target }) => choose({ versions: Number(target.value) }) },
        Array.from({ length: most + 1 }, (_, n) => h("option", { value: n }, words(n))))),
      count > 0 && toggle("Only the practice", isAlone, (practice_only) => choose({ practice_only })),
      count > 0 && h("div", button("New numbers", () => choose({ seed: 0 }))),
    ];
  }

  function opener({ game, name }) {
    async function onsubmit(event) {
      event.preventDefault();
      if (await ui.act("open_code", { text: code })) code = "";
    }
    return [
      h("form.fk-stack", { onsubmit },
        field("A code or a link from the lab", h("input", { value: code, placeholder: "FLR1-…", autocomplete: "off", oninput: ({ target }) => (code = target.value) })),
        h("div.fk-row",
          h("button.fk-button", { type: "submit" }, "Open the code"),
          uploadButton(ui, { label: "Open a file", action: "open_file", accept: ".toml,.txt" }))),
      game && field("The game's name", h("input", { value: name, maxlength: 80, onchange: ({ target }) => choose({ name: target.value }) })),
    ];
  }

  return () => {
    const view = ui.get("_view");
    const html = ui.get("_html");
    const { subjects, subject, lessons, game, part } = view;
    const hasVersions = lessons.length > 0 && view.lesson !== "rubric";
    return h("div.pr", h("div.pr-desk",
      subjects.length > 0 && h("div.pr-subjects", segmented({ label: "What to print", options: subjects, value: subject, onchange: (next) => choose({ subject: next }) })),
      h("div.fk-card.pr-choices",
        lessons.length > 0 && menu("Lesson", "lesson", lessons),
        hasVersions && versions(view),
        view.asks_for_rules && opener(view),
        game && menu("Pages", "part", view.parts),
        view.card_sizes.length > 0 && ["", "deck"].includes(part) && menu("Card size", "card_size", view.card_sizes),
        view.neutral_label && toggle(view.neutral_label, view.neutral, (neutral) => choose({ neutral })),
        field("Paper", segmented({ label: "Paper", options: [["a4", "A4"], ["letter", "Letter"]], value: view.paper || "a4", onchange: (paper) => choose({ paper }) })),
        h("div.fk-row",
          button("Print", () => frame.contentWindow.print(), { kind: "primary", disabled: !html }),
          button("Download", () => ui.act("download_pages"), { disabled: !html })),
        h("p.fk-muted.fk-small",
          hasVersions && view.versions ? "The last pages are the keys: keep those back. " : lessons.length ? "Worksheets need no computer, and hold no answers. " : "",
          "Print at 100% scale. For a PDF, choose that as your printer."),
        h("p.fk-sr-only", { role: "status" }, view.title && `Showing ${view.title}`)),
      html
        ? h("iframe.pr-preview", { title: `Preview of ${view.title}`, srcdoc: html, ref: watch, onload: fit })
        : h("div.fk-well.pr-preview.pr-empty", h("p", "Make a game in the ", h("a", { href: ui.link("lab") }, "design lab"), ", and paste its code here."))));
  };
}
