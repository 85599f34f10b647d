import { button, copyButton, field, h } from "flipkit_widgets/kit/kit.js";
import { diary, report } from "./report.js";
import "./lesson17.css";

/** @typedef {{ target: HTMLInputElement }} Change */
/** @typedef {Record<string, any>} Parts The game's, or one move's. */

/** @param {Ui} ui */
export default function (ui) {
  /** @param {string} label @param {Parts} parts @param {string} part @param {number} [move] */
  function name(label, parts, part, move) {
    /** @param {Change} change */
    const onchange = ({ target }) => ui.act("change", { part, to: target.value, move });
    return field(
      label,
      h("input", { value: parts[part], maxlength: 20, autocomplete: "off", onchange }),
    );
  }

  /** @param {string} label @param {Parts} parts @param {string} part @param {number} [move] */
  function menu(label, parts, part, move) {
    /** @type {[string | number, string][]} */
    const options = ui.get("view").menus[part];
    /** @param {{ target: HTMLSelectElement }} change */
    const onchange = ({ target }) =>
      ui.act("change", { part, to: options[target.selectedIndex][0], move });
    const choices = options.map(([value, words]) => h("option", { value }, words));
    const select = h("select", { value: String(parts[part]), onchange }, choices);
    return h("div", { key: part }, field(label, select));
  }

  /** @param {Parts} parts @param {number} move */
  const moveCard = (parts, move) =>
    h(
      "div.fk-well.l17-move",
      { role: "group", "aria-label": `Move ${move + 1}` },
      name(`Move ${move + 1}`, parts, "name", move),
      menu("It works", parts, "needs", move),
      menu("Then you", parts, "prize", move),
      ui.get("view").counted.includes(parts.prize) && menu("How many?", parts, "amount", move),
      parts.needs > 1 && menu("If it fails", parts, "flop", move),
    );

  return () => {
    const { design, rules, source, least, solved, map, versions, child } = ui.get("view");
    const [opening, ...moves] = rules;
    return h(
      "div.fk-stack",
      h(
        "div.l17-heading",
        name("Your game's name", design, "title"),
        menu("The goal", design, "goal"),
        button("Surprise me", () => ui.act("shuffle")),
      ),
      h("div.fk-grid.l17-moves", design.moves.map(moveCard)),
      h(
        "div.fk-felt.fk-stack.l17-box",
        h("b.l17-title", design.title),
        h("p", opening),
        h(
          "ul",
          moves.map((/** @type {string} */ words) => h("li", words)),
        ),
        h(
          "div.fk-row",
          button("Play a perfect bot", () => ui.act("play", { against_a_friend: false })),
          button("Play a friend", () => ui.act("play", { against_a_friend: true })),
          button("Solve it", () => ui.act("solve"), {
            kind: "primary",
            "aria-disabled": Boolean(solved),
          }),
          button("Send to the class", () => ui.act("send_to_class")),
        ),
      ),
      child && h("div", { key: child }, ui.child(child)),
      solved && report(solved, least, map),
      h(
        "details.l17-code",
        { key: "code", open: true },
        h("summary", "Your game, as the computer reads it"),
        h("pre", { tabindex: 0, role: "group", "aria-label": "Its Python" }, source),
        copyButton(ui, "Copy the code", `import flipkit\n\n${source}\n`),
      ),
      versions.length > 0 && diary(versions, (number) => ui.act("go_back", { number })),
    );
  };
}
