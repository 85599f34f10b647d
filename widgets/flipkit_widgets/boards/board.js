// A game on one device: the table, with a toolbar and dialogs around it. See _board.py.
import { button, callout, h } from "../kit/kit.js";
import { createDialogs } from "./dialogs/dialogs.js";
import { icon } from "../kit/icons.js";
import { moveButton } from "./table/parts.js";
import { createScrubber } from "./table/scrubber.js";
import { createTable } from "./table/table.js";
import "./board.css";

const changed = ({ house }) => (Object.keys(house).length ? `House rules: ${Object.keys(house).join(", ")}` : "Changed rules");

export default function (ui, { face }) {
  const table = createTable(ui, face, {
    onMove: (move, position) => ui.act("move", { move, position }),
    onLift: (position) => ui.act("lift", { position }),
  });
  const scrubber = createScrubber(ui, (at) => ui.act("seek", { at }));
  const dialogs = createDialogs(ui, face.afterwards);
  let hints = 0; // each press marks the hint's coins or cards afresh
  if (ui.get("_asks_for_seats")) dialogs.open("seats");

  const tool = (name, label, onclick, props) =>
    button([icon(name), h("span.bd-label", label)], onclick, { kind: "quiet", title: label, ...props });

  function toolbar(scene, panel) {
    if (panel.replay_length !== null) {
      const leave = () => (scrubber.pause(), ui.act("seek", { at: null }));
      return h("div.bd-toolbar.bd-replaying", scrubber.draw(scene.at, panel.replay_length), button("Back to the game", leave));
    }
    const { coach } = panel.settings;
    return h("div.bd-toolbar",
      panel.can_leave && tool("back", "Games", () => ui.act("leave")),
      h("h2.bd-title", panel.title, panel.is_variant && h("span.fk-chip", { title: changed(scene) }, h("span", changed(scene)))),
      panel.switches.coach && tool("chart", "Coach", () => ui.act("set", { coach: !coach }), { "aria-pressed": coach }),
      tool("help", "How to play", () => dialogs.open("guide")),
      tool("people", "New game", () => dialogs.open("seats")),
      tool("menu", "Options", () => dialogs.open("options")));
  }

  const notices = (panel) => [
    panel.is_stuck && callout("warn", h("p", "This bot can't move."), button("Make a random move for it", () => ui.act("move_for_bot"))),
    panel.can_bring_back && button("Bring back the last game", () => ui.act("bring_back")),
  ];

  function aside(panel) {
    const progress = ui.get("_progress");
    const { position } = panel;
    const buttons = [
      panel.can_cover && button("Hide my hand", () => ui.act("cover"), { key: "cover" }),
      panel.can_skip && button("Skip to the end", () => ui.act("skip")),
      panel.can_take_back && moveButton("Take back", () => ui.act("take_back", { position })),
      panel.is_puzzle && !panel.ending && ui.get("_scene").at > 0 && button("Start again", () => ui.act("play_again", { position })),
    ].filter(Boolean);
    return [
      progress !== null && h("label.bd-panel.bd-note", "Solving this game exactly…", h("progress", { value: progress })),
      panel.replay_length === null && buttons.length > 0 && h("div.fk-row", buttons),
    ];
  }

  function ending(scene, panel) {
    if (!panel.ending || panel.replay_length !== null) return null;
    const again = panel.has_next_deal ? "Next deal" : panel.is_puzzle ? "Try again" : "Rematch";
    return {
      ...panel.ending,
      actions: [
        moveButton(again, () => ui.act("play_again", { position: panel.position }), { kind: "gold", "data-autofocus": true }),
        !scene.stalled && Object.entries(face.afterwards ?? {}).map(([name, [title]]) => button(title, () => dialogs.open(name))),
        button("Replay", () => ui.act("seek", { at: 0 })),
      ],
    };
  }

  return () => {
    const [scene, panel, advice] = [ui.get("_scene"), ui.get("_panel"), ui.get("_advice")];
    return [
      table(scene, {
        toolbar: toolbar(scene, panel),
        notices: notices(panel),
        aside: aside(panel),
        ending: ending(scene, panel),
        scores: panel.replay_length === null ? panel.scores : null,
        chances: ui.get("_chances"),
        hint: { ask: () => (hints++, ui.act("hint")), asked: hints, ...(advice.position === scene.position && advice) },
      }),
      dialogs.draw(),
    ];
  };
}
