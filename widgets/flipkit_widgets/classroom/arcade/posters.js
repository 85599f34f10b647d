// A design as a poster. Its colours and its pixel mascot come from its id, so each looks different.
import { countOf, h, number } from "../../kit/kit.js";
import "./arcade.css";

/** @typedef {Record<string, any>} Poster See Gallery._poster. */

const SIZE = 7;

/** @param {Poster} poster */
export function mascot({ id }) {
  const bits = Number(id);
  const pixels = [];
  for (let y = 0; y < SIZE; y++)
    for (let x = 0; x < SIZE; x++) {
      const fromMiddle = Math.abs(x - 3);
      const isFace = y > 0 && y < 4 && fromMiddle < 3;
      const isEye = y === 2 && fromMiddle === 1;
      const isLit = Math.floor(bits / 2 ** (y * 4 + fromMiddle)) % 2;
      if (isFace ? !isEye : isLit) pixels.push(`M${x} ${y}h1v1h-1z`);
    }
  return h(
    "span.ar-mascot",
    { style: `--ar-hue: ${Math.floor(bits / 2 ** 30) % 360}`, "aria-hidden": true },
    h("svg", { viewBox: `0 0 ${SIZE} ${SIZE}` }, h("path", { d: pixels.join("") })),
  );
}

/** @param {Poster} poster */
export function facts({ by, game, players, minutes }) {
  const parts = [game, countOf(players, "player"), `about ${number(minutes)} min`];
  const unbroken = parts.map((part) => part.replaceAll(" ", "\u00a0")).join(" · ");
  return h("span.fk-small.fk-muted.ar-facts", by && ["by ", h("bdi", by), " · "], unbroken);
}

/** @param {Poster} poster */
export function score({ stars, ratings, games }) {
  const rated = stars === null ? "" : `★ ${number(stars, 1)} from ${ratings}`;
  return [
    rated && h("span.fk-chip.fk-gold", rated),
    h("span.fk-chip", games ? countOf(games, "game") : "No games yet"),
  ];
}

/**
 * The prizes so far, by design. A tie wins nothing.
 * @param {Poster[]} posters
 * @returns {[string, string][]}
 */
export function prizes(posters) {
  return [
    ["stars", "Top rated"],
    ["games", "Most played"],
  ].flatMap(([measure, prize]) => {
    const [first, second] = [...posters].sort((one, other) => other[measure] - one[measure]);
    return second && first[measure] > (second[measure] ?? 0) ? [[first.id, prize]] : [];
  });
}
