import { coins } from "flipkit_widgets/kit/coins.js";
import { button, h } from "flipkit_widgets/kit/kit.js";
import "./lesson14.css";

/** @param {Ui} ui */
export default function (ui) {
  return () => {
    const { made, rounds, goal, sides, hits, message } = ui.get("view");
    const isOver = made >= 2 * rounds;
    const panel = (/** @type {string} */ title, /** @type {number} */ late) => {
      const isNow = !isOver && made % 2 === late;
      const score = hits[late].filter(Boolean).length;
      return h(
        "div.fk-well.fk-stack.l14-centre",
        { role: "group", "aria-label": title, class: { "l14-now": isNow } },
        h("strong", `${title}: ${score} of ${hits[late].length}`),
        h(
          "div.fk-row.fk-center",
          ["Heads", "Tails"].map((label) =>
            button(label, () => isNow && ui.act("call", { side: label[0], made }), {
              kind: isNow ? "primary" : undefined,
              "aria-disabled": !isNow,
            }),
          ),
        ),
        h(
          "div.l14-hits",
          { "aria-hidden": true },
          Array.from({ length: rounds }, (_, round) =>
            h(
              "i",
              { class: { "l14-up": hits[late][round] } },
              hits[late][round] ? "✓" : hits[late][round] === false && "×",
            ),
          ),
        ),
      );
    };
    return h(
      "div.fk-felt.fk-stack",
      h("strong.l14-centre", isOver ? "Same coins, and the same two options." : goal),
      coins(sides, {
        spin: made % 2 === 1,
        key: Math.min(made, 2 * rounds - 1),
        size: "clamp(1.8rem, 7vw, 3rem)",
      }),
      h("p.l14-centre", message),
      h("div.fk-grid", ["Call before", "Call after"].map(panel)),
    );
  };
}
