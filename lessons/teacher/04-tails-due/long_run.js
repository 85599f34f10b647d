import { button, countOf, h, number, plural, reducedMotion } from "flipkit_widgets/kit/kit.js";
import { coins } from "flipkit_widgets/kit/coins.js";

const FRAMES = 16;
const LONGEST = 1800; // ms. On a slow machine, the rest of the flips come at once.

export default function (ui) {
  let isFlipping = false;

  async function flip(times) {
    if (isFlipping) return;
    isFlipping = true;
    const [started, step] = [performance.now(), Math.ceil(times / FRAMES)];
    while (times > step && !reducedMotion() && performance.now() - started < LONGEST) {
      await Promise.all([ui.act("flip", { times: step, quietly: true }), new Promise((resolve) => setTimeout(resolve, 60))]);
      times -= step;
    }
    await ui.act("flip", { times });
    isFlipping = false;
  }

  return () => {
    const { flips, heads, latest, share, lead, gaps, charts } = ui.get("view");
    const left = ui.get("view").most - flips;
    const panel = (value, meaning, html) => h("div.fk-stack.l4-panel", h("div.fk-stat", h("strong", value), h("span", meaning)), h("div", { html }));
    return h("div.fk-stack", { "aria-busy": isFlipping },
      h("div.fk-felt.fk-stack.l4-table",
        coins(latest.padEnd(10, " "), { size: "clamp(1.4rem, 5.5vw, 2.2rem)" }),
        h("p.l4-totals", h("strong", countOf(flips, "flip")), `: ${number(heads)} H and ${number(flips - heads)} T`),
        h("div.fk-row.fk-center", left
          ? [[1, 10, 100, 1000].map((times) => button(`+${number(times)}`, () => flip(Math.min(times, left)), { "aria-label": `Flip ${number(times)} more` })),
            button(`On to ${number(ui.get("view").most)}`, () => flip(left), { kind: "primary", disabled: flips < 100 })]
          : button("Try another coin", () => ui.act("new_coin"), { kind: "primary", "data-autofocus": true }))),
      h("div.fk-grid", panel(share, "of the flips are heads", charts[0]), panel(lead, "the gap between the sides", charts[1])),
      h("p.fk-small.fk-muted", "At any one point, about 95% of fair coins are in the shaded part. Kerrich's line joins some of his published counts.",
        gaps.length > 0 && h("strong", ` Your earlier ${plural(gaps.length, "coin ended with a gap", "coins ended with gaps")} of ${gaps.slice(-10).join(", ")}.`)));
  };
}
