import { button, h } from "flipkit_widgets/kit/kit.js";
import { coin, coins } from "flipkit_widgets/kit/coins.js";
import { flipKeys, typedFlips } from "flipkit_widgets/lessons/parts/flip_keys.js";
import { split } from "./split.js";

const STATUS = ["Waiting for two heads in a row…", "One head. One more sets the trap.", "The trap is set! What comes next?"];

export default function (ui) {
  const record = (side) => ui.act("record", { side });
  const undo = () => ui.act("undo");

  return () => {
    const { flips, caught, streak, goal } = ui.get("view");
    const heads = caught.replaceAll("T", "").length;
    return h("div.fk-stack",
      h("div.fk-felt.fk-stack.l4-table", { tabindex: 0, role: "group", "aria-label": "Your flips. Type H or T.", onkeydown: typedFlips(record, undo) },
        h("div.fk-grid",
          h("div.fk-stack.l4-trap", { class: { "l4-set": streak === 2 } },
            h("div.ls-coins", [0, 1].map((at) => coin(at < streak ? "H" : "", { key: `${at}${at < streak}`, spin: at < streak })), h("b", { "aria-hidden": true }, "→"), coin("?")),
            h("p", STATUS[streak])),
          h("div.fk-stack", flipKeys(record), h("p.fk-small.fk-muted", flips ? `${flips.length} flipped: ${flips.length > 12 ? "… " : ""}${[...flips.slice(-12)].join(" ")}` : "Tap a coin, or type H or T."))),
        coins(caught.padEnd(goal, "?"), { size: "1.9rem" })),
      split(`Straight after two heads · ${caught.length} caught`, heads, caught.length - heads),
      h("div.fk-row.fk-center",
        button("Undo", undo, { kind: "quiet", disabled: !flips }),
        button("No coin? Flip for me", () => ui.act("flip_for_me"), { kind: "quiet" })));
  };
}
