import { button, h, number, percent, scale, slider, xAxis, yAxis } from "flipkit_widgets/kit/kit.js";
import { playback } from "flipkit_widgets/lessons/parts/playback.js";
import { stats } from "flipkit_widgets/lessons/parts/stat.js";
import "./lesson08.css";

const x = scale([0, 1], [52, 382]);
const y = scale([10, 10_000], [34, 208], Math.log10);
const isRound = ({ games }) => Number.isInteger(Math.log10(games));

function picture(stops, at) {
  const [seen, now] = [stops.slice(0, at + 1), stops[at]];
  const edge = (side) => seen.map((stop) => `${x(side(stop))},${y(stop.games)}`);
  const bar = (stop, kind) =>
    h(`g.l8-bar.${kind}`, { transform: `translate(0 ${y(stop.games)})` },
      h("path", { d: `M${x(stop.low)} -7v14m0 -7H${x(stop.high)}m0 -7v14` }));
  return h("svg.fk-plot.l8-picture", { viewBox: "0 0 400 264", role: "img", "aria-label": `The interval is ${now.interval}` },
    yAxis(y, { values: stops.filter(isRound).map(({ games }) => games), across: [x(0), x(1)] }),
    h("text.fk-beside", { x: 46, y: 14 }, "Games"),
    xAxis(x, { values: [0, 0.25, 0.5, 0.75, 1], format: percent, across: [x(0), x(1)], at: 224, title: "The first player's chance to win" }),
    h("polygon.l8-funnel", { points: [...edge(({ low }) => low), ...edge(({ high }) => high).reverse()].join(" ") }),
    h("path.l8-fair", { d: `M${x(0.5)} 20V226` }),
    h("text.l8-strong", { x: x(0.5), y: 14 }, "fair"),
    h("polyline.l8-trail", { points: edge(({ wins, games }) => wins / games).join(" ") }),
    seen.filter(isRound).map((stop) => bar(stop, "l8-past")),
    bar(now, "l8-now"),
    h("circle.l8-dot", { cx: x(now.wins / now.games), cy: y(now.games), r: 3 }));
}

export default function (ui) {
  const clock = playback(ui, "stop");

  return () => {
    const { stops } = ui.get("view");
    const now = stops[clock.now];
    const next = stops.findIndex((stop, at) => at > clock.now && isRound(stop));
    return h("div.fk-felt.fk-stack",
      stats([number(now.games), "games"], [number(now.wins), "won by first"], [now.rate, "win rate"]),
      picture(stops, clock.now),
      h("p.ls-note", "Believable chances: ", h("strong", now.interval), h("br"), now.mayBeFair ? "A fair game is still on the list." : "50% is off the list."),
      slider({ label: "Games played", min: 0, max: stops.length - 1, value: clock.now, format: (at) => number(stops[at].games), oninput: clock.jump, onchange: () => clock.stopAt(clock.now) }),
      h("div.fk-row.fk-center",
        button(next < 0 ? "Play on" : `Play on to ${number(stops[next].games)}`, () => clock.run(next, 1.4), { kind: "primary", disabled: next < 0 }),
        button("Start a new study", () => (clock.jump(0), ui.act("again")), { "data-autofocus": true })));
  };
}
