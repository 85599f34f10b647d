// The practice card. Python chooses the questions and marks them.
import { button, callout, h, storage } from "../../kit/kit.js";
import { choices, echoer, form, frame, numberBox, prose } from "./frame.js";
import "./practice.css";

/**
 * @typedef {"first" | "right" | "shown" | "open"} Result
 * @typedef {object} Asked
 * @property {string} setting
 * @property {string} prompt
 * @property {[string, string][]} options
 * @property {string} unit
 * @property {string[]} steps
 * @property {string} [method]
 * @typedef {Asked & {place: number, review: string, tries: string[], hint?: string,
 *   result: Result}} Question
 * @typedef {object} View
 * @property {string} at
 * @property {string} title
 * @property {string} notice
 * @property {number[]} before
 * @property {Asked} example
 * @property {Question | null} question
 * @property {number} solved
 * @property {number} firstTime
 * @property {number} streak
 * @property {{result: Result}[]} past
 */

const MARKS = {
  first: ["★", "right first time"],
  right: ["✓", "right in the end"],
  shown: ["·", "worked answer shown"],
  open: ["?", "still going"],
};

/** @param {string[]} steps */
const working = (steps, isUnfinished = false) =>
  h(
    "ol.ls-working",
    steps.map((step) => h("li.ls-arrive", prose(step))),
    isUnfinished && h("li.ls-yours", "You finish it."),
  );

/** @param {...unknown} parts */
const caption = (...parts) => h("p.fk-row.ls-caption", parts);

/** @param {Asked} example */
const exampleOf = ({ prompt, options, steps }, shown = steps.length) => [
  prose(prompt),
  options.length > 0 &&
    h(
      "ul.ls-options",
      options.map(([, words]) => h("li", words)),
    ),
  h("div", { "aria-live": "polite" }, working(steps.slice(0, shown))),
];

/** @param {View} view */
function score({ past, solved, firstTime, streak }) {
  const mark = (/** @type {{result: Result}} */ { result }) =>
    h("i", { class: `ls-was-${result}`, title: MARKS[result][1] }, MARKS[result][0]);
  return h(
    "div.fk-row.ls-score",
    h("span.ls-marks", { "aria-hidden": true }, past.map(mark)),
    solved > 0 &&
      h("span.fk-small.fk-muted", `${solved} solved`, firstTime > 0 && `, ${firstTime} first time`),
    streak > 2 && h("span.fk-chip.fk-gold.ls-arrive", { key: streak }, `${streak} in a row!`),
  );
}

