// What the solver found in the student's game, and in its earlier versions.
import { button, callout, h, percent, table } from "flipkit_widgets/kit/kit.js";

/** @typedef {{ shares: Record<string, number>, words: string, passes: boolean }} Verdict */
/** @typedef {{ number: number, verdict: Verdict, first_player_wins: number }} Version */

/**
 * @param {Version} version
 * @param {number} least The share that every move should reach.
 * @param {string} map A chart, drawn in Python.
 */
export function report({ number, verdict, first_player_wins }, least, map) {
  /** @param {[string, number]} entry */
  const bar = ([name, share]) => [
    h("b", name),
    h(
      "span.l17-bar",
      h("i", { style: { width: `${100 * share}%` } }),
      h("u", { style: { left: `${100 * least}%` } }),
    ),
    h("span", percent(share, 0)),
  ];
  return h(
    "div.fk-stack.l17-report",
    { key: number },
    callout(verdict.passes ? "good" : "warn", verdict.words),
    h("div.l17-bars", Object.entries(verdict.shares).map(bar)),
    h(
      "p.fk-small.fk-muted",
      `How often each is the one best move, in perfect games, so ties count for none. Get them all past the line. The first player wins ${percent(first_player_wins, 0)}.`,
    ),
    h("div.ls-prose", { html: map }),
    h("p.fk-small.fk-muted", "A gap in the map is a pair of scores that can't come up."),
  );
}

/**
 * @param {Version[]} versions
 * @param {(number: number) => void} goBack
 */
export function diary(versions, goBack) {
  /** @param {Version} version */
  const row = ({ number, verdict }) => [
    `${number} ${verdict.passes ? "✓" : "✗"}`,
    Object.entries(verdict.shares)
      .map(([name, share]) => `${name} ${percent(share, 0)}`)
      .join(", "),
    button("Go back", () => goBack(number), {
      kind: "quiet",
      "aria-label": `Go back to version ${number}`,
    }),
  ];
  return table({
    caption: "Your versions",
    head: ["Version", "Best moves", "Rules"],
    rows: versions.map(row),
  });
}
