import { button, field, h } from "flipkit_widgets/kit/kit.js";
import { sheet } from "./sheet.js";

export default function (ui) {
  return () => {
    const { counts, rows, coins, goal } = ui.get("view");
    const turn = counts.length;
    const isTick = rows.some(({ ticks }) => ticks.includes(turn));
    return h("div.fk-felt.fk-grid.l7-pair",
      h("div.fk-stack",
        h("div.fk-stat", h("strong", turn < goal ? `Turn ${turn + 1} of ${goal}` : `${turn} turns played`),
          h("span", turn ? `Last turn: ${counts.at(-1)} ticked ${isTick ? "a box" : "nothing"}.` : "Throw, then reflip every miss.")),
        field("Matches after the reflip", h("div.l7-keys", { role: "group", "aria-label": "Matches" },
          Array.from({ length: coins + 1 }, (_, matches) => button(matches, () => ui.act("record", { matches }))))),
        h("div.fk-row",
          button("Undo", () => ui.act("undo"), { kind: "quiet", disabled: !turn }),
          button("No coins? Throw for me", () => ui.act("record"), { kind: "quiet" }))),
      sheet("You, as Max", rows, turn));
  };
}
