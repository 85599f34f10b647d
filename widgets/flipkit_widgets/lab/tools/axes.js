// The rules that a sweep or a search may vary, each with its range.
import { button, h } from "../../kit/kit.js";

export function select(options, value, onchange, props = {}) {
  return h("select", { value, onchange: ({ target }) => onchange(target.value), ...props },
    options.map(([key, name]) => h("option", { key, value: key, selected: key === value }, name)));
}

/** `chosen` is a list of {name, span}. With no span, the range follows the rule's value. */
export function axes(offered, chosen, most, onchange) {
  const unused = offered.filter(({ name }) => !chosen.some((each) => each.name === name));

  function row(choice, place) {
    const axis = offered.find(({ name }) => name === choice.name);
    const span = choice.span ?? axis.span;
    const names = offered.filter((each) => each === axis || unused.includes(each)).map(({ name, label }) => [name, label]);
    const end = (word, side) =>
      h("label", word, h("input", { type: "number", step: axis.step, value: span[side], "aria-label": `${axis.label}: ${word}`,
        oninput: ({ target }) => onchange(chosen.with(place, { ...choice, span: span.with(side, target.value === "" ? null : target.valueAsNumber) })) }));
    return h("div.fk-row.lab-axis",
      select(names, choice.name, (name) => onchange(chosen.with(place, { name })), { "aria-label": `Rule ${place + 1} to vary` }),
      h("span.fk-row", { key: axis.name }, span ? [end("from", 0), end("to", 1)] : h("span.fk-muted", `${axis.count} settings`)),
      chosen.length > 1 && button("Remove", () => onchange(chosen.toSpliced(place, 1)), { kind: "quiet", "aria-label": `Remove ${axis.label}` }));
  }

  return h("fieldset.lab-axes",
    h("legend", "Rules to vary"),
    chosen.map(row),
    chosen.length < most && unused.length > 0 && button("+ Vary another rule", () => onchange([...chosen, { name: unused[0].name }]), { kind: "quiet" }));
}
