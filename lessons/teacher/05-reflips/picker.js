import { button, callout, h, segmented } from "flipkit_widgets/kit/kit.js";
import { coin, SIDES } from "flipkit_widgets/kit/coins.js";
import { fraction } from "./fraction.js";
import { tree } from "./tree.js";

export default function (ui) {
  const layOut = (puzzle) => ui.act("lay_out", { puzzle });

  function box({ ways, isOnSheet }, count, table, result) {
    const needed = table.needs.includes(count);
    const face = [needed && h("small", { "aria-hidden": true }, "★"), count, needed && h("span.fk-sr-only", ", needed")];
    const props = { class: { "l5-needed": needed, "l5-landed": result.count === count } };
    return h("div",
      table.puzzle === table.puzzles && isOnSheet
        ? h("button.l5-box", { ...props, type: "button", "aria-pressed": needed, onclick: () => ui.act("need", { count }) }, face)
        : h("b.l5-box", props, face),
      h("span.l5-ways", ways > 0 && fraction(table.picked.length ? `${ways}/${2 ** table.picked.length}` : "1")));
  }

  return () => {
    const [table, result] = [ui.get("view"), ui.get("view").result];
    const { puzzle, puzzles, solved, sides, picked } = table;
    const [depth, isFree] = [picked.length, puzzle === puzzles];
    const tabs = Array.from({ length: puzzles }, (_, index) => [index, `${index + 1}${solved.includes(index) ? " ✓" : ""}`]);
    const unsolved = tabs.findIndex(([index]) => !solved.includes(index));

    return h("div.fk-stack",
      h("div.fk-row", segmented({ label: "Puzzle", options: [...tabs, [puzzles, "Free play"]], value: puzzle, onchange: layOut }),
        isFree && button("New throw", () => layOut(puzzles), { kind: "quiet" })),
      h("div.fk-felt.fk-stack.l5-table",
        h("p", `You have ${sides.replaceAll("T", "").length} H. You need `, h("strong", table.goal), isFree ? ". Tap boxes to change that." : "."),
        h("div.ls-coins.l5-hand", { key: sides }, [...sides].map((side, index) =>
          coin(side, { index, spin: true, label: `Coin ${index + 1}, ${SIDES[side]}`, "aria-pressed": picked.includes(index), onclick: () => ui.act("pick", { index }) }))),
        h("div",
          tree({ depth, kept: table.kept, needs: table.needs, columns: table.boxes.length, taken: result.path }),
          h("div.l5-boxes", table.boxes.map((each, count) => box(each, count, table, result))))),
      h("div.fk-row.fk-spread",
        h("div.fk-row.l5-sum",
          h("strong.l5-big", fraction(table.chance)),
          h("p", h("strong", `${table.percent} to tick a box`), h("br"),
            h("span.fk-muted", depth ? [`${table.winning} of ${2 ** depth} paths. Each is ${depth > 1 ? `${Array(depth).fill("½").join(" × ")} = 1/${2 ** depth}` : "½"}.`] : "Tap the coins that go back."))),
        button(depth ? `Reflip ${depth}` : "Keep them all", () => ui.act("throw"), { kind: result.isBest ? null : "primary" })),
      result.words && callout(result.isBest ? "good" : "warn",
        h("div.fk-row.fk-spread", h("span.l5-words", result.words),
          result.isBest && unsolved >= 0 && button("Next puzzle", () => layOut(unsolved), { kind: "primary" }))));
  };
}
