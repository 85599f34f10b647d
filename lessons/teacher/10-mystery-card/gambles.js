import { button, h } from "flipkit_widgets/kit/kit.js";
import { card, disc } from "flipkit_widgets/lessons/parts/flipd.js";
import "./lesson10.css";

export default function (ui) {
  return () => {
    const { deck, gambles } = ui.get("view");
    const gamble = ({ top, card: value, plays, why }, place) =>
      h("li.l10-gamble",
        disc(deck, [top], { size: "3.4rem" }),
        h("button.l10-bare", { type: "button", "aria-label": why ? `On ${top}: ${why}` : `Turn over a Mystery card on ${top}`, onclick: () => ui.act("turn", { place }) },
          card(deck, value, { key: String(value), turn: Boolean(why), size: "4.2rem" })),
        h("span.fk-chip", { class: why && (plays ? "fk-good" : "fk-bad") }, why ? `${plays ? "✓" : "✗"} ${why}` : "Tap to turn"));
    return h("div.fk-felt.fk-stack",
      h("ul.l10-gambles", gambles.map(gamble)),
      h("div.fk-row.fk-center", button("Deal four more", () => ui.act("deal"), { disabled: !gambles.every(({ why }) => why) })));
  };
}
