import { button, field, h, segmented } from "flipkit_widgets/kit/kit.js";
import { coins } from "flipkit_widgets/kit/coins.js";
import "./lesson09.css";

export default function (ui) {
  return () => {
    const { bag, bags, sides, kind, canFlip, toGo, suspects } = ui.get("view");
    const draw = (from) => ui.act("take", { bag: from });
    const jar = ({ name, heads, before, fit, now, share }) =>
      h("li.l9-suspect", { class: { "l9-guilty": name === kind } },
        h("b.l9-belief", now),
        h("div.l9-jar", h("i", { style: { height: `${100 * share}%` } }), name === kind && h("span", "It was this")),
        h("strong", name),
        h("small", `${heads} heads`),
        h("small.l9-working", sides ? `${before} × ${fit}` : "–"));
    return h("div.fk-stack",
      field("Coins in the bag", segmented({ label: "Coins in the bag", options: [...bags.entries()], value: bag, onchange: draw })),
      h("div.fk-felt.fk-stack",
        h("ul.l9-suspects", { "aria-label": "The chance that it is each kind" }, suspects.map(jar)),
        h("p.fk-small.fk-muted.l9-caption", sides
          ? `Each chance was multiplied by how often that coin gives ${sides.endsWith("H") ? "heads" : "tails"}. Then all three were scaled to total 100%.`
          : "Before any flips, all that you know is what was in the bag."),
        h("div.fk-row.fk-center", kind
          ? button("Draw a new coin", () => draw(bag), { kind: "primary", key: "new", "data-autofocus": true })
          : [button("Flip it", () => ui.act("flip"), { kind: "primary", disabled: !canFlip, "data-autofocus": true }),
            button(toGo ? `Unmask it after ${toGo} more` : "Unmask it", () => ui.act("look"), { disabled: toGo > 0 })]),
        h("div.l9-flips", coins(sides, { size: "1.9rem", spin: true }))));
  };
}
