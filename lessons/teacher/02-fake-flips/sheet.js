// A sheet of flips, ten to a row. Each run is drawn as one capsule.
import { h } from "flipkit_widgets/kit/kit.js";
import "./lesson02.css";

const ROW = 10;
const STAMPS = { sealed: "Sealed", accused: "Accused", passed: "Passed" };

/** Which flips the named clue is looking at. */
function spotlight(clue, flips, guessed) {
  if (clue === "switches") return (at) => at > 0 && flips[at] !== flips[at - 1];
  if (clue === "habits") return (at) => guessed[at];
  if (clue !== "run") return () => true;
  const runs = [...flips.matchAll(/H+|T+/g)];
  const longest = Math.max(...runs.map(([run]) => run.length));
  return (at) => runs.some(({ 0: run, index }) => run.length === longest && at >= index && at < index + longest);
}

/** While it is being filled in, runs are not joined up: that would be a hint. */
export function sheet({ flips, guessed, label }, { size = flips.length, clue, joined = true, stamp } = {}) {
  const isLit = spotlight(clue, flips, guessed);
  const cell = (at) => h("i", {
    "data-side": flips[at],
    class: {
      "l2-next": at === flips.length,
      "l2-dim": !isLit(at),
      "l2-from": joined && flips[at] === flips[at - 1],
      "l2-to": joined && flips[at] === flips[at + 1],
    },
  });
  const row = (start) => h("div.l2-row",
    Array.from({ length: ROW }, (_, offset) => cell(start + offset)),
    clue === "wobble" && h("b", `${flips.slice(start, start + ROW).replaceAll("T", "").length} H`));
  return h("div.l2-paper",
    h("div", { role: "img", "aria-label": `${label}: ${[...flips].join(" ") || "empty"}` },
      Array.from({ length: size / ROW }, (_, index) => row(index * ROW))),
    stamp && h("strong.l2-stamp", { key: stamp + flips, class: `l2-${stamp}` }, STAMPS[stamp]));
}

export const stampOf = ({ charges }) => (charges.length ? "accused" : "passed");
