// A coin with two faces and a thickness. Heads is a gold head, and tails a silver whale's tail.
import { h } from "../../kit/kit.js";
import "./coin.css";

const HEAD = "M40 72c1.5-5 1-9-2-13-4-5-6-10-5.5-16C33.5 32 41 25 51 25c9 0 15 5.5 15.5 14l4.5 9c.6 1.4-1 2.3-4 3l.5 3.5-1.5 1 .8 2-1 1.2c.8 6-4 6.5-10 5.5l1 7.8q-8 3-17 0z";
const TAIL = "M50 41C45 30 33 35 20 25c0 17 10 27 23 29 1 6-1 12-6 18q13 4 26 0c-5-6-7-12-6-18 13-2 23-12 23-29C67 35 55 30 50 41z";
const LAYERS = [-3, -2, -1, 0, 1, 2, 3];

export function coinFace(side) {
  const d = side === "heads" ? HEAD : TAIL;
  return h("span.f7-face", { class: `f7-${side}` },
    h("svg", { viewBox: "0 0 100 100", "aria-hidden": true },
      h("circle.f7-beads", { cx: 50, cy: 50, r: 39.5, pathLength: 72 }),
      h("path.f7-shine", { d, transform: "translate(5.5 .2) scale(.9)" }),
      h("path", { d, transform: "translate(4.6 -1) scale(.9)" }),
      h("text", { x: 50, y: 78.5 }, side.toUpperCase())));
}

/** A coin at rest is one flat face, which is far less work for a slow graphics chip. */
export function coin(side, { isLanding, ...props } = {}) {
  const edge = LAYERS.map((z) => h("span.f7-edge", { style: { "--z": z } }));
  return h("span.f7-coin", { ...props, class: [`f7-shows-${side}`, { "f7-landing": isLanding }] },
    isLanding || side === "air" ? h("span.f7-spin", edge, coinFace("heads"), coinFace("tails")) : h("span.f7-still", coinFace(side)));
}
