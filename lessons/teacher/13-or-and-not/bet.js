import { button, h } from "flipkit_widgets/kit/kit.js";
import { stats } from "flipkit_widgets/lessons/parts/stat.js";
import "./lesson13.css";

const ACROSS = 10;
// The pips of each face, as places in a three by three square.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {Ui} ui */
export default function (ui) {
  return () => {
    const { faces, sixes, homes, isSpread, rolls, byHand, message } = ui.get("view");
    const done = sixes.length;
    const lost = sixes.filter((/** @type {number} */ count) => count === 0).length;
    return h(
      "div.fk-felt.l13-bet",
      h(
        "div.fk-stack",
        h("div.l13-dice", { key: done }, faces.map(die)),
        h("p.l13-message", message),
        h(
          "div.fk-row.fk-center",
          done < rolls
            ? [
                button("Roll", () => ui.act("roll"), {
                  kind: done < byHand ? "primary" : undefined,
                }),
                button("Roll the rest", () => ui.act("roll_the_rest"), {
                  kind: done < byHand ? undefined : "primary",
                  disabled: done < byHand,
                }),
              ]
            : button(
                isSpread ? "Put them back" : "Share out the spare sixes",
                () => ui.act("spread", { on: !isSpread }),
                { key: "spread", kind: isSpread ? "quiet" : "primary" },
              ),
        ),
        stats([done - lost, "won"], [lost, "lost"], [homes.length, "sixes in all"]),
      ),
      h(
        "div.l13-rolls",
        { role: "img", "aria-label": `${done} rolls, of which ${lost} had no six` },
        Array.from({ length: rolls }, (_, roll) =>
          h("span", { class: { "l13-won": sixes[roll] > 0, "l13-lost": sixes[roll] === 0 } }),
        ),
        tokens(homes),
      ),
    );
  };
}

/** @param {number} face @param {number} index */
function die(face, index) {
  return h(
    "svg.l13-die",
    {
      viewBox: "0 0 40 40",
      role: "img",
      "aria-label": face ? String(face) : "not rolled",
      class: { "l13-six": face === 6 },
      style: { "--index": index },
    },
    PIPS[face].map((pip) =>
      h("circle", { cx: 10 + 10 * (pip % 3), cy: 10 + 10 * Math.floor(pip / 3), r: 3.6 }),
    ),
  );
}

/** A token for each six. Those on one square fan out, so that they can be counted.
 * @param {number[][]} homes */
function tokens(homes) {
  return homes.map(([from, at], index) => {
    const here = homes.filter((home) => home[1] === at);
    const fan = here.length > 1 ? here.indexOf(homes[index]) / (here.length - 1) - 0.5 : 0;
    const [x, y] = [(at % ACROSS) + 0.42 * fan, Math.floor(at / ACROSS) + 0.42 * fan];
    return h(
      "i",
      { class: { "l13-moved": from !== at }, style: { "--x": x, "--y": y, "--index": index } },
      "6",
    );
  });
}
