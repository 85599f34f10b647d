import { button, countOf, h } from "flipkit_widgets/kit/kit.js";
import { coins } from "flipkit_widgets/kit/coins.js";
import "./lesson06.css";

export default function (ui) {
  return () => {
    const { waits, misses, sides, thrown, oneIn, toGo } = ui.get("view");
    const strip = (missed, isOver, index) =>
      h("li.l6-wait", { key: index },
        h("b", isOver ? countOf(missed + 1, "throw") : `${missed} so far`),
        h("span.l6-beads", { "aria-hidden": true },
          Array.from({ length: Math.max(oneIn, missed + 1) }, (_, at) => {
            const kind = at < missed ? "miss" : at === missed && isOver ? "hit" : "unused";
            return h(`i.l6-${kind}`, { key: `${at} ${kind}`, class: { "l6-late": at >= oneIn } }, { miss: "×", hit: "★" }[kind]);
          })));

    return h("div.fk-stack",
      h("div.fk-row.fk-center",
        button("× Missed", () => ui.act("record", { hit: false })),
        button("★ Three heads!", () => ui.act("record", { hit: true }), { kind: "gold" })),
      h("div.fk-row.fk-center",
        button("Undo", () => ui.act("undo"), { kind: "quiet", disabled: !misses && !waits.length }),
        button("No coins? Throw for me", () => ui.act("throw"), { kind: "quiet" })),
      sides && coins(sides, { call: "H", spin: true, size: "2.5rem", key: thrown }),
      h("ol.fk-well.l6-waits", { "aria-label": "Your waits, latest first" },
        [...waits.map((wait, index) => strip(wait - 1, true, index)), strip(misses, false, waits.length)].reverse()),
      h("p.fk-muted.fk-small", `Each row has room for ${oneIn} throws. `, toGo ? `Finish ${toGo} more.` : "Keep going while there's time."));
  };
}
