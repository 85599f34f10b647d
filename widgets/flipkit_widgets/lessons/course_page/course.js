import { button, callout, field, h, storage, table } from "../../kit/kit.js";
import { copyLink } from "../../kit/links.js";
import { shortener } from "./shorten.js";
import "./course.css";

export default function (ui) {
  const { lessons, paths, frameworks, caveats, problems } = ui.get("_course");
  let path = null;
  let seed = ui.query.seed ?? "";
  const link = (page) => ui.link(page, { seed: seed.trim() });
  const shorten = shortener(ui, lessons);
  storage.watch("lesson-", ui.redraw, ui.signal);

  function progress(number) {
    const saved = storage.get(`lesson-${number}:progress`);
    // A hand-in brings its answers, which aren't counted until the lesson is opened.
    const { predictions, tries, explored } = storage.get(`lesson-${number}`) ?? {};
    if (!saved?.done) return Object.keys({ ...predictions, ...tries, ...explored }).length > 0 && h("span.fk-chip.fk-info", "Begun");
    return saved.done < saved.of ? h("span.fk-chip.fk-info", `${saved.done} of ${saved.of} done`) : h("span.fk-chip.fk-good", "✓ Done");
  }

  const card = ({ number, label, page, title, teaser, minutes, picture }) =>
    h("li", { key: number },
      h("a.fk-card.co-lesson", { href: link(page) },
        h("div.co-picture", { "aria-hidden": true, html: picture || `<b>${number < 100 ? number : "★"}</b>` }),
        h("div.fk-row.fk-spread", h("span.fk-eyebrow", `${label} · ${minutes} min`), progress(number)),
        h("h2", title),
        h("p.fk-muted", teaser)));

  const pathButton = (label, numbers) =>
    h("button.fk-chip", { type: "button", "aria-pressed": path === numbers, onclick: () => (path = numbers) }, label);

  function goToTeachers() {
    const heading = ui.el.querySelector(".co-heading");
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  }

  return () =>
    h("div.fk-stack.co-course",
      problems.map((problem) => callout("warn", problem)),
      h("div.fk-row.fk-spread",
        h("div.fk-row", { role: "group", "aria-label": "Paths through the course" },
          pathButton("Every lesson", null), paths.map(([label, numbers]) => pathButton(label, numbers))),
        button("Teachers: guides and marking", goToTeachers, { kind: "quiet" })),
      h("ul.co-lessons", lessons.filter(({ number }) => path?.includes(number) ?? true).map(card)),
      h("p.fk-muted.fk-small", "Searching online? You will find “Flip 7” first. That is an unrelated card game. Ours is played with coins."),
      h("h2.co-heading", { tabindex: -1 }, "For teachers"),
      h("div.fk-grid.co-notes",
        h("section.fk-card.fk-stack",
          h("h3", "Guides and keys"),
          h("p", "Each lesson stands alone, and has a guide with a timed plan and a worked key. They hold the answers, so they are kept off this site."),
          h("p", "Find them in ", h("code", "lessons/teacher"), ", in the flipkit folder that you downloaded. For copies to print, run:"),
          h("p", h("code", "flipkit lessons my-course --teacher")),
          h("p", "To pool results on the projector, open a class on the ", h("a", { href: link("class") }, "Class page"), "."),
          h("p", "Worksheets that need no computer are on the ", h("a", { href: link("print") }, "Print page"), ".")),
        h("section.fk-card.fk-stack",
          h("h3", "The same flips for everyone"),
          h("p", "Each student normally gets their own luck. To talk through one run together, choose a seed and share the link. Don't pool those results: they are all copies."),
          h("div.fk-row.co-seed",
            field("Seed: any word or number", h("input", { type: "text", value: seed, maxlength: 30, oninput: (event) => (seed = event.target.value) })),
            copyLink(ui, "Copy the link", "course", { seed: seed.trim() }, { disabled: !seed.trim() })))),
      shorten(seed.trim()),
      h("details.fk-card.co-standards",
        h("summary", `Standards: ${frameworks.join(", ")}`),
        table({
          caption: "A suggested mapping",
          head: ["Lesson", ...frameworks],
          rows: lessons.map(({ listed, standards }) => [listed, ...standards.map((codes) => (codes || "–").split(", ").map((code) => h("div.co-code", code)))]),
        }),
        caveats.map((text) => h("p.fk-muted.fk-small", text))));
}
