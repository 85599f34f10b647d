// The pack laid out in columns, and the chance that it gives.
import { h, percent } from "flipkit_widgets/kit/kit.js";
import { card } from "flipkit_widgets/lessons/parts/flipd.js";
import "./lesson10.css";

export function pack(deck, { columns }, onclick) {
  const column = ({ plays, cards }, place) => {
    const isLucky = place > deck.highest;
    const left = cards.filter(([, isUnseen]) => isUnseen).length;
    const label = `${isLucky ? "Lucky Cards" : `Number ${place}`}: ${left} unseen, ${plays ? "would play" : "too high"}`;
    const props = onclick ? { type: "button", "aria-label": `${label}. Cross one off`, onclick: () => onclick(place) } : { role: "img", "aria-label": label };
    return h(`${onclick ? "button" : "div"}.l10-column`, { ...props, class: { "l10-lucky": isLucky } },
      cards.map(([value, isUnseen]) => h("span.l10-slot", { class: { "l10-seen": !isUnseen } }, card(deck, value, { size: "1em" }))));
  };
  const side = (plays, caption) =>
    h("div.l10-side", { class: { "l10-good": plays } },
      h("div.l10-columns", columns.map((each, place) => each.plays === plays && column(each, place))),
      h("small", caption));
  const cardsThat = (plays) => columns.filter((each) => each.plays === plays).flatMap(({ cards }) => cards).filter(([, isUnseen]) => isUnseen).length;
  return h("div.l10-pack", side(true, `✓ ${cardsThat(true)} would play`), columns.some(({ plays }) => !plays) && side(false, `✗ ${cardsThat(false)} too high`));
}

export function chance({ good, unseen }) {
  return h("div.l10-chance", { role: "img", "aria-label": `The chance is ${good} out of ${unseen}` },
    h("span.l10-fraction", h("span", h("b", good), " would play"), h("span", h("b", unseen), " unseen")),
    h("strong", `= ${percent(good / unseen)}`));
}
