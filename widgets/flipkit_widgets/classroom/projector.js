// The wall, to be read from the back of a room. See projector.py.
import { button, callout, h, segmented, toggle } from "../kit/kit.js";
import { icon } from "../kit/icons.js";
import { checkReport } from "../lessons/parts/check_report.js";
import { createManager, createPasting } from "./manage.js";
import { createPhoneLink, keepTeaching } from "./teaching.js";
import { createDialogs, createInvitation } from "./parts.js";
import "./projector.css";

const REVEALS = [["nothing", "Hold back"], ["class", "Class"], ["exact", "Class and exact"]];

export default function (ui) {
  const invitation = createInvitation(ui);
  const pasting = createPasting(ui);
  const phoneLink = createPhoneLink(ui);
  let check = null;
  keepTeaching(ui);
  const dialogs = createDialogs(ui, {
    join: ["Join the class", () => invitation("large")],
    codes: ["Add result codes", pasting],
    check: ["The check, before and after", () => check && h("div.fk-stack", checkReport(ui, check))],
    flips: ["Add a sheet of flips", sheetOfFlips],
    private: ["Your private view", privateView],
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

  const reveal = (value) => ui.act("set", { pile: ui.get("_shown").pile ?? "", reveal: value });

  function sheetOfFlips() {
    const box = ui.get("_flips_box");
    return [
      box && h("div", { key: box }, ui.child(box)),
      h("div", button("Put it on the wall", async () => (await ui.act("add_flips")) && dialogs.close(), { kind: "primary" })),
    ];
  }

  function privateView() {
    const href = ui.link("class", { show: "teacher", class: ui.get("_shown").invite });
    return [
      h("p", "It shows who is stuck and what each student answered, so keep it off the wall. You pace the class from there."),
      h("div", h("a.fk-button", { href, target: "_blank", onclick: dialogs.close }, "Open it in a new tab, for my own screen")),
      phoneLink(),
    ];
  }

  function toolbar({ title, is_shared: isShared, has_check: hasCheck, is_remote: isRemote }) {
    const tool = (label, onclick) => button(label, onclick, { kind: "quiet" });
    return h("div.fk-row.cl-toolbar",
      !isRemote && button(icon("back"), () => ui.act("leave"), { kind: "quiet", "aria-label": "Back to the class page" }),
      !isRemote && h("h1", title),
      isShared && !isRemote && tool("Teacher's view", () => dialogs.open("private")),
      isShared && tool("Join code", () => dialogs.open("join")),
      tool("Add flips", async () => (await ui.act("new_flips_box"), dialogs.open("flips"))),
      tool("Add codes", () => dialogs.open("codes")),
      hasCheck && tool("The check", async () => (check = await ui.act("check")) && dialogs.open("check")),
      tool("Manage", () => dialogs.open("manage")),
      !isRemote && document.fullscreenEnabled && tool("Full screen", fillScreen));
  }

  function controls({ piles, pile, reveal: shown, names }) {
    return h("div.fk-row.cl-controls",
      piles.length > 1 && h("select", { "aria-label": "Activity", onchange: (event) => set("pile")(event.target.value) },
        piles.map(([id, title, count]) => h("option", { key: id, value: id, selected: id === pile }, `${title}: ${count}`))),
      segmented({ label: "What to reveal", options: REVEALS, value: shown, onchange: reveal }),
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
            button("Reveal", () => reveal("class"), { kind: "gold" }))
          : h("div", { key: "chart", html: ui.get("_chart") })),
      h("div.cl-beside", h("p.cl-count", count), invitation("small"), people(shown)));
  }

  function guest({ guest: kind, final, quotes }) {
    const back = h("div", button("Back to the charts", () => ui.act("show_charts")));
    if (kind === "league") return [final ? h("div", { key: final }, ui.child(final)) : callout("info", "The wall is showing the league's final."), back];
    return [
      h("section.fk-card.fk-stack.cl-quotes", { key: "quotes" },
        h("h2", quotes[0].question),
        h("div.fk-grid", quotes.map(({ text }) => h("blockquote", { key: text }, text)))),
      back,
    ];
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
        : shown.guest ? guest(shown) : [controls(shown), shown.pile ? results(shown) : waiting(shown)],
      !shown.is_shared && shown.pile && pasting.lastFound(),
      dialogs.draw());
  };
}
