import { button, h, number } from "flipkit_widgets/kit/kit.js";
import { verdict } from "./case.js";
import { sheet, stampOf } from "./sheet.js";

export default function (ui) {
  return () => {
    const { size, counts, accused, suspect } = ui.get("view");
    const total = counts.reduce((a, b) => a + b, 0);
    const toGo = ui.get("view").goal - counts.length;
    const nextAccused = accused.find((at) => at > suspect.at) ?? accused[0];
    return h("div.fk-stack",
      h("div.fk-felt.l2-desk",
        h("div.l2-crowd", { key: counts.length, role: "img", "aria-label": `${size} honest sheets, ${accused.length} accused` },
          Array.from({ length: size }, (_, at) => h("i", {
            class: { "l2-seen": counts.length, "l2-held": accused.includes(at), "l2-picked": at === suspect.at },
            style: { "--index": at },
            onclick: () => counts.length && ui.act("inspect", { at }),
          }))),
        counts.length ? h("div.fk-stack", sheet(suspect, { stamp: stampOf(suspect) }), h("div.fk-small", verdict(suspect)))
          : h("p.l2-count", "Every one of these is a fair coin's own work.")),
      h("div.fk-row.fk-spread",
        h("div.fk-stat.l2-total", h("strong", counts.length ? `${number(total)} of ${number(size * counts.length)}` : "–"),
          h("span", "honest sheets accused", toGo > 0 && ` · send ${size * toGo} more`)),
        h("div.fk-row",
          button("Next accused", () => ui.act("inspect", { at: nextAccused }), { disabled: accused.length < 2 }),
          button(`Send in ${size} sheets`, () => ui.act("send_in"), { kind: "primary" }))));
  };
}
