import { button, countOf, h } from "flipkit_widgets/kit/kit.js";
import { coins, SIDES } from "flipkit_widgets/kit/coins.js";
import "./lesson01.css";

export default function (ui) {
  const call = (side) => button(`Call ${SIDES[side]}`, () => ui.act("call", { call: side }), { kind: "primary" });

  return () => {
    const latest = ui.get("view").latest;
    const last = latest.at(-1);
    return h("div.fk-felt.fk-stack.l1-table",
      last ? coins(last.sides, { call: last.call, spin: true, key: ui.get("view").thrown }) : coins("?".repeat(ui.get("view").coins)),
      h("p.l1-score", last
        ? [h("strong", countOf(last.matches, "match", "matches")), ` for ${SIDES[last.call]}`, last.box ? `: a ${last.box}!` : ". That scores nothing."]
        : "Which will it be?"),
      h("div.fk-row.fk-center", call("H"), call("T")),
      h("ol.l1-history", { "aria-label": "Your latest throws" },
        Array.from({ length: ui.get("view").goal }, (_, index) =>
          h("li", latest[index] ? [h("b", latest[index].matches), SIDES[latest[index].call]] : [h("b", "·"), "to go"]))));
  };
}
