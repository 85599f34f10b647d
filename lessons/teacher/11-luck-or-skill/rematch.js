import { button, h } from "flipkit_widgets/kit/kit.js";
import { captioned, cards } from "flipkit_widgets/lessons/parts/flipd.js";
import { whoSends } from "flipkit_widgets/lessons/parts/teamwork.js";
import "./lesson11.css";

export default function (ui) {
  return () => {
    const outcomes = ui.get("view").outcomes;
    const deals = outcomes.reduce((total, [, count]) => total + count, 0);
    const hand = (values, seat) => {
      const label = seat ? "Hand B" : "Hand A, which starts";
      return captioned(label, cards(ui.get("view").deck, values, { label, size: "2.4rem" }));
    };
    return h("div.fk-stack",
      whoSends(ui, ["Whose screen are you taking the hands from?", "Mine", "My partner's"], deals > 0),
      h("div.fk-felt.fk-row.l11-evenly", { key: deals }, ui.get("view").hands.map(hand)),
      h("div.fk-row.fk-center",
        outcomes.map(([name, count], outcome) => button(`${name}: ${count}`, () => ui.act("record", { outcome }), { kind: "primary" })),
        deals ? button("Undo", () => ui.act("undo"), { kind: "quiet" }) : button("No partner? Skip this", () => ui.act("skip"), { kind: "quiet" })));
  };
}
