// A seat at a shared table: its lobby, and then the same board as on one device. See _table.py.
import { followHistory } from "../kit/history.js";
import { button, callout, field, h } from "../kit/kit.js";
import { guide } from "../boards/dialogs/dialogs.js";
import { icon } from "../kit/icons.js";
import { moveButton, nameplate } from "../boards/table/parts.js";
import { createTable } from "../boards/table/table.js";
import { createDialogs, createInvitation, delivery, form, nicknameBox, submitButton } from "./parts.js";
import "../boards/board.css";
import "./table.css";

const PULSE_EVERY = 4000;

export default function (ui, { face }) {
  const table = createTable(ui, face, { onMove: (move, position) => ui.act("move", { move, position }) });
  const invitation = createInvitation(ui);
  const dialogs = createDialogs(ui, {
    join: ["Invite a friend", () => invitation("medium")],
    guide: ["How to play", () => guide(ui.get("_guide"), ui.get("_panel").keys)],
    leave: ["Leave the table?", () => [
      h("p", "A bot will play your seat.", !ui.get("_panel").is_hosted && " The join code brings you back."),
      h("div.fk-row", button("Leave", () => ui.act("leave"), { kind: "danger" }), button("Stay", () => dialogs.close())),
    ]],
  });

  // Back asks before it gives up a seat, as Leave does. Staying puts the table back in the history.
  const notePlace = followHistory(ui, (place) => (place ? dialogs.close() : dialogs.open("leave")));

  const pulse = () => ui.set("_pulse", Date.now());
  const timer = setInterval(pulse, PULSE_EVERY);
  document.addEventListener("visibilitychange", pulse, { signal: ui.signal });
  ui.signal.addEventListener("abort", () => clearInterval(timer));
  ui.on("change:_panel", (panel) => {
    if (!ui.get("_scene").game) ui.announce(`At the table: ${panel.seats.filter(({ tag }) => !tag).map(({ name }) => name).join(", ")}.`);
  });

  const deal = (panel, label) =>
    moveButton(label, () => ui.act("deal", { position: panel.position }), { kind: "gold", "data-autofocus": true });

  function toolbar(panel, isPlaying) {
    const tool = (name, label, onclick) => button([icon(name), h("span.bd-label", label)], onclick, { kind: "quiet", title: label });
    return h("div.bd-toolbar",
      tool("back", "Leave", () => (isPlaying ? dialogs.open("leave") : ui.act("leave"))),
      h(panel.is_hosted ? "h2.bd-title" : "h1.bd-title", panel.title, panel.seat === null && h("span.fk-chip", "Watching")),
      tool("help", "How to play", () => dialogs.open("guide")),
      ui.get("_scene").game && !panel.is_hosted && tool("people", "Invite", () => dialogs.open("join")));
  }

  const sitForm = (panel) => form((typed) => ui.act("sit", typed), { class: "cl-join" },
    field("Nickname", nicknameBox(panel.nickname)), submitButton("Take a seat"));

  const replaceButton = (panel, seat) => panel.seat !== null && panel.seat !== seat && panel.seats[seat].has_left &&
    button(`Let a bot play for ${panel.seats[seat].name}`, () => ui.act("replace", { seat }));

  function lobby(panel) {
    const cast = { names: panel.seats.map(({ name }) => name), tags: panel.seats.map(({ tag }) => tag) };
    const about = ({ tag, has_left: hasLeft }, seat) =>
      tag ? `${tag}, until someone sits here` : seat === panel.seat ? "you" : hasLeft ? "away" : "ready";
    return h("div.bd", { key: "lobby" },
      toolbar(panel, false),
      h("div.fk-grid.cl-lobby",
        h("section.fk-felt.fk-stack", { "aria-label": "Seats" },
          h("h2", "Who is playing"),
          panel.changes.length > 0 && h("p.fk-muted", `${panel.changes.join(". ")}.`),
          h("ol.cl-seats", panel.seats.map((place, seat) =>
            h("li.bd-seat", { class: { "cl-empty": place.tag } }, nameplate(cast, seat, about(place, seat)), replaceButton(panel, seat)))),
          panel.seat !== null ? h("div", deal(panel, "Start the game"))
          : panel.can_sit ? sitForm(panel)
          : h("p", "Every seat is taken, but you can watch.")),
        panel.is_hosted
          ? h("section.fk-card.fk-stack", h("h2", "Call your classmates over"),
            h("p", "Your table is at the top of their arcade, with a Join button. Start when you like: bots fill the empty seats."),
            h("div", button("Read the rules while you wait", () => dialogs.open("guide"))))
          : h("section.fk-card.fk-stack", h("h2", "Invite your friends"), invitation("medium"))));
  }

  function notices(panel) {
    const mine = panel.seats[panel.seat];
    return [
      mine?.tag && callout("info", h("p", "A bot is playing for you."),
        button("Take my seat back", () => ui.act("sit", { nickname: panel.nickname }), { kind: "primary" })),
      !mine && panel.can_sit && h("div.bd-panel", sitForm(panel)),
      panel.seats.map(({ name }, seat) => {
        const offer = replaceButton(panel, seat);
        return offer && h("div.bd-panel.cl-away", { role: "status", key: seat }, h("p", `${name} seems to have left.`), offer);
      }),
    ];
  }

  function aside(panel) {
    return [
      panel.seat === null && !panel.can_sit && h("div.bd-panel", "You are watching. If a seat is free when this game ends, you can take it."),
      panel.result && delivery(ui, [panel.result.code], panel.result.sent, "The result"),
    ];
  }

  return () => {
    const [scene, panel] = [ui.get("_scene"), ui.get("_panel")];
    if (!panel.title) return button("Leave", () => ui.act("leave"));
    const isSeated = panel.seat !== null;
    const again = isSeated && deal(panel, panel.has_next_deal ? "Next deal" : "Rematch");
    const dialog = dialogs.draw();
    notePlace(dialog?.props.key === "leave" ? null : "table");
    return [
      !scene.game ? lobby(panel) : table(scene, {
        toolbar: toolbar(panel, isSeated && !panel.ending),
        notices: notices(panel),
        aside: aside(panel),
        scores: panel.scores,
        ending: panel.ending && { ...panel.ending, actions: [again] },
      }),
      dialog,
    ];
  };
}
