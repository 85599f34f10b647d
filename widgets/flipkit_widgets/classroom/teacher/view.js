// The teacher's view. See _view.py.
import { icon } from "../../kit/icons.js";
import { button, callout, h, segmented } from "../../kit/kit.js";
import { createDialogs } from "../parts.js";
import { createPhoneLink, keepTeaching } from "../teaching.js";
import "./teacher.css";

const LAPSED =
  "None of your pages was open for a few minutes, so the class was let go from its pause or hold.";
const FROM_FILES =
  "With no live class there is no grid, pause or pacing. These work from files and codes.";

/** @param {Ui} ui */
export default function (ui) {
  const dialogs = createDialogs(ui, { phone: ["On your phone", createPhoneLink(ui)] });
  let hasLapsed = false;
  ui.on("lapsed", () => {
    hasLapsed = true;
  });
  keepTeaching(ui);

  /** @param {string} tab */
  function choose(tab) {
    const url = new URL(location.href);
    url.searchParams.set("tab", tab);
    history.replaceState(history.state, "", url);
    hasLapsed = false;
    return ui.act("choose", { tab });
  }

  return () => {
    const { title, invite, tabs, tab, child } = ui.get("_shown");
    const wall = { href: ui.link("class", { class: invite }), target: "_blank" };
    return h(
      "div.fk-stack.tv-view",
      h(
        "div.fk-row.tv-top",
        button(icon("back"), () => ui.act("leave"), {
          kind: "quiet",
          "aria-label": "Back to the class page",
        }),
        h("h1", title || "From files", h("span.fk-chip.fk-warn", "Private")),
        tabs && segmented({ label: "Teacher's view", options: tabs, value: tab, onchange: choose }),
        invite &&
          h(
            "span.tv-elsewhere",
            h("a.fk-button.fk-quiet", wall, "Open the wall"),
            button("On my phone", () => dialogs.open("phone"), { kind: "quiet" }),
          ),
      ),
      hasLapsed && h("div", { role: "status" }, callout("info", LAPSED)),
      tabs && !invite && h("p.fk-muted", FROM_FILES),
      child && h("div", { key: child }, ui.child(child)),
      dialogs.draw(),
    );
  };
}
