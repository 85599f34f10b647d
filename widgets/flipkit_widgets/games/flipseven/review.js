// The after-game review. Every figure comes from review.py.
import { h, segmented } from "../../kit/kit.js";

export function createReview(ui) {
  let review = null;
  let seat = Math.max(0, ui.get("_scene").tags.indexOf(""));
  ui.act("review").then((page) => (review = page ?? false));

  return () => {
    if (!review) return review === null && h("p.fk-muted", { role: "status" }, "Going over each turn…");
    if (review.why_not) return h("p", h("b", "No review. "), review.why_not);
    const { name, summary, luck, decisions, turns } = review.seats[seat];
    const stat = (value, label) => h("div.fk-well.fk-stat", h("strong", value), h("span", label));
    return [
      review.seats.length > 1 && segmented({
        label: "Whose game", options: review.seats.map((each, n) => [n, each.name]), value: seat, onchange: (n) => (seat = n),
      }),
      h("div.fk-grid", { style: { "--fk-column": "9rem" } }, stat(luck, "turns saved by luck"), stat(decisions, "turns saved by decisions (0 is best play)")),
      h("p", summary),
      review.chart && h("div", { html: review.chart }),
      turnByTurn(name, turns),
      h("p.fk-muted.fk-small", review.assumes),
    ];
  };
}

/** Advice has a row of its own, since a phone has no room for a column of sentences. */
function turnByTurn(name, turns) {
  return h("table.fk-table.bd-turns",
    h("caption", `${name}, turn by turn, in turns saved`),
    h("thead", h("tr", ["Turn", "Result", "Luck", "Decisions"].map((title) => h("th", { scope: "col" }, title)))),
    turns.map(([turn, result, luck, decisions, better]) => h("tbody",
      h("tr", h("th", { scope: "row" }, turn), [result, luck, decisions].map((cell) => h("td", cell))),
      better && h("tr", h("td.bd-better", { colspan: 4 }, better)))));
}
