// The class page's quick activities. See _coins.py.
import { button, countOf, h, segmented } from "../kit/kit.js";
import { coins } from "../kit/coins.js";
import { delivery } from "./parts.js";

const SOURCES = [["heads", "Flip here"], ["real", "Real coins"], ["file", "Upload flips"]];

export default function (ui) {
  let source = "heads";
  let isCorrecting = false;

  function choose(chosen) {
    source = chosen;
    if (chosen === "file") ui.act("open_upload");
  }

  function flipping({ faces, coins: count, throws: { heads } }) {
    return [
      coins(faces || "?".repeat(count), { spin: Boolean(faces), key: heads.length, size: "clamp(2rem, 4.2vw, 3.5rem)" }),
      h("p.cl-score", faces ? `${countOf(heads.at(-1), "head")} on throw ${heads.length}` : "How many heads will you get?"),
      h("div.fk-row.fk-center",
        button(`Flip ${countOf(count, "coin")}`, () => ui.act("flip", { times: 1 }), { kind: "gold" }),
        button("Ten throws", () => ui.act("flip", { times: 10 }))),
    ];
  }

  function counting({ coins: count, throws: { real }, last_real: last }) {
    const enter = (heads) => (ui.act(isCorrecting ? "correct" : "enter", { heads }), (isCorrecting = false));
    return [
      h("p.cl-score", isCorrecting ? "What should the last throw have been?" : `Throw ${countOf(count, "real coin")}. How many heads?`),
      h("div.cl-keypad", Array.from({ length: count + 1 }, (_, heads) =>
        button(String(heads), () => enter(heads), { "aria-label": countOf(heads, "head") }))),
      real.length > 0 && h("div.fk-row.fk-center",
        h("span", `${countOf(real.at(-1), "head")} on throw ${real.length}`),
        h("span",
          button("Change that", () => (isCorrecting = !isCorrecting), { kind: "quiet", "aria-pressed": isCorrecting }),
          button("Undo", () => ((isCorrecting = false), ui.act("undo", { throw: last })), { kind: "quiet" }))),
    ];
  }

  /** The box forgets its file on a reload, but the flips still count. */
  function uploaded({ upload: [heads, tails] }) {
    return heads + tails > 0 && h("div.fk-row",
      h("span", `Your upload adds ${countOf(heads, "head")} and ${countOf(tails, "tail")}.`),
      button("Take it back", () => ui.act("clear_upload"), { kind: "quiet" }));
  }

  return () => {
    const [shown, box] = [ui.get("_shown"), ui.get("_upload_box")];
    if (!shown.coins) return null;
    return h("div.fk-stack",
      h("div.fk-row.fk-spread",
        h("h2", "Add your coins to the pile"),
        segmented({ label: "Where the flips come from", options: SOURCES, value: source, onchange: choose })),
      source === "file"
        ? box && h("div.fk-stack", { key: box }, ui.child(box), uploaded(shown))
        : h("div.fk-grid.cl-throwing", { key: "throws" },
          h("div.fk-felt.fk-stack.cl-mat", source === "heads" ? flipping(shown) : counting(shown)),
          h("div", { html: shown.charts[source] })),
      shown.codes.length > 0 && delivery(ui, shown.codes, shown.sent));
  };
}
