import { button, callout, h } from "flipkit_widgets/kit/kit.js";
import { draftOf } from "flipkit_widgets/lessons/parts/draft.js";
import { flipKeys, typedFlips } from "flipkit_widgets/lessons/parts/flip_keys.js";
import { caseFile, verdict } from "./case.js";
import { sheet } from "./sheet.js";

export default function (ui) {
  const draft = draftOf(ui, "flips", "states", (state) => state?.data?.flips);
  const size = ui.get("view").size;
  let at = 0;

  function write(flips) {
    if (ui.get("view").sealed || flips.length > size) return;
    if (flips.length % 10 === 0) ui.announce(`${flips.length} flips`);
    draft.set(flips);
  }
  const add = (side) => write(draft.get() + side);
  const undo = () => write(draft.get().slice(0, -1));

  function judged(file) {
    const passes = ui.get("view").passes;
    const [mine] = file.sheets;
    return h("div.fk-stack",
      callout(mine.charges.length ? "warn" : "good", verdict(mine)),
      caseFile(file, { at, judged: true, onclue: (index) => (at = index) }),
      h("div.fk-row.fk-spread",
        h("span.fk-muted", passes.length > 0 && `New fakes that got past: ${passes.filter(Boolean).length} of ${passes.length}`),
        button("Forge another", () => ui.act("again"), { "data-autofocus": true })));
  }

  return () => {
    const [sealed, flips] = [ui.get("view").sealed, draft.get()];
    if (ui.get("view").case?.sheets) return judged(ui.get("view").case);
    return h("div.fk-felt.l2-desk", { tabindex: 0, role: "group", "aria-label": "Your sheet. Type H or T.", "data-autofocus": true, onkeydown: typedFlips(add, undo) },
      sheet({ flips: sealed ? ui.get("view").flips : flips, label: "Your sheet" }, { size, joined: false, stamp: sealed && "sealed" }),
      sealed ? h("p.l2-count", "Sealed, and on its way to the detective.") : h("div.fk-stack",
        h("p.l2-count", h("strong", flips.length), ` of ${size}`),
        flipKeys(add),
        h("p.fk-small.fk-muted", "Tap the coins, or click here and type ", h("kbd", "H"), " and ", h("kbd", "T"), "."),
        h("div.fk-row.fk-center",
          button("Undo", undo, { kind: "quiet" }),
          button("Seal it", () => draft.send("seal"), { kind: "primary", disabled: flips.length < size })),
        ui.get("view").hasSpareCoins && button("No coins? Flip a row for me", () => draft.send("flip_row"), { kind: "quiet", disabled: flips.length >= size })));
  };
}
