import { button, countOf, field, h, slider, table } from "flipkit_widgets/kit/kit.js";
import { card, cards } from "flipkit_widgets/lessons/parts/flipd.js";
import "./lesson16.css";

/** @typedef {{ text: string, price: number, stalls: number, rate: number, verdict: string }} Test */

/** @param {Test} test @param {number[]} fair */
function scales({ rate, verdict }, [low, high]) {
  return h(
    "div.l16-scales",
    h("b", `${verdict}: its holder wins ${rate}%`),
    h(
      "span.l16-bar",
      h("i", { style: { marginLeft: `${low}%`, width: `${high - low}%` } }),
      h("u", { style: { left: `${rate}%` } }),
    ),
  );
}

/** @param {Test} test */
const entry = ({ text, price, stalls, rate, verdict }) => [
  text,
  price,
  `${rate}%${stalls ? `, and ${countOf(stalls, "deal")} stalled` : ""}`,
  verdict,
];

/** @param {Ui} ui */
export default (ui) => () => {
  const view = ui.get("view");
  const { deck, design, text, tests, isRunning } = view;
  /** @param {string} part */
  const changing =
    (part) =>
    (/** @type {{ target: HTMLInputElement }} */ { target }) =>
      ui.act("change", { part, to: target.value });
  /** @param {string} label @param {string} part @param {string[][]} options */
  const menu = (label, part, options) =>
    field(
      label,
      h(
        "select",
        { value: design[part], onchange: changing(part) },
        options.map(([value, words]) => h("option", { value }, words)),
      ),
    );
  return h(
    "div.fk-stack",
    h(
      "div.fk-grid",
      h(
        "div.fk-stack.l16-menus",
        field(
          "Its name",
          h("input", {
            value: design.title,
            maxlength: 20,
            autocomplete: "off",
            onchange: changing("title"),
          }),
        ),
        menu("What does it do?", "power", view.powers),
        menu("And then?", "ending", view.endings),
        slider({
          label: "Its price, in extra cards",
          min: 0,
          max: view.dearest,
          value: design.price,
          oninput: (/** @type {number} */ to) => ui.act("change", { part: "price", to }),
        }),
      ),
      h(
        "div.fk-felt.l16-showcase",
        h("span", { key: text }, card(deck, view.name, { size: "7rem", turn: true })),
        h("p", text),
        cards(deck, Array(design.price).fill(null), { label: "Its price" }),
        button(isRunning ? "Playing…" : `Test it in ${view.deals} deals`, () => ui.act("test"), {
          kind: "primary",
        }),
      ),
    ),
    tests.length > 0 && [
      scales(tests[0], view.fair),
      table({
        caption: "Your tests, latest first",
        head: ["Card", "Price", "Wins", "Verdict"],
        rows: tests.map(entry),
      }),
    ],
  );
};
