// What became of a finished game's result.
import { h } from "../kit/kit.js";
import { delivery } from "./parts.js";

export default function (ui) {
  return () => {
    const { code, sent } = ui.get("_result");
    if (!code) return null;
    const outcome = delivery(ui, [code], sent, "The last game's result");
    return sent ? outcome : h("details", h("summary", "Playing in class? Share the last game's result"), outcome);
  };
}
