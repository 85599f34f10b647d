import { button, field, h } from "flipkit_widgets/kit/kit.js";
import { card, cards, disc } from "flipkit_widgets/lessons/parts/flipd.js";
import "./lesson12.css";

const LABELS = { who: "Who does it hit?", what: "What happens to them?", then: "And then?" };

export default function (ui) {
  const choose = (menu) => ({ target }) => ui.act("choose", { menu, pick: target.value });
  return () => {
    const view = ui.get("view");
    const { deck, isPlayed, isKept } = view;
    const menu = ([name, options]) =>
      field(LABELS[name], h("select", { value: view[name], onchange: choose(name) }, options.map(([value, words]) => h("option", { value }, words))));
    const seat = ({ name, hand, note }) =>
      h("div.l12-seat", { class: { "l12-to-move": note === "to play" } },
        h("b", name, " ", h("small", note)), cards(deck, hand, { label: `${name}: hand` }));
    return h("div.fk-stack",
      h("div.fk-grid",
        h("div.fk-stack.l12-menus",
          field("Its name", h("input", { value: view.title, maxlength: 20, autocomplete: "off", onchange: choose("title") })),
          Object.entries(ui.get("view").menus).map(menu)),
        h("div.fk-well.l12-showcase", card(deck, view.name, { size: "8rem", key: view.text, turn: true }), h("p", view.text))),
      h("div.fk-felt.fk-stack",
        h("div.l12-table", disc(deck, view.disc, { size: "3rem" }), h("div", view.seats.map(seat))),
        h("div.fk-row.fk-center",
          button(isPlayed ? "Take it back" : "Play it here", () => ui.act("try_it")),
          button(isKept ? "✓ It's in your game" : "Put it in my game", () => ui.act("keep"), { kind: isKept ? null : "primary" })),
        h("p.fk-small.fk-muted.ls-note", isPlayed ? `Who is better off now? ${view.said}` : "A practice table, with every hand showing.")));
  };
}
