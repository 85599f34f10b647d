// Shows any of a lesson's cards. They are one module, so that a page loads it only once.
import { h } from "../../kit/kit.js";
import { fill } from "./fill.js";
import { marker } from "./frame.js";
import { grow } from "./growth.js";
import { handIn, share, start } from "./overview.js";
import { practice } from "./practice.js";
import { check, exercise, explore, predict, reveal, write } from "./questions.js";
import { keepStill } from "./still.js";
import "./card.css";

const KINDS = { check, exercise, explore, fill, handIn, practice, predict, reveal, share, start, write };

export default function (ui) {
  let draw;
  keepStill(ui);
  ui.on("afresh", () => (draw = null));
  const arrange = ui.get("_storage_key") ? grow(ui) : null; // a master shows all of itself
  const step = (key, kind, state, ...children) =>
    h("div.ls-step", { key, "data-step": key, "data-kind": kind, "data-state": state, tabindex: -1 }, children);
  const shut = (key, kind, earlier) =>
    h("div.ls-step", { key, "data-step": key, "data-kind": kind, "data-state": "shut", "data-after": earlier.key, tabindex: -1 },
      (!arrange || ui.el.querySelector(":scope > [data-reached=marker]")) && marker(ui, earlier));
  return () => {
    const view = ui.get("view");
    if (!view.kind) return null;
    arrange?.();
    if (view.leftOut) return step(view.key, view.kind, "out");
    if (view.shut) return shut(view.key, view.kind, view.shut);
    return [
      view.waits && shut(":end", "reveal", view.waits),
      step(view.key, view.kind, view.done ? "done" : "open", (draw ??= KINDS[view.kind](ui))(view)),
    ];
  };
}
