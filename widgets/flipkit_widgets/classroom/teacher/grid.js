// Students by steps.
import { h } from "../../kit/kit.js";

/**
 * @typedef {object} Step
 * @property {string} key
 * @property {string} title
 * @property {string} kind
 * @property {boolean} isInNotebook
 * @property {boolean} isHeld
 * @property {boolean} isUnlocked
 * @property {boolean} isSkipped
 * @property {number} done How many students have.
 *
 * @typedef {object} Row
 * @property {number} id
 * @property {string} name
 * @property {string} place
 * @property {string[]} states
 * @property {number[]} tries The wrong ones.
 * @property {string} status
 * @property {string} words
 */

/** @type {Record<string, [string, string]>} A sign as well as a colour, and its meaning. */
const STATES = {
  done: ["✓", "done"],
  mended: ["✓", "right after a slip"],
  begun: ["…", "begun"],
  wrong: ["1", "wrong tries"],
  stuck: ["3", "stuck"],
  out: ["–", "left out"],
};
/** @type {Record<string, string>} */
const SHORT = { stuck: "Stuck", idle: "Idle" };

/**
 * @param {Step[]} steps
 * @param {Row[]} rows
 * @param {(what: {member?: number, step?: string}) => unknown} open
 */
export function grid(steps, rows, open) {
  const here = rows.filter(({ status }) => status !== "gone").length;
  const heading = (/** @type {Step} */ step) =>
    h(
      "th",
      { scope: "col", key: step.key, class: marksOf(step) },
      h(
        "button",
        { type: "button", title: step.title, onclick: () => open({ step: step.key }) },
        h("span", step.title),
        h("small", { "aria-label": `, ${step.done} done` }, step.done),
      ),
    );
  const line = (/** @type {Row} */ row) =>
    h(
      "tr",
      { key: row.id, class: `tv-${row.status}`, onclick: () => open({ member: row.id }) },
      h(
        "th",
        { scope: "row" },
        h(
          "button",
          { type: "button" },
          h("bdi", row.name),
          h("small", SHORT[row.status] ?? row.words),
        ),
      ),
      steps.map((step, n) => h("td", { class: marksOf(step) }, cell(row.states[n], row.tries[n]))),
    );
  return [
    steps.length > 0 &&
      h("p.fk-small.fk-muted", "Press a step to hold, skip or unlock it, or a name for answers."),
    h(
      "div.fk-scroll",
      { tabindex: 0, role: "group", "aria-label": "Students by steps" },
      h(
        "table.tv-grid",
        h("thead", h("tr", h("th", { scope: "col" }, `${here} joined`), steps.map(heading))),
        h("tbody", rows.map(line)),
      ),
    ),
    steps.length > 0 &&
      h(
        "p.fk-small.tv-legend",
        { "aria-hidden": true },
        Object.entries(STATES).map(([state, [sign, meaning]]) =>
          h("span", h("span.tv-cell", { class: `tv-is-${state}` }, sign), meaning),
        ),
      ),
  ];
}

/** @param {Step} step */
const marksOf = ({ isHeld, isSkipped, isUnlocked }) => ({
  "tv-held": isHeld,
  "tv-skipped": isSkipped,
  "tv-unlocked": isUnlocked,
});

/**
 * @param {string} state
 * @param {number} tries
 */
function cell(state, tries) {
  if (!state) return h("span.tv-cell");
  const [sign, meaning] = STATES[state];
  const isCount = state === "wrong" || state === "stuck";
  const label = isCount ? `${tries} wrong` : meaning;
  const props = { class: `tv-is-${state}`, role: "img", "aria-label": label };
  return h("span.tv-cell", props, isCount ? tries : sign);
}
