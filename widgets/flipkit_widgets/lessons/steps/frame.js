// The pieces that cards are drawn with.
import { button, callout, h, reducedMotion } from "../../kit/kit.js";

const ECHO_PAUSE = 250;
const SHUT = { reveal: "The story goes on", predict: "A prediction opens", explore: "An experiment opens" };

/** `html` is the lesson's own Markdown, rendered in Python. */
export function prose(html, props = {}) {
  return html ? h("div.ls-prose", { html, ...props }) : null;
}

export function frame({ label, tone, title, done, notice }, ...children) {
  return h("section.fk-card.fk-stack.ls-card", { class: `ls-${tone}`, "aria-label": title },
    h("header",
      h("div.fk-row.fk-spread", h("span.fk-eyebrow", label), done && h("span.fk-chip.fk-good", "✓ Done")),
      h("h3", title)),
    notice && callout("info", notice),
    children);
}

export function goTo(key) {
  const step = document.querySelector(`.ls-step[data-step="${key}"]`);
  step?.scrollIntoView({ behavior: reducedMotion() ? "auto" : "smooth", block: "start" });
  step?.focus({ preventScroll: true });
}

export function shut({ kind, shut: { key, title } }) {
  return h("p.ls-shut",
    h("svg", { viewBox: "0 0 16 16", width: 16, height: 16, "aria-hidden": true },
      h("path", { d: "M5 7V5a3 3 0 0 1 6 0v2", fill: "none", stroke: "currentColor", "stroke-width": 1.8 }),
      h("rect", { x: 3, y: 7, width: 10, height: 8, rx: 2, fill: "currentColor" })),
    h("span", `${SHUT[kind] ?? "A question opens"} after`),
    button(title, () => goTo(key), { kind: "quiet" }));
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
