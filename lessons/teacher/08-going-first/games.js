import { button, h, plural } from "flipkit_widgets/kit/kit.js";
import { stats } from "flipkit_widgets/lessons/parts/stat.js";
import { whoSends } from "flipkit_widgets/lessons/parts/teamwork.js";
import "./lesson08.css";

const SEATS = ["1st", "2nd"];

export default function (ui) {
  return () => {
    const { winners, games } = ui.get("view");
    const wins = (seat) => winners.filter((each) => each === seat).length;
    const disabled = winners.length === games;
    const question = whoSends(ui, ["Who starts game 1?", "I do", "My partner"], disabled);
    return h("div.fk-stack", question, h("div.fk-felt.fk-stack",
      stats([wins(0), `${plural(wins(0), "win")} going first`], [wins(1), `${plural(wins(1), "win")} going second`]),
      h("ol.l8-games", { "aria-label": "The winner of each game" }, Array.from({ length: games }, (_, game) =>
        h("li", { class: game < winners.length && `l8-seat${winners[game]}` }, SEATS[winners[game]] ?? game + 1))),
      h("div.fk-row.fk-center",
        button("First player won", () => ui.act("record", { seat: 0 }), { disabled }),
        button("Second player won", () => ui.act("record", { seat: 1 }), { disabled })),
      h("div.fk-row.fk-center",
        button("Undo", () => ui.act("undo"), { kind: "quiet", disabled: !winners.length }),
        button("No coins? Play one for me", () => ui.act("record"), { kind: "quiet", disabled }))));
  };
}
