import {
  button, callout, copyButton, field, h, segmented, slider, table, toggle, uploadButton,
} from "../../widgets/flipkit_widgets/kit/kit.js";

const TONES = ["info", "good", "warn", "bad"];

export default function (ui) {
  let [step, name, chance, isOn, isThere] = [1, "", 50, true, true];
  const act = (action) => () => ui.act(action);
  const controls = () =>
    h("div.fk-row",
      segmented({ label: "Step", options: [1, 2, [10, "Ten"]], value: step, onchange: (value) => (step = value) }),
      toggle("Real coins", isOn, (value) => (isOn = value)),
      TONES.map((tone) => h("span.fk-chip", { class: `fk-${tone}` }, tone)));

  return () =>
    h("div.fk-stack",
      h("div.fk-card.fk-stack",
        h("h2.count", `Count: ${ui.get("count")}`),
        h("div.fk-row",
          button("Add", () => ui.act("add", { by: step }), { kind: "primary", "data-autofocus": true }),
          button("Count up", act("count_up"), { kind: "gold" }),
          button("Refuse", act("refuse"), { kind: "danger" }),
          button("Ask helper", act("ask_helper")),
          button("Export", act("export"), { kind: "quiet" }),
          isThere && button("Vanish", () => ((isThere = false), ui.act("close_child"))),
          uploadButton(ui, { label: "Upload", action: "receive", multiple: true }),
          copyButton(ui, "Copy", "HHTHT"),
          h("a", { href: ui.link("odds", { coins: 3 }) }, "To the odds"),
          isThere && ui.child(ui.get("child"))),
        controls(),
        name && h("p.greeting", `Hello ${name}`),
        h("div.fk-grid",
          field("Name", h("input", { value: name, oninput: (event) => (name = event.target.value) }), "A nickname will do"),
          slider({ label: "Heads", min: 0, max: 100, value: chance, format: (n) => `${n}%`, oninput: (n) => (chance = n) })),
        h("ul.uploads", ui.get("uploads").map((line) => h("li", line)))),
      h("div.fk-grid",
        h("div.fk-felt.fk-stack",
          h("span.fk-eyebrow", "The table"),
          h("p.fk-muted", "Whatever lies here stays readable."),
          h("div.fk-row", button("Flip", null, { kind: "primary" }), button("Keep"), button("Help", null, { kind: "quiet" })),
          controls(),
          callout("warn", "On the felt")),
        h("div.fk-stack", TONES.map((tone) => callout(tone, `A callout: ${tone}`))),
        h("div.fk-card", table({
          caption: "Series",
          head: ["Number", "Colour"],
          rows: [1, 2, 3, 4, 5, 6].map((n) => [n, h("svg", { width: 90, height: 12, "aria-hidden": true },
            h("rect", { width: 15 * n, height: 12, rx: 3, fill: `var(--fk-series-${n})` }))]),
        }))));
}
