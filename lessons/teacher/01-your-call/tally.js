import { button, field, h, number, segmented } from "flipkit_widgets/kit/kit.js";
import { coin, SIDES } from "flipkit_widgets/kit/coins.js";
import { tallyFoot } from "flipkit_widgets/lessons/parts/tally.js";
import "./lesson01.css";

const TALLEST = 5; // coins in a pile, before a number takes over

export default function (ui) {
  let call = "H";
  const counts = Array.from({ length: ui.get("view").coins + 1 }, (_, matches) => matches);

  function piles(side) {
    const mine = ui.get("view").throws.filter(([called]) => called === side).map(([, matches]) => matches);
    const average = mine.length ? number(mine.reduce((a, b) => a + b) / mine.length, 1) : null;
    return h("figure.fk-well.l1-piles",
      h("figcaption", h("strong", `Called ${SIDES[side]}`), h("span.fk-muted", average ? ` · average ${average} matches` : " · no throws yet")),
      h("div.l1-counts", { role: "img", "aria-label": `Matches: ${mine.toSorted().join(", ") || "none yet"}` },
        counts.map((matches) => {
          const times = mine.filter((each) => each === matches).length;
          return h("div.l1-pile",
            h("b", matches),
            Array.from({ length: Math.min(times, TALLEST) }, () => coin(side, { spin: true })),
            times > TALLEST && h("small", `×${times}`));
        })));
  }

  return () =>
    h("div.fk-stack",
      h("div.fk-row.l1-entry",
        field("I called", segmented({ label: "I called", options: [["H", "Heads"], ["T", "Tails"]], value: call, onchange: (side) => (call = side) })),
        field("and matched", h("div.l1-keys", { role: "group", "aria-label": "Matches" },
          counts.map((matches) => button(matches, () => ui.act("record", { call, matches })))))),
      h("div.fk-grid", piles("H"), piles("T")),
      tallyFoot(ui, { call }));
}
