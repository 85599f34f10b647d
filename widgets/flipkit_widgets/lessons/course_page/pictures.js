// A small decoration for each lesson's card, on a canvas of 240 by 90.
import { h } from "../../kit/kit.js";

const shape = (tag, tone, props) => h(tag, { class: `co-${tone}`, ...props });
const word = (x, y, text, tone = "ink") => h("text", { x, y, class: `co-${tone}` }, text);
const line = (d, tone = "line") => shape("path", tone, { d });
const bar = (x, y, width, height, tone = "gold") => shape("rect", tone, { x, y, width, height, rx: 3 });
const dot = (cx, cy, r, tone = "gold") => shape("circle", tone, { cx, cy, r });
const coin = (x, y, side, r = 15) => [dot(x, y, r, side === "H" ? "gold" : "pale"), word(x, y, side)];
const row = (sides, y, gap, r) => [...sides].map((side, i) => coin(120 + (i - (sides.length - 1) / 2) * gap, y, side, r));
const bars = (heights, gap) => heights.map((tall, i) => bar(122 + (i - heights.length / 2) * gap, 78 - tall, gap - 4, tall));
const card = (x, face, tilt, tone = "pale") =>
  h("g", { transform: `rotate(${tilt} ${x} 70)` }, bar(x - 20, 17, 40, 56, tone), word(x, 45, face));

const PICTURES = [
  () => [coin(70, 45, "H", 27), word(120, 45, "or", "light"), coin(170, 45, "T", 27)],
  () => [row("HTHTHTH", 28, 29, 12), row("HHHHTTH", 62, 29, 12)],
  () => [[[0, 0], [22, 0], [-22, 0], [11, 19], [-11, 19], [11, -19], [-11, -19]].map(([x, y], i) => [dot(65 + x, 45 + y, 10), dot(175 + x, 45 + y, 10, i % 2 ? "gold" : "pale")]), word(120, 45, "or", "light")],
  () => row("HHHHH?", 45, 35, 15),
  () => [line("M50 45L115 25L185 14M115 25L185 35M50 45L115 65L185 55M115 65L185 76"), dot(50, 45, 10), [25, 65].map((y) => dot(115, y, 8, "pale")), [14, 35, 55, 76].map((y) => dot(185, y, 6))],
  () => [[0, 1, 2, 3, 4].map((i) => [bar(32 + i * 30, 33, 24, 24, "pale"), word(44 + i * 30, 45, "✓")]), bar(182, 33, 24, 24), word(194, 45, "?")],
  () => [line("M35 28H205", "dashes"), line("M35 62C70 30 80 90 110 62S150 35 140 62S185 85 205 62"), [28, 62].map((y) => [dot(35, y, 7, "pale"), dot(205, y, 7)])],
  () => [line("M60 58H180M120 58L108 78H132Z"), coin(72, 38, "1", 16), coin(168, 38, "2", 16)],
  () => [bars([6, 14, 30, 50, 62, 50, 30, 14, 6], 18), line("M178 14V78", "dashes")],
  () => [card(72, "8", -12), card(120, "3", 0), card(168, "?", 12, "gold")],
  () => [card(55, "7", -10), card(82, "2", 6), word(120, 45, "vs", "light"), card(158, "7", -6, "gold"), card(185, "2", 10, "gold")],
  () => [[24, 45, 66].map((y, i) => [line(`M45 ${y}H135`), dot([70, 115, 88][i], y, 8)]), card(178, "★", 10)],
];

export const picture = (number) => h("svg.co-picture", { viewBox: "0 0 240 90", "aria-hidden": true }, PICTURES[number - 1]());
