import { button, h, number, plural, scale, slider, table, xAxis } from "flipkit_widgets/kit/kit.js";
import { playback } from "flipkit_widgets/lessons/parts/playback.js";
import { stats } from "flipkit_widgets/lessons/parts/stat.js";
import "./lesson06.css";

const [PILES, FLOOR, TALLEST] = [8, 262, 140];
const middleOf = scale([-0.5, PILES - 0.5], [0, 400]);
const mean = (values) => number(values.reduce((a, b) => a + b, 0) / values.length, 0);

function face(x, y, size, kind) {
  return h(`g.l6-face.l6-${kind}`, { style: { transform: `translate(${x}px, ${y}px) scale(${size})` } },
    h("circle", { r: 8 }),
    h("path", { d: `M-3 -3v1.5M3 -3v1.5${kind === "waiting" ? "M-3 3.5h6" : "M-4 2q4 5 8 0"}` }));
}

function scene({ waits, bell, start }, now) {
  const [step, across, gap] = start ? [bell / 2, 4, 11.5] : [bell / PILES, 2, 18];
  const pileOf = (wait) => Math.min(PILES - 1, Math.floor((wait - 1) / step));
  const piles = Array.from({ length: PILES }, (_, pile) =>
    [...waits.keys()].filter((who) => waits[who] <= now && pileOf(waits[who]) === pile).sort((a, b) => waits[a] - waits[b]));
  const rise = Math.min(gap, TALLEST / Math.ceil(Math.max(...piles.map((pile) => pile.length)) / across));
  const player = (wait, who) => {
    if (wait > now) return face(19.5 + 19 * (who % 20), 14 + 19 * Math.floor(who / 20), 1, "waiting");
    const place = piles[pileOf(wait)].indexOf(who);
    const x = middleOf(pileOf(wait)) + gap * ((place % across) - (across - 1) / 2);
    return face(x, FLOOR - gap / 2 - 2 - rise * Math.floor(place / across), gap / 17, wait > bell ? "overdue" : "out");
  };
  const label = (pile) => (start && pile === PILES - 1 ? `${pile * step + 1}+` : `to ${(pile + 1) * step}`);
  const described = piles.map((pile, at) => `${label(at)}: ${pile.length}`).join("; ");
  return h("svg.fk-plot.l6-scene", { viewBox: "0 0 400 301", role: "img", "aria-label": `Players out, by throws taken. ${described}` },
    h("rect.l6-room", { width: 400, height: 104, rx: 12 }),
    start > 0 && [h("path.fk-floor", { d: `M100 114V${FLOOR}`, "stroke-dasharray": 4 }), h("text", { x: 132, y: 126 }, "the bell")],
    xAxis(middleOf, { values: [...piles.keys()], format: label, across: [0, 400], at: FLOOR, title: "Throws it took to get out" }),
    waits.map(player));
}

function averages(ui, { waits, bell, many }) {
  const late = waits.filter((wait) => wait > bell).map((wait) => wait - bell);
  return h("div.fk-stack",
    table({
      caption: "Average throws to get out",
      head: ["Counting from", "Your room", many && `${number(many.rooms)} rooms`].filter(Boolean),
      rows: [["The start", mean(waits), many?.fresh], ["The bell, for those still in", mean(late), many?.extra]].map((row) => row.filter(Boolean)),
    }),
    !many && h("div.fk-row.fk-center", button("One room is mostly luck. Try many more", () => ui.act("more_rooms"), { kind: "primary" })));
}

export default function (ui) {
  const clock = playback(ui, "throws");

  return () => {
    const room = ui.get("view");
    const { waits, start, end } = room;
    const waiting = waits.filter((wait) => wait > clock.now).length;
    const isOver = clock.now === end;
    const run = () => (isOver && clock.jump(start), clock.run(end, 6));
    return h("div.fk-felt.fk-stack",
      stats([clock.now, `${plural(clock.now, "throw")} each`], [waits.length - waiting, "got out"], [waiting, "still waiting"]),
      scene(room, clock.now),
      slider({ label: "Drag the clock", min: start, max: end, value: clock.now, oninput: clock.jump, onchange: () => clock.stopAt(clock.now) }),
      h("div.fk-row.fk-center",
        !start && button("Everyone throw once", () => clock.stopAt(clock.now + 1), { disabled: isOver }),
        clock.isRunning
          ? button("Stop", () => clock.stopAt(clock.now))
          : button(isOver ? "Watch again" : start ? "Run until all are out" : `Run to ${end} throws`, run, { kind: isOver ? null : "primary" })),
      start > 0 && isOver && averages(ui, room));
  };
}
