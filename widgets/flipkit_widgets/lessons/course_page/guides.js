// For teachers: how long each lesson takes, with a link to its core, and the links to the check.
import { h, table } from "../../kit/kit.js";
import { copyLink } from "../../kit/links.js";

/** @typedef {{number: number, listed: string, page: string, length: string, coreMinutes: number}} Lesson */
/** @typedef {{number: number, page: string, when: string}} Check */

/**
 * @param {Ui} ui
 * @param {Lesson[]} lessons
 * @param {string} seed
 */
export function cores(ui, lessons, seed) {
  const rows = lessons.map(({ number, listed, page, length, coreMinutes }) => {
    const query = { lesson: String(number), only: "core", seed };
    const named = { "aria-label": `Copy the core of ${listed}` };
    const [copy] = copyLink(ui, "Copy the core", page, query, named);
    return [listed, length, ...(coreMinutes ? [`${coreMinutes} min`, copy] : ["–", "–"])];
  });
  const [, note] = copyLink(ui, "", "course", {});
  return h(
    "details.fk-card.co-cores",
    h("summary", "Only one period? Give your class a link to a lesson's core"),
    table({
      caption: "The timings are estimates. Each guide has a plan for the core.",
      head: ["Lesson", "All of it", "Its core", "Link"],
      rows,
    }),
    note,
  );
}

/**
 * A form of the check without the questions on lessons that are off the path.
 * @param {Check} check
 * @param {number[]} offThePath
 * @returns {Record<string, string>}
 */
export function checkQuery({ number }, offThePath) {
  if (!offThePath.length) return {};
  return { lesson: String(number), skip: offThePath.map((lesson) => `q${lesson}`).join(",") };
}

/**
 * @param {Ui} ui
 * @param {Check[]} checks
 * @param {string} path
 * @param {number[]} offThePath
 */
export function checkLinks(ui, checks, path, offThePath) {
  const links = checks.map((check) =>
    copyLink(ui, `Copy the check ${check.when}`, check.page, checkQuery(check, offThePath)),
  );
  return h(
    "section.fk-card.fk-stack",
    h("h3", "A check before and after"),
    h(
      "p",
      "Set one form before you teach, and the other at the end. Add the hand-ins to the gradebook below, to see how each misconception has changed and what to teach next.",
    ),
    h(
      "p",
      path
        ? `These links have only the questions for “${path}”.`
        : "For fewer questions, first choose a path at the top of this page.",
    ),
    h(
      "div.fk-row",
      links.map(([copy]) => copy),
      links[0]?.[1],
    ),
    h("p.fk-small.fk-muted", "The check has not been validated. Use it to plan, and not to grade."),
  );
}
