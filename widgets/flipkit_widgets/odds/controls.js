// The rules, as things to drag. Python says what the limits are and whether the whole is playable.
import { button, countOf, h, percent, slider, toggle, uploadButton } from "../kit/kit.js";
import { control } from "../drafts/controls.js";

/** `memory` is an object that lasts as long as the view. */
export function controls(ui, draft, change, memory) {
  const { presets, sections } = ui.get("_view");
  const fields = Object.fromEntries(sections.flatMap((section) => section.fields).map((field) => [field.name, field]));
  const rule = (name, label, props) =>
    slider({ label, min: fields[name]?.low, max: fields[name]?.high, value: draft[name], oninput: (value) => change(name, value), ...props });
  const choice = (name, label) => toggle(label, draft[name], (value) => change(name, value));

  return h("section.fk-card.odds-controls", { "aria-label": "Rules" },
    presetPicker(ui, presets),
    h("div.odds-sliders",
      rule("coins", "Coins"),
      rule("reflips", "Reflips"),
      rule("p_heads", "Heads", { min: 0.01, max: 0.99, step: 0.01, format: percent }),
      rule("players", "Players", { min: 2, max: 7 })),
    goals(draft, 100, change, memory),
    h("div.odds-switches",
      choice("reflip_matches", "Matches may be reflipped"),
      choice("equal_turns", "Play out the last round")),
    h("details.odds-house",
      h("summary", "House rules", draft.house.length > 0 && h("span.fk-chip.fk-gold", `${draft.house.length} on`)),
      control({ ...fields.house, value: draft.house }, (value) => change("house", value))),
    h("div.odds-files",
      button("Download rules", () => ui.act("download_rules"), { disabled: !ui.get("_answers").playable }),
      uploadButton(ui, { label: "Open rules", action: "open_rules", accept: ".toml,.txt" })));
}

function presetPicker(ui, presets) {
  const onchange = ({ target }) => ui.act("preset", { key: target.value });
  return h("select", { "aria-label": "Start from", value: presets.find(({ on }) => on)?.key ?? "", onchange },
    h("option", { value: "", disabled: true }, "Your own rules"),
    presets.map(({ key, name }) => h("option", { value: key }, name)));
}

/** An upright slider for each count of matches, with a box to type bigger numbers in. */
function goals(draft, mostBoxes, change, memory) {
  const last = Math.max(draft.coins, draft.goals.findLastIndex((boxes) => boxes > 0));
  const sheet = Array.from({ length: last + 1 }, (_, count) => draft.goals[count] ?? 0);
  // The sliders stretch to the largest goal, but never while one is being dragged.
  if (!document.querySelector(".odds-goal [type=range]:active")) memory.top = Math.max(10, ...draft.goals);
  const { top } = memory;

  function column(boxes, count) {
    const name = countOf(count, "match", "matches");
    const isOutOfReach = count > draft.coins && boxes > 0;
    const oninput = ({ target }) =>
      target.value !== "" && target.reportValidity() && change("goals", sheet.with(count, target.valueAsNumber));
    const onblur = ({ target }) => (target.value = boxes);
    return h("div.odds-goal", { key: count, class: { "odds-empty": !boxes } },
      h("input", { type: "number", min: 0, max: mostBoxes, value: boxes, oninput, onblur, "aria-label": `Type the boxes for ${name}`, "aria-invalid": isOutOfReach }),
      h("input", { type: "range", min: 0, max: top, value: boxes, oninput, "aria-label": `Boxes for ${name}`, style: { "--full": `${(100 * boxes) / top}%` } }),
      h("b", { "aria-hidden": true }, count));
  }

  return h("fieldset",
    h("legend", "Boxes for each number of matches"),
    h("div.odds-goals", sheet.map(column)));
}
