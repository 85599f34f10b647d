// The board's dialogs, one at a time.
import { button, callout, field, h, segmented, toggle, uploadButton } from "../../kit/kit.js";
import { icon } from "../../kit/icons.js";
import { createSeats } from "./seats.js";

const DIALOGS = {
  guide: ["How to play", (ui) => () => guide(ui.get("_guide"), ui.get("_panel").keys)],
  seats: ["New game", createSeats],
  options: ["Options", (ui, close) => () => options(ui, close)],
};

/** `own` holds a game's own dialogs, in the form of DIALOGS. */
export function createDialogs(ui, own) {
  let shown = null;
  const close = () => ui.el.querySelector("dialog")?.close();
  return {
    open(name) {
      const [title, create] = { ...DIALOGS, ...own }[name];
      shown = { name, title, draw: create(ui, close) };
    },
    draw: () => shown && h("dialog.bd-dialog", {
      key: shown.name,
      class: `bd-dialog-${shown.name}`,
      "aria-label": shown.title,
      ref: (dialog) => showWhenOnPage(dialog, ui.signal),
      onclose: () => (shown = null),
    },
    h("div.fk-stack",
      h("div.fk-row.fk-spread", h("h2", shown.title), button(icon("close"), close, { kind: "quiet", "aria-label": "Close" })),
      // The widget's own message would be hidden behind the dialog.
      ui.get("_problem") && h("div", { role: "alert" }, callout("bad", ui.get("_problem"))),
      shown.draw())),
  };
}

function showWhenOnPage(dialog, signal) {
  if (dialog.isConnected) dialog.showModal();
  else if (!signal.aborted) requestAnimationFrame(() => showWhenOnPage(dialog, signal));
}

export function guide(sections, keys) {
  return h("div.bd-guide", { tabindex: 0, role: "group", "aria-label": "The rules" },
    [...sections, ["With a keyboard", `Tab moves between choices, and Enter or Space picks one. ${keys}`.trim()]]
      .map(([heading, text]) => h("section", h("h3", heading), h("p", text))));
}

function options(ui, close) {
  const { settings, switches, ending, has_next_deal: goesOn } = ui.get("_panel");
  const { at } = ui.get("_scene");
  const set = (name) => (value) => ui.act("set", { [name]: value });
  const paces = [["slow", "Slow"], ["normal", "Normal"], ["fast", "Fast"], ["instant", "Instant"]];
  const closeOnceOpened = { ...ui, request: async (message, buffers) => {
    const result = await ui.request(message, buffers);
    if (result && message.action === "open_file") close();
    return result;
  } };
  return [
    field("The bots' pace", segmented({ label: "The bots' pace", options: paces, value: settings.pace, onchange: set("pace") })),
    h("div.bd-switches",
      Object.entries(switches).map(([name, label]) => toggle(label, settings[name], set(name)))),
    h("div.fk-row",
      button("Replay so far", () => (close(), ui.act("seek", { at: 0 })), { disabled: !at }),
      button("Download this game", () => ui.act("download_game")),
      uploadButton(closeOnceOpened, { label: "Open a game", action: "open_file", accept: ".json,application/json" }),
      ending && !goesOn && button("Download the record", () => ui.act("download_record"))),
    h("p.fk-muted.fk-small", "Opening a game replaces the one on the table."),
  ];
}
