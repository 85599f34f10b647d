// The theme's controls, with their labels and roles in place.
import { copy } from "./browser.js";
import { h } from "./dom.js";

export function button(label, onclick, { kind, ...props } = {}) {
  return h("button.fk-button", { type: "button", onclick, ...props, class: [kind && `fk-${kind}`, props.class] }, label);
}

/** One choice among a few. An option is a value, or [value, label]. */
export function segmented({ label, options, value, onchange }) {
  const pairs = options.map((option) => (Array.isArray(option) ? option : [option, String(option)]));
  return h("div.fk-segmented", { role: "group", "aria-label": label },
    pairs.map(([option, text]) =>
      h("button", { type: "button", "aria-pressed": option === value, onclick: () => onchange(option) }, text)));
}

export function field(label, control, hint) {
  // A label passes clicks to its first button, so a group of buttons gets a plain heading.
  const tag = control?.props?.role === "group" ? "div" : "label";
  return h(`${tag}.fk-field`, h("span", label), control, hint && h("small", hint));
}

export function slider({ label, value, oninput, format = String, ...props }) {
  return h("label.fk-field",
    h("span.fk-row.fk-spread", label, h("b", { "aria-hidden": true }, format(value))),
    h("input", {
      type: "range",
      ...props,
      value,
      "aria-valuetext": format(value),
      oninput: (event) => oninput?.(event.target.valueAsNumber),
    }));
}

export function toggle(label, checked, onchange) {
  return h("label.fk-toggle",
    h("input", { type: "checkbox", role: "switch", checked, oninput: (event) => onchange(event.target.checked) }),
    h("span", label));
}

export function callout(kind, ...children) {
  return h(`div.fk-callout.fk-${kind}`, h("div", children));
}

/** The first cell of each row is its heading. */
export function table({ caption, head, rows }) {
  return h("div.fk-scroll", { tabindex: 0, role: "group", "aria-label": caption },
    h("table.fk-table",
      caption && h("caption", caption),
      head && h("thead", h("tr", head.map((cell) => h("th", { scope: "col" }, cell)))),
      h("tbody", rows.map(([first, ...rest]) =>
        h("tr", h("th", { scope: "row" }, first), rest.map((cell) => h("td", cell)))))));
}

export function copyButton(ui, label, text, props = {}) {
  async function onclick({ currentTarget }) {
    if (!(await copy(text))) return ui.problem("The browser refused to copy. Select the text and copy it by hand.");
    ui.announce("Copied");
    currentTarget.dataset.done = "";
    setTimeout(() => delete currentTarget.dataset.done, 2000);
  }
  return button(label, onclick, props);
}
