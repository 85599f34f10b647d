import { h } from "../kit/kit.js";
import { createScrubber } from "./table/scrubber.js";
import { createTable } from "./table/table.js";

export default function (ui, { face }) {
  const table = createTable(ui, face);
  const scrubber = createScrubber(ui, (at) => ui.act("seek", { at }));
  return () => {
    const scene = ui.get("_scene");
    return table(scene, { toolbar: h("div.bd-toolbar", scrubber.draw(scene.at, ui.get("_length"))) });
  };
}
