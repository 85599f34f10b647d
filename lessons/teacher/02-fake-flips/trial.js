import { button, callout, h } from "flipkit_widgets/kit/kit.js";
import { caseFile, verdict } from "./case.js";

export default function (ui) {
  let chosen = null;
  const next = (label) => h("div.fk-row.fk-center", { key: "next" },
    button(label, async () => (await ui.act("next"), (chosen = null)), { kind: "primary" }));

  return () => {
    const [file, shown] = [ui.get("view").case, ui.get("view").shown];
    if (!shown) {
      return h("div.fk-stack",
        h("div.fk-felt.l2-pair", ["A", "B"].map((name) => h("div.l2-envelope", { role: "img", "aria-label": "A sealed envelope" }, h("b", name)))),
        next("Open the envelopes"));
    }
    const seen = Math.min(shown, file.clues.length);
    const judged = shown > seen;
    return h("div.fk-stack",
      caseFile(file, { at: chosen ?? (judged ? 0 : seen - 1), seen, judged, onclue: (index) => (chosen = index) }),
      judged ? callout("info", file.sheets.map(verdict)) : next(seen < file.clues.length ? "Next clue" : "Hear the verdict"));
  };
}
