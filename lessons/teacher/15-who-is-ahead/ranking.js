import { button, h, percent } from "flipkit_widgets/kit/kit.js";
import { sheet } from "./sheet.js";

const PLACES = ["1st", "2nd", "3rd", "4th"];

/** @param {{ count: number, chance: number }[]} boxes */
function key(boxes) {
  return h(
    "div.l15-key",
    h("small", "If you go all out for one box, your chance in a turn is:"),
    boxes.map(({ count, chance }) => h("span", h("i.l15-box", count), " ", percent(chance, 0))),
  );
}

/** @param {Ui} ui */
export default (ui) => () => {
  const { round, rounds, sheets, boxes } = ui.get("view");
  /** @type {{ picked: number[], chances: number[] }} */
  const { picked, chances } = ui.get("view");
  const isShown = chances.length > 0;
  /** @param {number} index */
  const truePlace = (index) => chances.filter((chance) => chance > chances[index]).length;

  /** @param {import("./sheet.js").Seat} seat @param {number} index */
  function choice(seat, index) {
    const place = picked.indexOf(index);
    const onclick = () => ui.act("pick", { sheet: index, is_picked: place < 0 });
    return h(
      "div.l15-side",
      { key: `${round} ${index}` },
      h(
        "button.l15-pick",
        { type: "button", "aria-pressed": place >= 0, disabled: isShown, onclick },
        sheet(seat),
        h("span.fk-chip", { class: { "fk-gold": place >= 0 } }, PLACES[place] ?? "Tap to place"),
      ),
      isShown &&
        h(
          "div.l15-result",
          h("span.l15-bar", h("i", { style: { width: `${100 * chances[index]}%` } })),
          h("b", `Wins ${percent(chances[index], 0)}`),
          h("small", `${truePlace(index) === place ? "✓" : "Really"} ${PLACES[truePlace(index)]}`),
        ),
    );
  }

  const right = picked.filter((index, place) => truePlace(index) === place).length;
  const next =
    round + 1 < rounds &&
    button("Four more sheets", () => ui.act("next_round"), { kind: "primary" });
  return h(
    "div.fk-stack",
    key(boxes),
    h("div.fk-felt.l15-four", sheets.map(choice)),
    h(
      "div.fk-row.fk-center",
      isShown
        ? [h("p", `You put ${right} of ${sheets.length} in the right place.`), next]
        : button("Show their chances", () => ui.act("show"), {
            kind: "primary",
            disabled: picked.length < sheets.length,
          }),
    ),
  );
};
