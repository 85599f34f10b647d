import { field, h, segmented, slider, toggle } from "../../kit/kit.js";
import { prose } from "./frame.js";

export default function (ui) {
  let positions = ui.get("view").positions;
  let isSending = false;
  ui.on("change:view", (view) => isSending || (positions = view.positions));

  // One request at a time, and then the latest: a dragged slider must not queue up work.
  async function turn(name, position) {
    positions = { ...positions, [name]: position };
    if (isSending) return;
    isSending = true;
    for (let sent; sent !== positions; ) await ui.act("turn", { positions: (sent = positions) });
    isSending = false;
    ui.announce(ui.el.querySelector(".ls-prose > p")?.textContent ?? "Updated");
  }

  function control({ name, kind, label, stops }) {
    const [value, onchange] = [positions[name], (position) => turn(name, Number(position))];
    if (kind === "Switch") return toggle(label, value === 1, onchange);
    if (kind === "Slider") return slider({ label, min: 0, max: stops.length - 1, value, format: (at) => stops[at], oninput: onchange });
    return field(label, segmented({ label, options: [...stops.entries()], value, onchange }));
  }

  return () => h("div.fk-stack.ls-dials", h("div.fk-grid.fk-well", ui.get("view").dials.map(control)), prose(ui.get("view").html));
}
