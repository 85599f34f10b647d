// The teacher's page, to be read from the back of a room. See _projector.py.
import { button, callout, h, segmented, toggle } from "../kit/kit.js";
import { icon } from "../kit/icons.js";
import { checkReport } from "../lessons/parts/check_report.js";
import { createManager, createPasting } from "./manage.js";
import { createDialogs, createInvitation } from "./parts.js";
import "./projector.css";

const REVEALS = [["nothing", "Hold back"], ["class", "Class"], ["exact", "Class and exact"]];

export default function (ui) {
  const invitation = createInvitation(ui);
  const pasting = createPasting(ui);
  let check = null;
  const dialogs = createDialogs(ui, {
    join: ["Join the class", () => invitation("large")],
    codes: ["Add result codes", pasting],
    check: ["The check, before and after", () => check && h("div.fk-stack", checkReport(ui, check))],
    manage: ["Manage", createManager(ui)],
  });
  const set = (name) => (value) => ui.act("set", { [name]: value });
  const news = ({ piles, pile }) => piles?.find(([id]) => id === pile)?.[2];
  let speaking;
  ui.on("change:_shown", () => {
    clearTimeout(speaking); // a burst of results is one announcement
    speaking = setTimeout(() => news(ui.get("_shown")) && ui.announce(`${news(ui.get("_shown"))} so far.`), 2000);
  });

  const fillScreen = () => (document.fullscreenElement ? document.exitFullscreen() : ui.el.requestFullscreen());

  function toolbar({ title, is_shared: isShared, has_check: hasCheck }) {
    const tool = (label, onclick) => button(label, onclick, { kind: "quiet" });
    return h("div.fk-row.cl-toolbar",
      button(icon("back"), () => ui.act("leave"), { kind: "quiet", "aria-label": "Back to the class page" }),
      h("h1", title),
      isShared && tool("Join code", () => dialogs.open("join")),
      tool("Add codes", () => dialogs.open("codes")),
      hasCheck && tool("The check", async () => (check = await ui.act("check")) && dialogs.open("check")),
      tool("Manage", () => dialogs.open("manage")),
      document.fullscreenEnabled && tool("Full screen", fillScreen));
  }

  function controls({ piles, pile, reveal, names }) {
    return h("div.fk-row.cl-controls",
      piles.length > 1 && h("select", { "aria-label": "Activity", onchange: (event) => set("pile")(event.target.value) },
        piles.map(([id, title, count]) => h("option", { key: id, value: id, selected: id === pile }, `${title}: ${count}`))),
      segmented({ label: "What to reveal", options: REVEALS, value: reveal, onchange: set("reveal") }),
      toggle("Hide names", !names, (hidden) => set("names")(!hidden)));
  }

  /** Who has joined, with a tick once they are in this pile, and then whoever was pasted. */
  function people({ people: everyone, entries, names, is_shared: isShared }) {
    const members = everyone.filter(({ place }) => place === "in");
    const all = [...members, ...everyone.filter((each) => each.place === "pasted" && each.has_sent && each.name)];
    return h("section.cl-people", { "aria-label": "Who is here", tabindex: 0 },
      isShared && (members.length > 0 || !entries.length) && h("h2", members.length ? `${members.length} joined` : "Waiting for the first to join"),
      names && h("ul", all.map(({ id, name: nickname, has_sent: isIn }) =>
        h("li.fk-chip", { key: id, class: { "fk-good": isIn } }, isIn && h("span", { role: "img", "aria-label": "has sent" }, "✓"), h("bdi", nickname)))));
  }

  function results(shown) {
    const [, title, count] = shown.piles.find(([id]) => id === shown.pile);
    return h("div.cl-stage", { key: "results" },
      h("section.fk-card.cl-pile", { "aria-label": "The class's results" },
        shown.reveal === "nothing"
          ? h("div.cl-held", h("h2", title), h("p.cl-huge", { key: count }, count), h("p", "What do you think the chart looks like?"),
            button("Reveal", () => set("reveal")("class"), { kind: "gold" }))
          : h("div", { key: "chart", html: ui.get("_chart") })),
      h("div.cl-beside", h("p.cl-count", count), invitation("small"), people(shown)));
  }

  const waiting = (shown) => shown.is_shared
    ? h("div.fk-card.fk-stack.cl-waiting", { key: "waiting" }, invitation("large"), people(shown))
    : h("div.fk-card.fk-stack", { key: "pasting" }, h("h2", "Paste the class chat"), pasting());

  return () => {
    const shown = ui.get("_shown");
    if (!shown.title) return button("Back to the class page", () => ui.act("leave"));
    return h("div.cl-projector",
      toolbar(shown),
      shown.is_gone
        ? callout("warn", "This class has been deleted.")
        : [controls(shown), shown.pile ? results(shown) : waiting(shown)],
      !shown.is_shared && shown.pile && pasting.lastFound(),
      dialogs.draw());
  };
}
