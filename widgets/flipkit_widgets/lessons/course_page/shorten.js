// A teacher ticks the steps to leave out of a lesson, or unlocks them all, and gets a link.
import { field, h, toggle } from "../../kit/kit.js";
import { copyLink } from "../../kit/links.js";

/** @typedef {{number: number, listed: string, page: string}} Lesson */
/** @typedef {{key: string, title: string, kind: string, code: boolean}} Step */

/** @type {Record<string, string>} */
const KINDS = {
  predict: "prediction",
  explore: "interactive",
  exercise: "question",
  check: "code",
  write: "writing",
  practice: "practice",
};

/**
 * Gives the function that draws it, from the seed that the teacher has typed.
 * @param {Ui} ui
 * @param {Lesson[]} lessons
 */
export function shortener(ui, lessons) {
  /** @type {Lesson | undefined} */
  let lesson;
  /** @type {Map<Lesson | undefined, {steps: Step[], ticked: Set<string>}>} */
  const opened = new Map();
  let isUnlocked = false;

  /** @param {{target: HTMLSelectElement}} event */
  async function choose({ target }) {
    const chosen = lessons.find(({ page }) => page === target.value);
    lesson = chosen;
    if (!chosen || opened.has(chosen)) return;
    const steps = await ui.act("steps", { number: chosen.number });
    if (steps) opened.set(chosen, { steps, ticked: new Set() });
  }

  /**
   * @param {Step} step
   * @param {Set<string>} ticked
   */
  const tickBox = ({ key, title, kind, code }, ticked) =>
    h(
      "label.co-step",
      { key: `${lesson?.page} ${key}` },
      h("input", {
        type: "checkbox",
        checked: ticked.has(key),
        oninput: () => ticked.delete(key) || ticked.add(key),
      }),
      h("span", title),
      h("small.fk-muted", code ? "notebook only" : KINDS[kind]),
    );

  /** @param {string} seed */
  function choices(seed) {
    const { steps, ticked } = opened.get(lesson) ?? {};
    if (!lesson || !steps || !ticked) return lesson && ui.busy && h("p", "Finding its steps…");
    const skip = steps.map(({ key }) => key).filter((key) => ticked.has(key));
    const query = {
      lesson: String(lesson.number),
      skip: skip.join(",") || "none", // which undoes an earlier link
      ...(isUnlocked && { unlock: "all" }),
      seed,
    };
    return [
      h(
        "fieldset.co-steps",
        h("legend", "Tick the steps to leave out"),
        steps.map((step) => tickBox(step, ticked)),
      ),
      toggle("Unlock all: show the whole lesson from the start", isUnlocked, () => {
        isUnlocked = !isUnlocked;
      }),
      h(
        "p.fk-small.fk-muted",
        { role: "status" },
        `Students get ${steps.length - skip.length} of the ${steps.length} steps.`,
        seed && ` The link also has the seed “${seed}”.`,
      ),
      h(
        "div.fk-row",
        copyLink(ui, "Copy this lesson's link", lesson.page, query),
        h("a", { href: ui.link(lesson.page, query), target: "_blank" }, "Try it in a new tab"),
      ),
    ];
  }

  return (/** @type {string} */ seed) =>
    h(
      "section.fk-card.fk-stack.co-shorten",
      h("h3", "Leave out steps, or unlock them all"),
      field(
        "Lesson to change",
        h(
          "select",
          { onchange: choose },
          h("option", { value: "" }, "Choose a lesson"),
          lessons.map(({ page, listed }) => h("option", { value: page }, listed)),
        ),
      ),
      choices(seed),
    );
}
