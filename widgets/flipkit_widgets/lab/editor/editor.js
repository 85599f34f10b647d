// The rule editor: presets, then the rules in folding sections. Python says what is playable.
import { button, callout, h } from "../../kit/kit.js";
import { control, sentence } from "../../drafts/controls.js";
import { cardSwitches } from "../../drafts/house.js";
import "./editor.css";

export default function (ui) {
  const unfolded = new Set([ui.get("_view").sections[0]?.title]);
  // Values that Python has not answered yet, so that quick clicks build on each other.
  const sent = new Map();

  async function change(name, value) {
    const mine = { value };
    sent.set(name, mine);
    await ui.act("change", { name, value });
    if (sent.get(name) === mine) sent.delete(name);
  }

  const undo = () => button("Undo", () => ui.act("undo"), { kind: "quiet", disabled: !ui.get("_view").undos });

  function trouble(why) {
    const isOutOfReach = ({ kind, reach, value }) => kind === "boxes" && reach > 0 && value.slice(reach + 1).some(Boolean);
    const sheet = ui.get("_view").sections.flatMap(({ fields }) => fields).find(isOutOfReach);
    return h("div.re-trouble", { role: "alert" },
      callout("warn", h("b", "That can't be played yet. "), sentence(why),
        sheet && button("Drop those boxes", () => change(sheet.name, sheet.value.slice(0, sheet.reach + 1)))));
  }

  function rule(field, { why_not, edited }) {
    const shown = { ...field, ...sent.get(field.name) };
    const isBlamed = Boolean(why_not) && edited === field.name;
    const isListed = field.kind === "house"; // a long list, which shows the trouble where it is
    if (isListed && isBlamed) shown.trouble = trouble(why_not);
    return h("div.re-rule", { key: field.name, "data-rule": field.name, class: { "re-changed": field.standard != null } },
      control(shown, (value) => change(field.name, value), isBlamed),
      field.standard != null &&
        h("button.re-reset", { type: "button", onclick: () => ui.act("reset", { name: field.name }), "aria-label": `Reset ${field.label}` },
          field.standard.length > 20 || isListed ? "Reset" : `Reset to ${field.standard}`),
      isBlamed && !isListed && trouble(why_not));
  }

  function section({ title, summary, note, fields, cards }, view) {
    const deck = view.sections.flatMap((each) => each.fields).find(({ kind }) => kind === "cards");
    const changed = fields.filter((field) => field.standard != null).length;
    const ontoggle = ({ target }) => (target.open ? unfolded.add(title) : unfolded.delete(title));
    return h("details.re-section", { key: title, open: unfolded.has(title), ontoggle },
      h("summary",
        h("span.re-title", title),
        changed > 0 && h("span.fk-chip.fk-gold", `${changed} changed`),
        h("span.re-gist", summary)),
      h("div.re-rules", note && h("p.fk-muted.fk-small", note), fields.map((field) => rule(field, view)),
        deck && cardSwitches(cards, { ...deck, ...sent.get(deck.name) }, (value) => change(deck.name, value), control)));
  }

  return () => {
    const view = ui.get("_view");
    const chosen = view.presets.find((preset) => preset.on);
    return h("section.fk-card.re", { "aria-label": "Rule editor" },
      h("div.fk-row.fk-spread", h("h2", "Your rules"), undo()),
      view.presets.length > 1 && [
        h("div.re-presets", { role: "group", "aria-label": "Start from" },
          view.presets.map(({ key, name, on }) =>
            h("button.fk-chip", { type: "button", "aria-pressed": on, onclick: () => ui.act("preset", { key }) }, name))),
        h("p.fk-muted.fk-small.re-teaser", chosen?.teaser ?? "A design of your own."),
      ],
      view.why_not && !view.edited && trouble(view.why_not),
      view.sections.map((each) => section(each, view)));
  };
}
