// The pieces that cards are drawn with.
import { columnOf } from "../../kit/jupyter/blocks.js";
import { button, callout, h, reducedMotion } from "../../kit/kit.js";

const ECHO_PAUSE = 250;

export const LEVELS = { easy: "Warm-up", core: "Exercise", stretch: "Stretch" };

/** `html` is the lesson's own Markdown, rendered in Python. */
export function prose(html, props = {}) {
  return html ? h("div.ls-prose", { html, ...props }) : null;
}

export function frame({ label, tone, title, done, notice }, ...children) {
  return h("section.fk-card.fk-stack.ls-card", { class: `ls-${tone}`, "aria-label": title },
    h("header", h("span.fk-eyebrow", label), h("h3", title), done && h("span.fk-chip.fk-good", "✓ Done")),
    notice && callout("info", notice),
    children);
}

const stepOn = (ui, selector) => (columnOf(ui.el) ?? document).querySelector(`.ls-step${selector}`);

/** A step that the student has not reached is stood in for by the marker. */
export function goTo(ui, key) {
  const step = stepOn(ui, `[data-step="${key}"]:not([data-reached=no])`) ?? stepOn(ui, "[data-reached=marker]");
  step?.scrollIntoView({ behavior: reducedMotion() ? "auto" : "smooth", block: "start" });
  step?.focus({ preventScroll: true });
}

export function marker(ui, { key, title, isHeld }) {
  if (isHeld) return h("p.ls-shut", { role: "status" }, h("span", h("strong", "Wait here."), " Your teacher will open the rest soon."));
  const go = () => (stepOn(ui, `[data-step="${key}"]`) ? goTo(ui, key) : ui.problem(`Run the cell that has "${key}" in it first.`));
  return h("p.ls-shut",
    h("span", h("strong", "Keep going."), " There is more once you have done this step:"),
    button([title, h("span", { "aria-hidden": true }, " ↑")], go));
}

export function choices({ name, label, options, chosen, wrong = [], disabled, onchange }) {
  return h("div.ls-choices", { role: "radiogroup", "aria-label": label },
    options.map(([option, words]) =>
      h("label.ls-choice", { class: { "ls-wrong": wrong.includes(option) } },
        h("input", { type: "radio", name, checked: option === chosen, disabled, oninput: () => onchange(option) }),
        h("span", words),
        wrong.includes(option) && h("small", "✗ tried"))));
}

/** Asks Python how a box's text reads, at each pause in the typing. Its other half is _echo.py. */
export function echoer(ui) {
  let timer;
  ui.signal.addEventListener("abort", () => clearTimeout(timer));
  return {
    type(text) {
      clearTimeout(timer);
      timer = setTimeout(() => ui.set("typed", text), ECHO_PAUSE);
    },
    /** The line keeps its height when empty, so that nothing jumps. */
    line(text, isHidden) {
      const { of, says } = ui.get("echo");
      return h("p.ls-echo.fk-small.fk-muted", { "aria-live": "polite", style: { "min-height": "1.5em" } }, !isHidden && of === text && says);
    },
  };
}

export function numberBox({ label, value, unit, disabled, oninput, echo }) {
  return h("label.fk-row.ls-number",
    h("input", {
      type: "text", "aria-label": label, placeholder: label, autocomplete: "off", spellcheck: "false",
      autocapitalize: "off", maxlength: 80, value, disabled,
      oninput: (event) => (oninput(event.target.value), echo?.type(event.target.value)),
    }),
    unit && h("span", unit));
}

export function form(onsubmit, ...children) {
  return h("form.fk-stack", { onsubmit: (event) => (event.preventDefault(), onsubmit()) }, children);
}
