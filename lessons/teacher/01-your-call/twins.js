import { h } from "flipkit_widgets/kit/kit.js";
import { coins } from "flipkit_widgets/kit/coins.js";
import "./lesson01.css";

export default function (ui) {
  function throwOf(title, sides, star, options) {
    const score = (side, who) =>
      h("span.fk-chip", { class: { "fk-gold": side === star } }, `${who} matches ${sides.split(side).length - 1}`);
    return h("div.fk-stack.l1-twin", { role: "group", "aria-label": title },
      h("strong", title),
      coins(sides, options),
      h("div.fk-row.fk-center", score("H", "Heads"), score("T", "Tails")));
  }

  return () =>
    h("div.fk-felt.fk-stack.l1-table",
      throwOf("Your throw: tap a coin to turn it", ui.get("view").sides, "H", { onclick: (index) => ui.act("turn", { index }) }),
      h("hr.l1-mirror"),
      throwOf("Its twin: every coin the other way up", ui.get("view").twin, "T"));
}
