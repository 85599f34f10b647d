// The league on the wall: its leaders, or else the final. See _final.py.
import { button, countOf, h } from "../../kit/kit.js";
import { createReplay } from "./replay.js";
import { standings } from "./standings.js";
import "./final.css";

/** @param {Ui} ui */
export default function (ui) {
  const replay = createReplay(ui);
  const fillScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : ui.el.requestFullscreen();

  /** @param {any} shown */
  function leaders({ lines, best, count }) {
    const more = count - lines.length;
    return [
      h(
        "header",
        h("h2", "Bot league"),
        h("p", "Average turns to fill a sheet, worked out exactly. No luck."),
      ),
      standings(lines, best),
      h(
        "p.lg-call",
        count
          ? more > 0 && `and ${countOf(more, "more bot")}`
          : "No bots yet. Open the Class page, and press Bot league.",
      ),
    ];
  }

  return () => {
    const shown = ui.get("_shown");
    if (!shown.lines) return h("p", { role: "status" }, "Scoring the league…");
    const isRacing = Boolean(ui.get("_race").id);
    return h(
      "div.lg-wall",
      h("div.fk-felt.lg-stage", isRacing ? replay.draw() : leaders(shown)),
      h(
        "div.fk-row.fk-center",
        isRacing && replay.controls(),
        button(isRacing ? "Race again" : "Run the final", () => ui.act("start_final"), {
          kind: isRacing ? "quiet" : "gold",
          disabled: !shown.count,
        }),
        isRacing && button("Leaders", () => ui.act("show_standings"), { kind: "quiet" }),
        document.fullscreenEnabled && button("Full screen", fillScreen, { kind: "quiet" }),
      ),
    );
  };
}
