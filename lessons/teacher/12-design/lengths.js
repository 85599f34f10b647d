import { button, h, number, plural, scale, ticks } from "flipkit_widgets/kit/kit.js";
import "./lesson12.css";

const LONGEST = 16;
const WIDTH = 0.5; // minutes that share a stack
const along = (minutes) => `${scale([0, LONGEST], [0, 100])(Math.min(minutes, LONGEST))}%`;

export default function (ui) {
  return () => {
    const { first, low, high, goal, minutes } = ui.get("view");
    const heights = new Map();
    const dots = [first, ...minutes].map((length, game) => {
      const stack = Math.min(LONGEST - WIDTH, Math.floor(length / WIDTH) * WIDTH);
      heights.set(stack, (heights.get(stack) ?? 0) + 1);
      return h("i", { key: game, class: { "l12-first": !game }, style: { left: along(stack + WIDTH / 2), "--level": heights.get(stack) - 1 } }, !game && "★");
    });
    const near = minutes.filter((length) => low <= length && length <= high).length;
    const average = minutes.reduce((sum, length) => sum + length, 0) / minutes.length;
    const stat = (figure, words) => h("div.fk-stat", h("strong", minutes.length ? figure : "–"), h("span", words));
    const play = (label, games, kind) => button(label, () => ui.act("play", { games }), { kind, disabled: minutes.length >= goal });
    const spread = minutes.length ? `Games took from ${Math.min(...minutes)} to ${Math.max(...minutes)} minutes` : "Only Mia's game so far";
    return h("div.fk-felt.fk-stack",
      h("div.fk-row.fk-spread", stat(minutes.at(-1), `${plural(minutes.at(-1), "minute")}, last game`), stat(number(average, 1), "minutes on average"), stat(`${near} of ${minutes.length}`, `took ${low} to ${high}`)),
      h("div.l12-dots", { role: "img", "aria-label": spread, style: { "--tallest": Math.max(12, ...heights.values()) } },
        h("span.l12-zone", { style: { left: along(low), width: along(high - low) } }), dots,
        ticks(0, LONGEST, 4).map((tick) => h("small", { style: { left: along(tick) } }, tick === 15 ? "15+" : tick))),
      h("p.fk-small.fk-muted.ls-note", "Minutes. Each dot is a game on the assumed deck, and ★ is Mia's."),
      h("div.fk-row.fk-center", ui.get("view").running
        ? [h("progress", { value: minutes.length / goal, "aria-label": "Games played" }), button("Stop", () => ui.act("stop"))]
        : [play("Play 1 game", 1, minutes.length < 3 ? "primary" : null), play(`Play all ${goal}`, goal, minutes.length < 3 ? null : "primary")]));
  };
}
