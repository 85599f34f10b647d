// The tree of one reflip. It forks once for each coin, and each path ends at its count of heads.
import { countOf, h } from "flipkit_widgets/kit/kit.js";
import { coin } from "flipkit_widgets/kit/coins.js";

const LABELLED = 3; // forks. Below that there is no room for coins.
const [TOP, LEAVES] = [4, 68]; // heights, out of 100

const headsIn = (path) => path.replaceAll("T", "").length;
const grow = (depth) => (depth ? grow(depth - 1).flatMap((path) => [`${path}T`, `${path}H`]) : [""]);

export function tree({ depth, kept, needs, columns, taken }) {
  const leaves = grow(depth);
  const x = (path) => (100 * (parseInt(`0${path.replaceAll("T", 0).replaceAll("H", 1)}`, 2) + 0.5)) / 2 ** path.length;
  const y = (path) => TOP + ((LEAVES - TOP) * path.length) / Math.max(depth, 1);
  const count = (leaf) => kept + headsIn(leaf);
  const winners = leaves.filter((leaf) => needs.includes(count(leaf)));
  const looks = (path) => ({ "l5-wins": winners.some((leaf) => leaf.startsWith(path)), "l5-taken": taken?.startsWith(path) });
  const forks = Array.from({ length: depth }, (_, level) => grow(level + 1)).flat();
  const at = (left, top) => ({ left: `${left}%`, top: `${top}%` });

  const twig = (path, parent = path.slice(0, -1)) =>
    h("path", { key: path, class: looks(path), style: { "--level": path.length, d: `path("M${x(parent)} ${y(parent)}L${x(path)} ${y(path)}")` }, d: `M${x(parent)} ${y(parent)}L${x(path)} ${y(path)}` });
  function thread(leaf) {
    const end = (100 * (count(leaf) + 0.5)) / columns;
    return h("path.l5-thread", { key: `end ${depth} ${kept} ${leaf}`, class: looks(leaf), style: { "--level": depth + 1 }, d: `M${x(leaf)} ${y(leaf)}C${x(leaf)} 88 ${end} 82 ${end} 100` });
  }

  return h("div.l5-tree", { role: "img", "aria-label": `A tree with ${countOf(leaves.length, "path", "equally likely paths")}, of which ${countOf(winners.length, "ticks", "tick")} a box`, style: { "--depth": depth } },
    h("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, forks.map((path) => twig(path)), leaves.map(thread)),
    h("i.l5-root", { style: at(50, TOP) }),
    forks.filter((path) => path.length <= LABELLED).map((path) => [
      h("span.l5-node", { key: `coin ${path}`, style: at(x(path), y(path)) }, coin(path.at(-1))),
      depth <= LABELLED && h("span.l5-node.l5-half", { key: `half ${path}`, style: at((x(path) + x(path.slice(0, -1))) / 2, (y(path) + y(path.slice(0, -1))) / 2) }, "½"),
    ]));
}