/** @param {Ui} ui */
export function practice(ui) {
  const name = `ls-${Math.random().toString(36).slice(2)}`;
  const echo = echoer(ui);
  let stepsShown = 1;
  /** What is typed belongs to one question, and another tab may move on to the next. */
  let draft = { at: "", given: /** @type {string | null} */ (null), slip: "" };
  /** The keyboard follows the student from box to button and back, but only when they act here. */
  let isFollowing = false;

  /** @param {HTMLElement} element */
  function takeFocus(element) {
    if (!isFollowing) return;
    isFollowing = false;
    (element.querySelector("input") ?? element).focus({ preventScroll: true });
    element.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} action
   * @param {object} args
   */
  async function act(action, args) {
    isFollowing = true;
    const reply = await ui.act(action, { at: draft.at, ...args });
    requestAnimationFrame(() => {
      isFollowing = false;
    });
    return reply;
  }

  /** @param {View} view */
  function next({ before }, same = false) {
    const saves = before.map((lesson) => storage.get(`lesson-${lesson}`)).filter(Boolean);
    // Only answers matter, and an interactive's state may be large.
    return act("next", { same, saves: saves.map((save) => ({ ...save, states: {} })) });
  }

  /**
   * The second click of a double click would land on whatever took the button's place.
   * @param {string} label
   * @param {() => unknown} onclick
   * @param {object} [props]
   */
  const once = (label, onclick, props) =>
    button(label, (/** @type {MouseEvent} */ event) => event.detail > 1 || onclick(), props);

  /** @param {View} view */
  function opening(view) {
    const { example } = view;
    const isRead = stepsShown >= example.steps.length;
    const onward = () => (isRead ? next(view) : stepsShown++);
    return [
      caption(h("strong", "Worked example"), h("span.fk-muted", example.method)),
      exampleOf(example, stepsShown),
      h(
        "div.fk-row",
        once(isRead ? "My turn" : "Next step", onward, { kind: "primary" }),
        h(
          "span.fk-small.fk-muted",
          "Then do as many as you like. Practice never changes your mark.",
        ),
      ),
    ];
  }

  /** @param {Question} question */
  function answerForm({ options, tries, unit, result }) {
    const isOver = result !== "open";
    const value = (isOver ? null : draft.given) ?? tries.at(-1) ?? "";
    const set = (/** @type {string} */ given) => Object.assign(draft, { given, slip: "" });
    const check = !isOver && button("Check", null, { type: "submit", kind: "primary" });
    /** @type {any} */
    const wrong = isOver && result !== "shown" ? tries.slice(0, -1) : tries;
    const shared = { label: "Your answer", disabled: isOver };
    const submit = async () => {
      draft.slip = (await act("answer", { given: value })) ?? "";
    };
    const controls = options.length
      ? [
          choices({ ...shared, name, options, chosen: value, wrong, onchange: set }),
          check && h("div", check),
        ]
      : h(
          "div",
          h("div.fk-row", numberBox({ ...shared, value, unit, oninput: set, echo }), check),
          !isOver && echo.line(value, draft.slip),
        );
    return form(submit, controls);
  }

  /** @param {Question} question */
  function reply({ result, hint, tries, method, steps }) {
    if (result === "open") {
      if (draft.slip) return callout("info", draft.slip);
      const told = hint && callout("warn", h("strong", "Not yet."), prose(hint));
      return told && h("div.ls-arrive", { key: tries.join() }, told);
    }
    const isShown = result === "shown";
    const heading = h("strong", isShown ? "Here's how." : "That's right.");
    const told = callout(isShown ? "info" : "good", h("p", heading, ` ${method}:`), working(steps));
    return h("div.ls-arrive", { key: result }, told);
  }

  /**
   * @param {View} view
   * @param {Question} question
   */
  function buttons(view, { result, steps }) {
    const help = (/** @type {boolean} */ isFull) => () => act("help", { in_full: isFull });
    if (result === "open") {
      const label = steps.length ? "Show me the rest" : "Give me a start";
      return h("div.ls-help", once(label, help(steps.length > 0), { kind: "quiet" }));
    }
    const another = once("Another like this", () => next(view, true), {
      kind: result === "shown" ? "primary" : "quiet",
      ref: result === "shown" ? takeFocus : null,
    });
    const onward = once("Next question", () => next(view), {
      kind: result === "shown" ? "quiet" : "primary",
      ref: result === "shown" ? null : takeFocus,
    });
    return h(
      "div.fk-row",
      { key: "over" },
      result === "shown" ? [another, onward] : [onward, another],
    );
  }

  /**
   * @param {View} view
   * @param {Question} question
   */
  function asking(view, question) {
    const { place, review, prompt, steps, result, tries } = question;
    const isOpen = result === "open";
    return h(
      "div.fk-stack.ls-arrive",
      { key: view.at },
      caption(
        h("strong", place === 1 ? "Finish this one" : `Question ${place}`),
        review && h("span.fk-chip.fk-info", `Review: ${review}`),
      ),
      prose(prompt, { id: `${name}-prompt` }),
      h("div.ls-status", { role: "status" }, isOpen && steps.length > 0 && working(steps, true)),
      (result !== "shown" || tries.length > 0) &&
        h(
          "div",
          { role: "group", "aria-labelledby": `${name}-prompt`, ref: takeFocus },
          answerForm(question),
        ),
      h("div.ls-status", { role: "status" }, reply(question)),
      buttons(view, question),
    );
  }

  return (/** @type {View} */ view) => {
    const { at, question, title, notice, example } = view;
    if (draft.at !== at) draft = { at, given: null, slip: "" };
    const shown = { label: "Practice", tone: "practice", title, notice, done: false };
    if (!at) return frame(shown, opening(view));
    return frame(
      shown,
      question
        ? asking(view, question)
        : h(
            "div",
            once("Next question", () => next(view), { kind: "primary" }),
          ),
      h(
        "footer.fk-stack.ls-record",
        view.past.length > 0 && score(view),
        h("details", h("summary", "The worked example"), h("div.fk-stack", exampleOf(example))),
      ),
    );
  };
}
