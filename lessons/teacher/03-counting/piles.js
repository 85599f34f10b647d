import { button, h, plural } from "flipkit_widgets/kit/kit.js";
import { coins } from "flipkit_widgets/kit/coins.js";
import { headsIn, legend, piled, strip } from "./strips.js";

export default function (ui) {
  return () => {
    const { outcomes, placed, chosen, message } = ui.get("view");
    const size = outcomes[0].length;
    const sorted = placed === outcomes.length;
    const piles = Array.from({ length: size + 1 }, (_, heads) => outcomes.slice(0, placed).filter((each) => headsIn(each) === heads).length);
    const places = piled(outcomes);
    const tallest = Math.max(...[...places.values()].map(([, y]) => y)) + 1;
    const rows = Math.max(tallest, Math.ceil(outcomes.length / piles.length) + 4);
    // Those that wait hang from the top, and the lowest go first.
    const waiting = (index) => [index % piles.length, rows - 1 - Math.floor((outcomes.length - 1 - index) / piles.length)];
    const toGo = ui.get("view").byHand - placed;

    return h("div.fk-felt.fk-stack.l3-table", { style: { "--columns": piles.length, "--rows": rows, "--dots": size } },
      legend(),
      h("div.l3-stage", { role: "img", "aria-label": `${outcomes.length} outcomes, of which ${placed} are sorted` },
        outcomes.map((outcome, index) =>
          strip(outcome, index < placed ? places.get(outcome) : waiting(index), {
            class: { "l3-up": index === placed, "l3-chosen": chosen.includes(headsIn(outcome)) },
            style: { "--wait": sorted && `${index * 22}ms` },
          }))),
      h("div.l3-keys", { role: "group", "aria-label": "Piles, by number of heads" },
        piles.map((ways, heads) =>
          h("div", button(heads, () => ui.act("pile", { heads }), { "aria-label": `Pile ${heads}`, "aria-pressed": sorted ? chosen.includes(heads) : null }),
            h("small", { class: { "l3-late": sorted } }, sorted ? [h("b", ways), h("span", ` ${plural(ways, "way")}`)] : "")))),
      h("div.fk-stack.l3-tray",
        sorted ? h("p.l3-message", message || "Pick a pile to see its chance. Pick several to add them up.")
          : [coins(outcomes[placed], { spin: true, size: "2.1rem", key: placed }), h("p", message, " Which pile does this one go on?")],
        h("div.fk-row.fk-center",
          sorted ? button("Mix them up", () => ui.act("mix"), { kind: "quiet" })
            : button(toGo > 0 ? `Sort ${toGo} by hand first` : `Sort the other ${outcomes.length - placed}`, () => ui.act("sort"), { kind: "primary", disabled: toGo > 0 }))));
  };
}
