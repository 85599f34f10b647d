import { button, countOf, h } from "flipkit_widgets/kit/kit.js";
import { card } from "flipkit_widgets/lessons/parts/flipd.js";
import "./lesson16.css";

/** @typedef {{ card: string | number | null, title: string, rate: number, bid?: number, buyer?: string }} Row */

/** @param {number} points */
const signed = (points) => `${points < 0 ? "−" : "+"}${Math.abs(points)}`;

/** @param {Row[]} rows */
function takings([ordinary, ...sold]) {
  const [you, sam] = ["You", "Sam"].map((name) =>
    sold.reduce((sum, row) => sum + (row.buyer === name ? row.rate - ordinary.rate : 0), 0),
  );
  const verdict = you > sam ? "You outbid Sam where it mattered." : "Sam got the bargains!";
  return `Add up the extra wins. Your cards: ${signed(you)}. Sam's: ${signed(sam)}. ${you === sam ? "A dead heat." : verdict}`;
}

/** @param {Ui} ui */
export default (ui) => () => {
  const { deck, deals, goal, isRunning } = ui.get("view");
  /** @type {Row[]} */
  const rows = ui.get("view").rows;
  const [ordinary] = rows;
  const isOver = deals === goal;
  /** @param {Row} row */
  const line = ({ card: value, title, rate, bid, buyer }) =>
    h(
      "li.l16-row",
      card(deck, value, { size: "2.2rem" }),
      h(
        "span.l16-words",
        h(
          "span",
          h("b", title),
          bid !== undefined &&
            h("small", ` You bid ${countOf(bid, "chip")}${buyer === "You" ? ", and got it" : ""}`),
        ),
        h(
          "span.l16-bar",
          h("i", { style: { width: `${rate}%` } }),
          deals > 0 && h("u", { style: { left: `${ordinary.rate}%` } }),
        ),
      ),
      h(
        "span.l16-rate",
        h("b", deals ? `${rate}%` : "?"),
        isOver && value !== null && h("small", signed(rate - ordinary.rate)),
      ),
    );
  return h(
    "div.fk-stack",
    h("ul.fk-felt.l16-list", rows.map(line)),
    isOver
      ? h("p.ls-note", `Games won, in ${goal} deals. `, rows[1].buyer && takings(rows))
      : h(
          "div.fk-row.fk-center",
          isRunning
            ? h("progress", { value: deals / goal, "aria-label": "Deals played" })
            : button(`Play ${goal} deals`, () => ui.act("play"), { kind: "primary" }),
        ),
  );
};
