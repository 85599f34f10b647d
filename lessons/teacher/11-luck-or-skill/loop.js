import { button, countOf, h, number } from "flipkit_widgets/kit/kit.js";
import { cards, disc } from "flipkit_widgets/lessons/parts/flipd.js";
import "./lesson11.css";

/** A dot for each position. They lie in a line until one comes round again, and then curl up. */
function path({ move, place, places, loop, deal }) {
  const [first, again] = loop ?? [Infinity, move + 1];
  const spot = (index) => {
    if (!loop) return { "--x": index / places, "--y": 0.5 };
    if (index < first) return { "--x": (0.62 * index) / first, "--y": 0.5 };
    const angle = (2 * Math.PI * (index - first)) / (again - first);
    return { "--x": 0.81 - 0.19 * Math.cos(angle), "--y": 0.5 - 0.5 * Math.sin(angle) };
  };
  const label = loop ? `A path of ${countOf(first, "move")} that leads into a ring of ${again - first}` : `A path of ${countOf(move, "move")}`;
  return h("div.l11-path", { key: deal, role: "img", "aria-label": label, class: { "l11-curled": loop } },
    h("div", h("span.l11-road"), h("span.l11-ring"),
      Array.from({ length: again }, (_, index) => h("i", { key: index, style: spot(index), class: { "l11-round": index >= first } }, index)),
      h("b", { key: "here", style: spot(place) })));
}

export default function (ui) {
  return () => {
    const [deck, view] = [ui.get("view").deck, ui.get("view")];
    const { move, place, loop, said, player, rescue } = view;
    const seat = ({ name, hand, table }, index) =>
      h("div.l11-seat", { class: { "l11-to-move": index === player } },
        h("b", name, h("small", ` ${countOf(hand.length + table.length, "card")}${index === player ? ", to play" : ""}`)),
        cards(deck, hand, { label: `${name}'s hand` }),
        cards(deck, table, { label: `${name}'s Face-Up and Mystery cards`, size: "1.25rem" }));
    const step = (label, moves, props) => button(label, () => ui.act("step", { moves }), props);
    return h("div.fk-felt.fk-stack",
      h("div.l11-table", seat(view.seats[0], 0), disc(deck, view.disc, { size: "3.2rem" }), seat(view.seats[1], 1)),
      h("p.ls-note.l11-said", move ? [h("b", `Move ${number(move)}. `), said] : "The cards are dealt, from the assumed deck."),
      h("div.fk-row.fk-center",
        step("Back", -1, { disabled: !move }), step("Next move", 1, { kind: "primary" }), step(loop ? "Skip 1,000" : "Skip 5", loop ? 1000 : 5)),
      path(view),
      h("p.ls-note.l11-score", loop ? [h("b", "We have been here before!"), ` Every card is just where it was after move ${place}.`] : h("span.fk-muted", "Each dot is a position that is new to this game.")),
      loop && h("div.fk-row.fk-center", button("Could they escape?", () => ui.act("rescue")), button("Another deal", () => ui.act("another"))),
      rescue && h("p.ls-note", rescue));
  };
}
