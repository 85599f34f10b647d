import { button, h } from "flipkit_widgets/kit/kit.js";
import { captioned, disc } from "flipkit_widgets/lessons/parts/flipd.js";
import { chance, pack } from "./count.js";

export default function (ui) {
  return () => {
    const [deck, view] = [ui.get("view").deck, ui.get("view")];
    const putBack = (label, cards) => button(label, () => ui.act("put_back", { cards }), { disabled: !view.chosen });
    return h("div.fk-felt.fk-stack",
      h("div.fk-row.l10-spots",
        captioned("The Disc", disc(deck, [view.top], { size: "3rem" })),
        h("ul.l10-targets", { "aria-label": "Targets" }, view.targets.map(([name, isHit]) =>
          h("li.fk-chip", { key: `${name} ${isHit}`, class: { "fk-gold": isHit } }, isHit ? `✓ ${name}` : `○ ${name}`))),
        chance(view)),
      pack(deck, view, (column) => ui.act("cross_off", { column })),
      h("div.fk-row.fk-center", putBack("Undo", 1), putBack("Put them all back", view.chosen)),
      h("p.fk-muted.fk-small.ls-note", "This is one deck of the four that we assume."));
  };
}
