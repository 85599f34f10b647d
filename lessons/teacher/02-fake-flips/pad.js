import { button, callout, h } from "flipkit_widgets/kit/kit.js";
import { flipKeys, typedFlips } from "flipkit_widgets/lessons/parts/flip_keys.js";
import { caseFile, verdict } from "./case.js";
import { sheet } from "./sheet.js";

const PAUSE = 400; // ms. Typing never waits for the kernel, which hears of it at each pause.

export default function (ui) {
  let flips = ui.get("view").flips;
  let at = 0;
  let timer;
  const size = ui.get("view").size;

  function write(next) {
    if (ui.get("view").sealed || next.length > size) return;
    flips = next;
    if (flips.length % 10 === 0) ui.announce(`${flips.length} flips`);
    clearTimeout(timer);
    timer = setTimeout(() => ui.act("write", { flips }), PAUSE);
  }
  const add = (side) => write(flips + side);
  const undo = () => write(flips.slice(0, -1));
  const send = (name) => (clearTimeout(timer), ui.act(name, { flips }));
  const flipRow = async () => (flips = (await send("flip_row")) ?? flips);
  const again = async () => (await ui.act("again"), (flips = ""));

  function judged(file) {
    const passes = ui.get("view").passes;
    const [mine] = file.sheets;
    return h("div.fk-stack",
      callout(mine.charges.length ? "warn" : "good", verdict(mine)),
      caseFile(file, { at, judged: true, onclue: (index) => (at = index) }),
      h("div.fk-row.fk-spread",
        h("span.fk-muted", passes.length > 0 && `New fakes that got past: ${passes.filter(Boolean).length} of ${passes.length}`),
        button("Forge another", again, { "data-autofocus": true })));
  }

  return () => {
    const sealed = ui.get("view").sealed;
    if (ui.get("view").case?.sheets) return judged(ui.get("view").case);
    return h("div.fk-felt.l2-desk", { tabindex: 0, role: "group", "aria-label": "Your sheet. Type H or T.", "data-autofocus": true, onkeydown: typedFlips(add, undo) },
      sheet({ flips: sealed ? ui.get("view").flips : flips, label: "Your sheet" }, { size, joined: false, stamp: sealed && "sealed" }),
      sealed ? h("p.l2-count", "Sealed, and on its way to the detective.") : h("div.fk-stack",
        h("p.l2-count", h("strong", flips.length), ` of ${size}`),
        flipKeys(add),
        h("p.fk-small.fk-muted", "Tap the coins, or click here and type ", h("kbd", "H"), " and ", h("kbd", "T"), "."),
        h("div.fk-row.fk-center",
          button("Undo", undo, { kind: "quiet" }),
          button("Seal it", () => send("seal"), { kind: "primary", disabled: flips.length < size })),
        ui.get("view").hasSpareCoins && button("No coins? Flip a row for me", flipRow, { kind: "quiet", disabled: flips.length >= size })));
  };
}
