// The explorer's page: controls on one side, answers on the other, or the board in their place.
import { followHistory } from "../kit/history.js";
import { button, h } from "../kit/kit.js";
import { answers, headlines } from "./answers.js";
import { controls } from "./controls.js";
import "./explorer.css";

export default function (ui) {
  const ahead = new Map(); // what the controls show while Python is still catching up
  let announcing;
  const memory = {};
  const drafted = () => ui.get("_view").sections.flatMap(({ fields }) => fields).map(({ name, value }) => [name, value]);
  const draft = () => Object.fromEntries([...drafted(), ["players", ui.get("_players")], ...ahead]);
  const notePlace = followHistory(ui, (place) => ui.act(place ? "play" : "leave_board"));

  // One change is in flight at a time, so a fast drag skips the values on the way.
  async function change(rule, latest) {
    const isSending = ahead.size > 0;
    ahead.set(rule, latest);
    if (isSending) return;
    while (ahead.size > 0) {
      const [[name, value]] = ahead;
      await (name === "players" ? ui.act("seat", { players: value }) : ui.act("change", { name, value }));
      if (ahead.get(name) === value) ahead.delete(name);
    }
    ui.redraw();
  }

  ui.on("change:_answers", ({ why_not, headlines, status }) => {
    clearTimeout(announcing);
    if (status?.done != null) return;
    const words = why_not ?? headlines.map(({ value, label }) => `${label}: ${value}`).join(", ");
    announcing = setTimeout(() => ui.announce(words), 600);
  });

  return () => {
    notePlace(ui.get("_board_id") ? "board" : null);
    return ui.get("_board_id")
      ? h("div.fk-stack.odds-board", { key: "board", ref: (top) => top.scrollIntoView() },
          h("div", button("← Back to the odds", () => ui.act("leave_board"), { "data-autofocus": true })),
          ui.child(ui.get("_board_id")))
      : h("div.odds", { key: "odds" },
          h("div.odds-layout", headlines(ui), controls(ui, draft(), change, memory), answers(ui)));
  };
}
