import { button, countOf, h, number } from "flipkit_widgets/kit/kit.js";
import { coins } from "flipkit_widgets/kit/coins.js";
import "./lesson07.css";

const CHOICES = { Ana: "keeps", Ben: "reflips both misses" };

export default function (ui) {
  return () => {
    const { played, totals, wins, turns, sides, ticks, tiles, enough } = ui.get("view");
    const player = ([name, choice], index) => {
      const more = turns.at(-1)?.[index];
      return h("div.fk-well.fk-stack.l7-player",
        h("strong", `${name} ${choice}`),
        coins(sides[name], { call: "H", size: "1.7rem", spin: played > 0 && index > 0, key: played }),
        h("span.fk-small", played ? `Ticks ${ticks[name]}. Done ${countOf(more, "turn")} later.` : "Waiting for you to rewind."),
        h("div.fk-stat", h("strong", played ? number(totals[name] / played, 1) : "?"), h("span", "more turns, on average")));
    };
    const tile = (_, index) => {
      if (!turns[index]) return h("i");
      const [ana, ben] = turns[index];
      const [kind, letter] = ana < ben ? ["ana", "A"] : ben < ana ? ["ben", "B"] : ["tie", "="];
      return h(`i.l7-${kind}`, { key: played - turns.length + index, style: { "--index": index } }, letter);
    };
    return h("div.fk-felt.fk-stack",
      h("div.fk-grid.l7-pair", Object.entries(CHOICES).map(player)),
      h("div.fk-row.fk-center", [[1, "Rewind once"], [10, "10 times"], [enough, `${number(enough)} times`]].map(([times, label]) =>
        button(label, () => ui.act("replay", { times }), { kind: times === (played < 3 ? 1 : played < 13 ? 10 : enough) ? "primary" : null }))),
      h("div.l7-worlds", { "aria-hidden": true }, Array.from({ length: tiles }, tile)),
      h("p.fk-small.fk-muted.l7-player", played
        ? `Replays: ${number(played)}. Ana (A) finished first in ${number(wins.Ana)}, and Ben (B) in ${number(wins.Ben)}.${played > tiles ? ` The last ${tiles} are shown.` : ""}`
        : "Each square will show who finished first in one replay."));
  };
}
