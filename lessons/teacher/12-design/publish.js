import { button, field, h } from "flipkit_widgets/kit/kit.js";
import "./lesson12.css";

export default function (ui) {
  let typed = null;
  const name = () => typed ?? ui.get("view").name;
  const make = (on_paper) => () => ui.act("make", { name: name(), on_paper });
  return () => h("div.fk-stack",
    h("div.fk-row.l12-publish",
      field("Your game's name", h("input", { value: name(), maxlength: 40, autocomplete: "off", oninput: ({ target }) => (typed = target.value) })),
      button("Make the pages", make(true), { kind: "primary" }),
      button("Play it on screen", make(false))),
    ui.get("view").child && [
      h("p.fk-small.fk-muted", "Changed your rules since? Press the button again."),
      ui.child(ui.get("view").child),
    ]);
}
