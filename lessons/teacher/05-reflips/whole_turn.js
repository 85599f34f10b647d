import { button, field, h } from "flipkit_widgets/kit/kit.js";
import { fraction } from "./fraction.js";

export default function (ui) {
  const open = (matches) => ui.act("open_branch", { matches });
  const term = (text, meaning) => h("div.l5-term", h("strong", fraction(text)), h("small.fk-muted", meaning));

  return () => {
    const { aim, aims, name, branches, opened, total, percent } = ui.get("view");
    const latest = opened.at(-1);
    const branch = branches[latest];
    const isWhole = opened.length === branches.length;
    return h("div.fk-stack",
      h("div.fk-felt.fk-stack.l5-table",
        h("p.fk-small", "Width: how often the first flip gives that many matches. Gold: how often you go on to succeed."),
        h("div.l5-area", { "aria-hidden": true }, branches.map(({ width, height }, matches) =>
          h("div", { class: { "l5-open": opened.includes(matches), "l5-latest": matches === latest }, style: { width: `${100 * width}%`, "--height": height }, onclick: () => open(matches) },
            h("i"), width > 0.02 && h("b", matches)))),
        h("div.l5-firsts", { role: "group", "aria-label": "Matches in the first flip" }, branches.map((_, matches) =>
          button(matches, () => open(matches), { kind: opened.includes(matches) ? null : "gold", "aria-label": `First flip: ${matches}${opened.includes(matches) ? ", opened" : ""}`, "aria-pressed": matches === latest })))),
      h("div.fk-well.l5-product", branch
        ? [term(branch.first, `start with ${latest}`), h("b", "×"), term(branch.then, `then ${branch.move}, and succeed`), h("b", "="), term(branch.both, `both happen: ${branch.percent}`)]
        : h("p.fk-muted", "Choose a first flip. Try 6.")),
      h("div.fk-row.fk-spread",
        h("div.fk-row.l5-sum", h("strong.l5-big", fraction(total)),
          h("p", h("strong", `${percent} for a ${name}`), h("br"), h("span.fk-muted", isWhole ? "All of the gold, added up" : `so far, from ${opened.length} of ${branches.length} branches`))),
        isWhole && field("Aim for", h("select", { value: aim, onchange: (event) => ui.act("aim", { count: Number(event.target.value) }) },
          aims.map(([count, box]) => h("option", { value: count }, `${box} (${count})`))))));
  };
}
