// One control for each kind of rule in _controls.py.
import { button, countOf, field, h, percent, slider, toggle } from "../kit/kit.js";
import { icon } from "../kit/icons.js";
import { houseRules, source } from "./house.js";
import "./controls.css";

/** The engine's messages start in lower case. A rule's name in code keeps its own spelling. */
export const sentence = (text) => (/^\w+_/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1));

/** A number to type, between a minus and a plus. An empty box gives null. */
export function stepper({ label, value, low, high, onchange, step = 1, ...props }) {
  const [least, most] = [low ?? -Infinity, high ?? Infinity];
  const nudge = (by) => onchange(Math.min(most, Math.max(least, value == null ? (low ?? 0) : Math.round(value) + by)));
  const arrow = (sign, word, by, isAtEnd) =>
    h("button", { type: "button", tabindex: -1, "aria-label": `${word}: ${label}`, "aria-disabled": isAtEnd, onclick: () => isAtEnd || nudge(by) }, sign);
  return h("span.re-stepper",
    arrow("−", "Fewer", -1, value != null && value <= least),
    h("input", {
      type: "number", min: low, max: high, step, value, "aria-label": label, ...props,
      oninput: ({ target }) => target.value !== "" && onchange(target.valueAsNumber),
      onchange: ({ target }) => target.value === "" && onchange(null),
    }),
    arrow("+", "More", 1, value != null && value >= most));
}

const beside = (label, input) => h("div.re-beside", h("span", { "aria-hidden": true }, label), input);

function number({ label, value, low, high, optional, kind }, onchange, isBlamed) {
  const extra = { placeholder: optional && "auto", "aria-invalid": isBlamed, step: kind === "decimal" ? "any" : 1 };
  return beside(label, stepper({ label, value, low, high, onchange, ...extra }));
}

function decimal(rule, oninput, isBlamed) {
  const { label, value, low, high } = rule;
  if (low !== 0 || high !== 1) return number(rule, oninput, isBlamed);
  return slider({ label, value, min: 0, max: 1, step: 0.01, format: percent, oninput });
}

function choice({ label, value, options, hint }, onchange) {
  const select = h("select", { value, onchange: ({ target }) => onchange(target.value) },
    options.map(([key, name]) => h("option", { value: key }, name)));
  return field(label, select, hint);
}

/** The sheet, a row for each count. `reach` is the highest count that can come up. */
function boxes({ label, value, reach }, onchange) {
  const highest = value.findLastIndex((count) => count > 0);
  const top = Math.min(reach ?? highest + 1, 20);
  const sheet = Array.from({ length: Math.max(top, highest) + 1 }, (_, count) => value[count] ?? 0);

  function row(wanted, count) {
    const name = reach == null ? String(count) : countOf(count, "match", "matches");
    const ticks = Array.from({ length: Math.max(0, Math.min(wanted, 12)) }, () => h("i"));
    return beside([name, h("span.re-ticks", ticks, wanted > 12 && "…")],
      stepper({ label: `Boxes for ${name}`, value: wanted, low: 0, high: 100, "aria-invalid": reach != null && count > reach && wanted > 0,
        onchange: (now) => onchange(sheet.with(count, now ?? 0)) }));
  }

  return h("fieldset.re-list", h("legend", label), sheet.map(row));
}

function cards({ value, cards: faces }, onchange) {
  function card([key, count, points], place) {
    const [name, title, text, code] = faces[key];
    const set = (column) => (now) => onchange(value.with(place, value[place].with(column, now ?? 0)));
    return h("div.re-card", { key, class: { "re-out": !count } },
      h("span.re-face", icon(name)),
      h("div", h("b", title), h("p.fk-small.fk-muted", text), source(title, code)),
      count
        ? h("div.re-numbers",
            h("div", h("small", "In a deck"), stepper({ label: `Copies of ${title}`, value: count, low: 0, onchange: set(1) })),
            h("div", h("small", "Points"), stepper({ label: `Points for ${title}`, value: points, low: 0, onchange: set(2) })))
        : h("div.re-numbers", button("Add to the deck", () => set(1)(1), { "aria-label": `Add to the deck: ${title}` })));
  }
  return h("div.re-list", value.map(card));
}

const KINDS = {
  number,
  decimal,
  choice,
  boxes,
  cards,
  house: (rule, onchange) => houseRules(rule, onchange, control),
  switch: ({ label, value }, onchange) => toggle(label, value, onchange),
  text: ({ label, value }, onchange) => field(label, h("input", { value, maxlength: 200, oninput: ({ target }) => onchange(target.value) })),
  fixed: ({ label, text }) => h("p", `${label}: ${text} `, h("span.fk-muted.fk-small", "(change this one in a notebook cell)")),
};

export const control = (rule, onchange, isBlamed) => KINDS[rule.kind](rule, onchange, isBlamed);
