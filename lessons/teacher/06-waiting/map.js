import { button, field, h, plural, table } from "flipkit_widgets/kit/kit.js";
import { playback } from "flipkit_widgets/lessons/parts/playback.js";
import { stats } from "flipkit_widgets/lessons/parts/stat.js";
import "./lesson06.css";

const SPOTS = [[200, 78], [95, 192], [305, 192], [200, 306]];
// Each arrow's curve, the angle at its tip, and where its label goes.
const ARROWS = {
  "0 0": ["M182 46C165 8 235 8 219 38", [219, 38, 120], [262, 26]],
  "1 1": ["M42 176C2 150 2 232 35 210", [35, 210, -35], [28, 242]],
  "2 2": ["M358 176C398 150 398 232 365 210", [365, 210, 215], [372, 242]],
  "0 1": ["M165 112L129 151", [129, 151, 133], [112, 124]],
  "0 2": ["M235 112L271 151", [271, 151, 47], [288, 124]],
  "1 3": ["M124 226L160 265", [160, 265, 47], [108, 262]],
  "2 3": ["M276 226L240 265", [240, 265, 133], [292, 262]],
};

function arrow({ from, to, chance, label }, taken) {
  const [d, [x, y, angle], [labelX, labelY]] = ARROWS[`${from} ${to}`];
  return h("g.l6-arrow", { class: { "l6-taken": taken === `${from} ${to}` } },
    h("path", { d, "stroke-width": 1 + 6 * Math.sqrt(chance) }),
    h("polygon", { points: "-3,-7 9,0 -3,7", transform: `translate(${x} ${y}) rotate(${angle})` }),
    h("text", { x: labelX, y: labelY }, label));
}

function place({ boxes, left, needs }, at) {
  return h("g.l6-place", { transform: `translate(${SPOTS[at]})` },
    h("rect", { x: -52, y: -30, width: 104, height: 60, rx: 10 }),
    boxes.map(([matches, isTicked], side) =>
      h("g", { transform: `translate(${side ? 17 : -17} -9)`, class: { "l6-ticked": isTicked } },
        h("rect.l6-box", { x: -13, y: -13, width: 26, height: 26, rx: 5 }),
        h("text.l6-count", { y: 6 }, isTicked ? "✓" : matches))),
    h("text", { y: 22 }, needs ? left && `${left} to go` : "Full!"));
}

export default function (ui) {
  const clock = playback(ui, "turn");

  async function startOver(pair) {
    clock.jump(0);
    await ui.act("start_over", { pair });
  }

  return () => {
    const { pairs, pair, places, arrows, path, toGo, finished } = ui.get("view");
    const last = path.length - 1;
    const turn = Math.min(clock.now, last);
    const [x, y] = SPOTS[path[turn]];
    const name = (at) => places[at].needs || "nothing";
    const stays = (at) => path.slice(0, turn).filter((each) => each === at).length;
    return h("div.fk-stack",
      field("The two boxes left",
        h("select", { value: pair, onchange: (event) => startOver(Number(event.target.value)) },
          pairs.map((words, value) => h("option", { value }, words)))),
      h("div.fk-felt.fk-stack",
        stats([turn, `${plural(turn, "turn")} in all`], [stays(0), "needing both"], [turn - stays(0), "needing one"]),
        h("svg.fk-plot.l6-scene.l6-map", { viewBox: "0 0 400 342", role: "img", "aria-label": `A map of four sheets. You need ${name(path[turn])}.` },
          arrows.map((each) => arrow(each, `${path[turn - 1]} ${path[turn]}`)),
          places.map(place),
          h("g.l6-counter", { style: { transform: `translate(${x + 47}px, ${y - 27}px)` } }, h("circle", { key: turn, r: 11 }))),
        h("div.fk-row.fk-center",
          turn === last
            ? button("Walk again", () => startOver(pair), { kind: "primary", key: "again", "data-autofocus": true })
            : [button("Take a turn", () => clock.stopAt(turn + 1), { disabled: ui.busy && !turn, "data-autofocus": true }),
              button("Play to the end", () => clock.run(last, Math.min(3, (last - turn) / 4)), { kind: "primary", disabled: ui.busy && !turn })]),
        h("p.fk-muted.fk-small.ls-note",
          finished > 0 && "“To go” is the expected number of turns from that sheet. ",
          toGo ? `Reach the full sheet ${plural(toGo, "once more", `${toGo} times`)}.` : "Try another pair of boxes.")),
      h("details", h("summary", "The map as a table"),
        table({ caption: "Where one turn leads", head: ["You need", "Then you need", "Chance", "Turns to go before it"],
          rows: arrows.map(({ from, to, label }) => [name(from), name(to), label, places[from].left || "?"]) })));
  };
}
