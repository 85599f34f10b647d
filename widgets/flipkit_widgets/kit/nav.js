import { h } from "./dom.js";

export default function (ui) {
  if (document.querySelector("body > .fk-header")) return () => null;
  return () =>
    h("div.fk-header",
      h("span.fk-brand", "flipkit"),
      h("nav", { "aria-label": "flipkit" },
        Object.entries(ui.get("_pages")).map(([page, name]) => h("a", { href: ui.link(page) }, name))));
}
