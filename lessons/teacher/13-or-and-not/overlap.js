import { field, h, segmented } from "flipkit_widgets/kit/kit.js";
import { stats } from "flipkit_widgets/lessons/parts/stat.js";
import "./lesson13.css";

const [WIDTH, HEIGHT, RADIUS, MIDDLE] = [400, 290, 118, 135];
const CENTRES = [144, 256];
const GOALS = ["Adding gives the right answer", "Adding goes past 100%"];

/** Places for tiles that are clear of both rims, with the nearest to `home` first.
 * @param {boolean[]} inside @param {number[]} home */
function placesIn(inside, home) {
  const places = [];
  for (let x = 18; x < WIDTH; x += 26) {
    for (let y = 15; y < HEIGHT - 8; y += 20) {
      const depths = CENTRES.map((centre) => RADIUS - Math.hypot(x - centre, y - MIDDLE));
      if (depths.every((depth, side) => (inside[side] ? depth : -depth) > 13)) places.push([x, y]);
    }
  }
  const away = (/** @type {number[]} */ [x, y]) => Math.hypot(x - home[0], y - home[1]);
  return places.sort((a, b) => away(a) - away(b));
}

// Neither, left only, right only, and both.
const REGIONS = [
  placesIn([false, false], [WIDTH / 2, 4 * HEIGHT]),
  placesIn([true, false], [85, MIDDLE]),
  placesIn([false, true], [WIDTH - 85, MIDDLE]),
  placesIn([true, true], [WIDTH / 2, MIDDLE]),
];

/** @param {Ui} ui */
export default function (ui) {
  return () => {
    const { choices, picked, outcomes, sum, either, message, found } = ui.get("view");
    const onchange = (/** @type {string} */ event) => ui.act("pick", { event });
    return h(
      "div.fk-stack",
      h(
        "div.l13-pickers",
        ["Left circle", "Right circle"].map((label, side) =>
          field(label, segmented({ label, options: choices[side], value: picked[side], onchange })),
        ),
      ),
      h(
        "div.l13-overlap",
        venn(outcomes),
        h(
          "div.fk-stack",
          stats([sum, "Sam adds the circles"], [either, "really in one or both"]),
          h("p.l13-message", message),
          GOALS.map((goal, index) =>
            h(
              "span.fk-chip",
              { class: { "fk-good": found[index] } },
              found[index] ? "✓ Found: " : "To find: ",
              goal,
            ),
          ),
        ),
      ),
    );
  };
}

/** @param {[number, number, boolean, boolean][]} outcomes */
function venn(outcomes) {
  const counts = [0, 0, 0, 0];
  const tiles = outcomes.map(([red, blue, inLeft, inRight]) => {
    const region = Number(inLeft) + 2 * Number(inRight);
    const [x, y] = REGIONS[region][counts[region]++];
    return h(
      "g",
      { class: { "l13-twice": region === 3 }, style: { transform: `translate(${x}px, ${y}px)` } },
      h("rect", { x: -12, y: -9, width: 24, height: 18, rx: 4 }),
      h("text.l13-red", { x: -5 }, red),
      h("text.l13-blue", { x: 5 }, blue),
    );
  });
  const label = `${counts[1]} in the left circle only, ${counts[3]} in both, ${counts[2]} in the right only, ${counts[0]} in neither`;
  return h(
    "svg.l13-venn",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    CENTRES.map((cx) => h("circle", { cx, cy: MIDDLE, r: RADIUS })),
    tiles,
  );
}
