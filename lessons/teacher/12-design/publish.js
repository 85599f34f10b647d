import { button, field, h } from "flipkit_widgets/kit/kit.js";
import "./lesson12.css";

export default function (ui) {
  let typed = null;
  const name = () => typed ?? ui.get("view").name;
  const make = (on_paper) => () => ui.act("make", { name: name(), on_paper });
  return () => h("div.fk-stack",
    h("div.fk-row.l12-publish",
      field("Your game's name", h("input", { value: name(), maxlength: 40, autocomplete: "off", oninput: ({ target }) => (typed = target.value) })),
      button("Show my rules", () => ui.act("show_rules", { name: name() })),
      button("Make the pages", make(true), { kind: "primary" }),
      button("Play it on screen", make(false)),
      button("Send to the class", () => ui.act("send_to_class", { name: name() }), { kind: "gold" })),
    (ui.get("view").child || ui.get("view").sheet) && h("p.fk-small.fk-muted", "Changed your rules since? Press the button again."),
    ui.get("view").sheet && h("div.fk-well.fk-stack.l12-sheet", { key: "sheet" },
      h("h3", ui.get("view").title),
      ui.get("view").sheet.map(([heading, lines]) => h("div", h("b", heading), lines.map((line) => h("p", line)))),
      h("div.fk-row", button("Download to print", () => ui.act("download_rules")))),
    ui.get("view").child && ui.child(ui.get("view").child));
}
