import { coins } from "flipkit_widgets/kit/coins.js";
import { button, h } from "flipkit_widgets/kit/kit.js";
import "./lesson06.css";

/** @param {Ui} ui */
export default function (ui) {
  return () => {
    const { sides, counts, throws, isOver } = ui.get("view");
    const best = Math.max(...counts);
    const verdict =
      best === sides.length
        ? `Mega Jackpot, on throw ${counts.length}! Has anyone else in the room got one?`
        : `No luck. Your best was ${best} of ${sides.length}.`;
    const bead = (/** @type {unknown} */ _, /** @type {number} */ at) => {
      const kind = at >= counts.length ? "unused" : counts[at] === sides.length ? "hit" : "miss";
      return h(`i.l6-${kind}`, { key: `${at} ${kind}` }, `${counts[at] ?? ""}`);
    };
    const told = `Matches in each throw: ${counts.join(", ") || "none yet"}`;

    return h(
      "div.fk-stack",
      coins(sides, {
        call: counts.length ? "H" : undefined,
        spin: counts.length > 0,
        size: "2.5rem",
        key: counts.length,
      }),
      h(
        "div.fk-row.fk-center",
        button("Throw", () => ui.act("throw"), { kind: "gold", disabled: isOver }),
        h(
          "span.l6-beads",
          { role: "img", "aria-label": told },
          Array.from({ length: throws }, bead),
        ),
      ),
      isOver && h("p.ls-note", verdict),
    );
  };
}
