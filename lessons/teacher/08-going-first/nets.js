import { button, field, h, number, percent, plural, scale, segmented, ticks, yAxis } from "flipkit_widgets/kit/kit.js";
import { stats } from "flipkit_widgets/lessons/parts/stat.js";
import "./lesson08.css";

const y = scale([0, 1], [212, 12]);

function net([low, high, isCatch], index) {
  const x = 44 + 3.2 * index;
  return h("g.l8-net", { class: { "l8-missed": !isCatch }, style: { "--index": index } },
    h("rect", { x, width: 2, height: 1, style: { transform: `translateY(${y(high)}px) scaleY(${y(low) - y(high)})` } }),
    !isCatch && h("path", { d: `M${x - 2} 218l6 6m0 -6l-6 6` }));
}

export default function (ui) {
  return () => {
    const { games, level, sizes, levels, truth, nets, caught, unfair, width } = ui.get("view");
    const choice = (name, label, value, options) =>
      field(label, segmented({ label, value, options, onchange: (chosen) => ui.act("choose", { [name]: chosen }) }));
    return h("div.fk-stack",
      h("div.fk-grid.fk-well",
        choice("games", "Games in each study", games, sizes.map((size) => [size, number(size)])),
        choice("level", "Confidence level", level, levels.map((each) => [each, `${each}%`]))),
      h("div.fk-felt.fk-stack",
        stats([caught, `of ${nets.length} caught the truth`], [width, `${plural(width, "point")} wide, on average`], [unfair, `${plural(unfair, "lies", "lie")} wholly above 50%`]),
        h("svg.fk-plot.l8-picture", { viewBox: "0 0 400 246", role: "img", "aria-label": `${nets.length} intervals, of which ${caught} cross the true chance` },
          yAxis(y, { values: ticks(0, 1, 3), format: percent, across: [40, 366] }),
          h("path.l8-fair", { d: `M40 ${y(0.5)}H366` }),
          nets.map(net),
          h("path.l8-truth", { d: `M40 ${y(truth)}H366` }),
          h("text.l8-strong", { x: 385, y: y(truth) + 4 }, "truth"),
          h("text", { x: 203, y: 242 }, "One line for each study. × marks a miss.")),
        h("div.fk-row.fk-center", button(`Run ${nets.length} new studies`, () => ui.act("again"), { kind: "primary" }))));
  };
}
