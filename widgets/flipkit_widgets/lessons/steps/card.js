// Shows any of a lesson's cards. They are one module, so that a page loads it only once.
import { h } from "../../kit/kit.js";
import { shut } from "./frame.js";
import { handIn, share, start } from "./overview.js";
import { check, exercise, explore, predict, reveal, write } from "./questions.js";
import "./card.css";

const KINDS = { check, exercise, explore, handIn, predict, reveal, share, start, write };

export default function (ui) {
  let draw;
  ui.on("afresh", () => (draw = null));
  return () => {
    const view = ui.get("view");
    if (!view.kind) return null;
    const state = view.shut ? "shut" : view.done ? "done" : "open";
    return h("div.ls-step", { "data-step": view.key, "data-state": state, tabindex: -1 },
      view.shut ? shut(view) : (draw ??= KINDS[view.kind](ui))(view));
  };
}
