import { button, callout, h, number, plural, segmented } from "flipkit_widgets/kit/kit.js";
import "./lesson11.css";

function sweeps(title, list, key) {
  const expert = list?.filter(Boolean).length;
  return h("div.fk-well.l11-sweeps",
    h("small", title),
    h("b", list ? `Expert ${expert}, Greedy ${list.length - expert}` : "Not flipped yet"),
    h("div", { key, "aria-hidden": true }, list?.map((isExpert, place) => h(`i.l11-token.l11-won-${isExpert ? 2 : 0}`, { style: { "--place": place } }, isExpert ? "E" : "G"))));
}

export default function (ui) {
  return () => {
    const { sizes, size, tries, batch, most, real, fake, extreme, toDo } = ui.get("view");
    const flip = (label, times, kind) => button(label, () => ui.act("flip", { tries: times }), { kind, disabled: tries >= most || !real.length });
    return h("div.fk-stack",
      segmented({ label: "Which deals to use", options: sizes.map((deals, index) => [index, `First ${deals} deals`]), value: size, onchange: (index) => ui.act("choose", { size: index }) }),
      h("div.fk-grid", sweeps("Your real sweeps", real, size), sweeps("Handed out by coin flips", fake, `${size} ${tries}`)),
      h("div.fk-row.fk-center", flip("Flip them once", 1), flip(`Flip them ${number(batch)} times`, batch, "primary")),
      real.length
        ? h("div", { html: ui.get("view").chart })
        : callout("info", `No bot won both games of any of your first ${sizes[size]} deals. With no sweeps there is nothing to flip, and no evidence either way. Choose more deals.`),
      h("p.ls-note.l11-score",
        tries > 0 && real.length > 0 && ["Luck alone was at least as lopsided, either way, in ", h("b", `${number(extreme)} of ${number(tries)}`), ` ${plural(tries, "try", "tries")}. `],
        toDo.length > 0 && h("span.fk-muted", `Still to do: ${number(batch)} tries for ${toDo.map((deals) => `the first ${deals} deals`).join(" and ")}.`)));
  };
}
