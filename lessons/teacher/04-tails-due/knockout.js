import { button, countOf, h, number, plural } from "flipkit_widgets/kit/kit.js";
import { coins } from "flipkit_widgets/kit/coins.js";
import { split } from "./split.js";

export default function (ui) {
  return () => {
    const { crowd, round, streak, many } = ui.get("view");
    const finalists = crowd.replaceAll(".", "");
    const heads = finalists.replaceAll("T", "").length;
    const isOver = round > streak;
    const story = isOver ? `After ${streak} heads in a row, ${heads} landed heads and ${finalists.length - heads} landed tails.`
      : round === streak ? `${plural(heads, "This coin has", `These ${heads} coins have`)} landed heads ${streak} times running. ${plural(heads, "Is its tail", "Are their tails")} due?`
      : round ? `${countOf(heads, "coin is", "coins are")} still in.` : `${number(crowd.length)} fair coins. Land tails, and you're out.`;
    const label = isOver ? "New crowd" : round === streak ? "Flip them once more" : round ? "Flip the survivors" : "Flip them all";

    return h("div.fk-stack",
      h("div.fk-felt.fk-stack.l4-table",
        coins("H".repeat(Math.min(round, streak)).padEnd(streak, " ") + "?", { size: "1.8rem" }),
        h("div.l4-arena",
          h("div.l4-crowd", { "aria-hidden": true, class: { "l4-over": isOver }, style: { "--grown": 1 + Math.min(round, 5) * 0.22 } },
            [...crowd].map((side) => h("i", { "data-side": round ? side : null }))),
          isOver && h("div.l4-final", { key: crowd, role: "img", "aria-label": story },
            ["H", "T"].map((side) => coins([...finalists].filter((each) => each === side).join(""), { spin: finalists.length < 80, size: finalists.length < 80 ? "1.9rem" : "0.6rem" })))),
        h("p.l4-story", story),
        h("div.fk-row.fk-center",
          button(label, () => ui.act("flip"), { kind: isOver ? null : "primary" }),
          isOver && button(`Run ${many} more crowds`, () => ui.act("flip_many"), { kind: "primary" }))),
      split(`Straight after ${streak} heads · all your crowds`, ui.get("view").heads, ui.get("view").tails));
  };
}
