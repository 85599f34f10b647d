import { button, h, number, slider } from "flipkit_widgets/kit/kit.js";
import { playback } from "flipkit_widgets/lessons/parts/playback.js";
import { stats } from "flipkit_widgets/lessons/parts/stat.js";
import { sheet } from "./sheet.js";

export default function (ui) {
  const clock = playback(ui, "turn");

  return () => {
    const { players, end } = ui.get("view");
    const firstHome = Math.min(...players.map(({ turns }) => turns));
    const stop = clock.now < firstHome ? firstHome : end;
    const next = () => {
      if (clock.isRunning) return ["Stop", () => clock.stopAt(clock.now)];
      if (clock.now >= end) return ["New race", () => (clock.jump(0), ui.act("again"))];
      return [stop < end ? "Start the race" : "Wait for the other sheet", () => clock.run(stop, stop < end ? 4 : 7)];
    };
    return h("div.fk-felt.fk-stack",
      stats([`Turn ${number(clock.now)}`, "Each box shows the turn that ticked it"]),
      h("div.fk-grid.l7-pair", players.map(({ name, rows, turns }) => sheet(name, rows, Math.min(turns, clock.now)))),
      clock.now >= firstHome && slider({ label: "Drag the clock", min: firstHome, max: end, value: clock.now, oninput: clock.jump, onchange: () => clock.stopAt(clock.now) }),
      h("div.fk-row.fk-center", button(...next(), { kind: "primary", disabled: ui.busy && !clock.now })));
  };
}
