import { button, callout, field, h, plural, storage, table } from "../../kit/kit.js";
import { copyLink } from "../../kit/links.js";
import { checkLinks, checkQuery, cores } from "./guides.js";
import { shortener } from "./shorten.js";
import "./course.css";

const LIST = new Intl.ListFormat("en-GB");

export default function (ui) {
  const { lessons, units, checks, paths, frameworks, caveats, problems } = ui.get("_course");
  const chosen = () => paths.find(([label]) => label === storage.get("course-path")?.path) ?? ["", null];
  const isOnPath = ({ number }) => chosen()[1]?.includes(number) ?? true;
  const offThePath = () => lessons.filter((each) => !isOnPath(each) && each.number < 100).map(({ number }) => number);
  let seed = ui.query.seed ?? "";
  const link = (page) => ui.link(page, { seed: seed.trim() });
  const shorten = shortener(ui, lessons);
  for (const key of ["lesson-", "course-path"]) storage.watch(key, ui.redraw, ui.signal);

  function progress(number) {
    const saved = storage.get(`lesson-${number}:progress`);
    // A hand-in brings its answers, which aren't counted until the lesson is opened.
    const { predictions, tries, explored } = storage.get(`lesson-${number}`) ?? {};
    if (!saved?.done) return Object.keys({ ...predictions, ...tries, ...explored }).length > 0 && h("span.fk-chip.fk-info", "Begun");
    return saved.done < saved.of ? h("span.fk-chip.fk-info", `${saved.done} of ${saved.of} done`) : h("span.fk-chip.fk-good", "✓ Done");
  }

  const card = ({ number, label, page, title, teaser, minutes, picture, needs }) =>
    h("li", { key: number },
      h("a.fk-card.co-lesson", { href: link(page) },
        h("div.co-picture", { "aria-hidden": true, html: picture || `<b>${number < 100 ? number : "★"}</b>` }),
        h("div.fk-row.fk-spread", h("span.fk-eyebrow", `${label} · ${minutes} min`), progress(number)),
        h("h3", title),
        h("p.fk-muted", teaser),
        needed(needs)));

  function needed(numbers) {
    const first = lessons.filter(({ number }) => numbers.includes(number));
    return first.length > 0 && h("p.co-needs.fk-muted", `Needs ${plural(first.length, "lesson")} ${LIST.format(first.map(({ number, title }) => (number < 100 ? String(number) : `“${title}”`)))} first`);
  }

  function unit([name, numbers]) {
    const shown = lessons.filter((each) => numbers.includes(each.number) && isOnPath(each));
    return shown.length > 0 && h("section.fk-stack.co-unit", { key: name }, h("h2", name), h("ol.co-lessons", shown.map(card)));
  }

  const checkAt = (when, words) => checks.filter((check) => check.when === when).map((check) =>
    h("p.fk-row.co-check", { key: check.number },
      h("span", `${words} `, h("a", { href: ui.link(check.page, checkQuery(check, offThePath())) }, check.title)), progress(check.number)));

  // A lesson's "Next" link follows the path that is saved here.
  const pathButton = (label, path) =>
    h("button.fk-chip", { type: "button", "aria-pressed": chosen()[0] === path, onclick: () => storage.set("course-path", { format: 1, path }) }, label);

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
          pathButton("Every lesson", ""), paths.map(([label]) => pathButton(label, label))),
        button("Teachers: guides and marking", goToTeachers, { kind: "quiet" })),
      checkAt("before", "Before your first lesson, take a short check:"),
      units.map(unit),
      checkAt("after", "After your last lesson, take the other check:"),
      h("p.fk-muted.fk-small", "Searching online? You will find “Flip 7” first. That is an unrelated card game. Ours is played with coins."),
      h("h2.co-heading", { tabindex: -1 }, "For teachers"),
      h("div.fk-grid.co-notes",
        h("section.fk-card.fk-stack",
          h("h3", "Guides and keys"),
          h("p", "Each lesson has a guide with a timed plan and a worked key. They hold the answers, so they are kept off this site."),
          h("p", "Find them in ", h("code", "lessons/teacher"), ", in the flipkit folder that you downloaded. For copies to print, run:"),
          h("p", h("code", "flipkit lessons my-course --teacher")),
          h("p", "To pool results on the projector, open a class on the ", h("a", { href: link("class") }, "Class page"), "."),
          h("p", "Worksheets that need no computer are on the ", h("a", { href: link("print") }, "Print page"), ".")),
        h("section.fk-card.fk-stack",
          h("h3", "The same flips for everyone"),
          h("p", "Each student normally gets their own luck. To talk through one run together, choose a seed and share the link. Don't pool those results: they are all copies."),
          h("div.fk-row.co-seed",
            field("Seed: any word or number", h("input", { type: "text", value: seed, maxlength: 30, oninput: (event) => (seed = event.target.value) })),
            copyLink(ui, "Copy the link", "course", { seed: seed.trim() }, { disabled: !seed.trim() }))),
        checks.length > 0 && checkLinks(ui, checks, chosen()[0], offThePath())),
      cores(ui, lessons.filter(isOnPath), seed.trim()),
      shorten(seed.trim()),
      h("details.fk-card.co-standards",
        h("summary", `Standards: ${frameworks.join(", ")}`),
        table({
          caption: "A suggested mapping",
          head: ["Lesson", ...frameworks],
          rows: lessons.map(({ listed, standards }) => [listed, ...standards.map((codes) => (codes.length ? codes.map(([code, isInPart]) => h("div.co-code", code, isInPart && h("em.fk-muted", " in part"))) : "–"))]),
        }),
        caveats.map((text) => h("p.fk-muted.fk-small", text))));
}
