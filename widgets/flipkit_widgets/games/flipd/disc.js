// The Disc, and the last move played out on it: cards fly in, then it flips or is picked up.
import { countOf, h, reducedMotion } from "../../kit/kit.js";
import { scatter } from "../../boards/table/parts.js";
import { cardFace, isLucky, titleOf } from "../../kit/card.js";
import "./disc.css";

const EASE = "cubic-bezier(0.2, 0.8, 0.3, 1)";

/** How long the cards just played stay in view before the pile moves. */
const pauseOf = (last) => (last?.source === "mystery" ? 1250 : 750);

export function disc(scene) {
  const { last } = scene;
  const isTaken = last?.taker != null;
  const pile = last?.flipped || isTaken ? last.pile : scene.disc;
  const lucky = last?.cards.find(isLucky);
  const fresh = lucky === undefined ? (last?.cards.length ?? 0) : 0;
  const turning = { "fd-turning": last?.source === "mystery" };
  const flyIn = (order) => (card) => fly(card, last.source === "hand" ? "hand" : "table", last.seat, order);
  const moment = `${scene.deal} ${scene.at}`;

  const cards = pile.top.map((card, n) => {
    const depth = pile.top.length - 1 - n;
    const run = Math.min(pile.run, pile.top.length, 5);
    const place = pile.size - depth;
    // The run on top is fanned out, so that it can be counted.
    const along = depth < run ? (run - 1) / 2 - depth : null;
    const style = along === null
      ? { "--x": scatter(place) * 1.6, "--y": scatter(place + 40), "--tilt": scatter(place + 80) * 32 }
      : { "--x": along * 2.7, "--y": Math.abs(along) * 0.3, "--tilt": along * 7 + scatter(place) * 3 };
    return cardFace(scene, card, depth < fresh ? { style, class: turning, ref: flyIn(fresh - 1 - depth) } : { style });
  });

  return h("div.fd-centre", { role: "img", "aria-label": describe(scene), style: { "--pause": `${pauseOf(last)}ms` } },
    ring(scene.direction),
    h("div.fd-platter", { key: `platter ${moment}`, class: { "fd-flipping": last?.flipped } },
      dish("fd-top", last?.flipped && h("div.fd-pile", cards)),
      last?.flipped && dish("fd-underside")),
    !last?.flipped && h("div.fd-pile", { key: `pile ${moment}`, class: { "fd-taken": isTaken }, ref: isTaken && ((el) => flyOut(el, last)) }, cards),
    lucky !== undefined && cardFace(scene, lucky, { key: `lucky ${moment}`, class: ["fd-shown", turning], ref: flyIn(0) }),
    last?.flipped && h("b.fd-stamp", { key: `stamp ${moment}` }, "FLIP'D!"),
    isTaken && h("b.fd-stamp.fd-ouch", { key: `stamp ${moment}` }, `OUCH! +${last.pile.size}`),
    h("span.fd-count", { class: { "fd-later": (last?.flipped || isTaken) && !scene.isTurning } }, scene.disc.size ? [countOf(scene.disc.size, "card"), h("b", ` · ${scene.disc.run} of ${scene.flip_at} to flip`)] : "Empty"));
}

function dish(side, contents) {
  return h("div.fd-dish", { class: side }, h("svg", { viewBox: "0 0 100 100" }, h("text", { x: 50, y: 55 }, "FLIP'D")), contents);
}

function ring(direction) {
  const arrow = (turn) => h("g", { transform: `rotate(${turn} 50 50)` },
    h("path", { d: "M28.2 7.2A48 48 0 0 1 71.8 7.2" }), h("path", { d: "M68.6 2.6l3.8 4.9-6.1.6" }));
  return h("svg.fd-ring", { viewBox: "0 0 100 100", class: { "fd-reversed": direction < 0 } }, [45, 135, 225, 315].map(arrow));
}

function describe(scene) {
  const { top, size, run: copies } = scene.disc;
  const pile = size ? `The Disc shows ${titleOf(scene, top.at(-1))}, ${copies} in a row, on a pile of ${size}` : "The Disc is empty";
  return `${pile}. Play goes ${scene.direction > 0 ? "clockwise" : "anticlockwise"}.`;
}

/** How far it is from an element to a seat's hand or table cards. */
function offset(element, part, seat) {
  const table = element.closest(".bd-play");
  const home = table.querySelector(`[data-${part}-of="${seat}"]`) ?? table;
  const [from, to] = [element.getBoundingClientRect(), home.getBoundingClientRect()];
  return `${to.x + to.width / 2 - from.x - from.width / 2}px ${to.y + to.height / 2 - from.y - from.height / 2}px`;
}

function fly(card, part, seat, order) {
  if (reducedMotion()) return;
  card.animate({ translate: [offset(card, part, seat), "0 0"], opacity: [0, 1, 1, 1] },
    { duration: 420, delay: order * 60, easing: EASE, fill: "backwards" });
}

function flyOut(pile, last) {
  if (reducedMotion()) return;
  const shake = [0, -7, 7, -5, 5, 0].map((x, n) => ({ translate: `${x}px 0`, scale: 1, opacity: 1, offset: n * 0.09 }));
  pile.animate([...shake, { opacity: 1, offset: 0.9 }, { translate: offset(pile, "hand", last.taker), scale: 0.45, opacity: 0 }],
    { duration: 850, delay: pauseOf(last) - 150, easing: "ease-in", fill: "backwards" });
}
