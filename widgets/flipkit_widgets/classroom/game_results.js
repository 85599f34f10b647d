// What became of a finished game's result.
import { h } from "../kit/kit.js";
import { delivery } from "./parts.js";

export default function (ui) {
  return () => {
    const { codes, sent, stands } = ui.get("_result");
    if (!codes?.length) return null;
    if (sent && !stands) return h("p.fk-muted.fk-small", "That result was taken back from your class.");
    const outcome = delivery(ui, codes, sent, "The last game's result");
    const summary = stands ? "Playing in class? Share the last game's result" : "Already shared that result? This code takes it back";
    return sent ? outcome : h("details", h("summary", summary), outcome);
  };
}
