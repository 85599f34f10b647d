// The workbench: the rule editor on one side, and a tab for each tool on the other.
import { followHistory } from "../kit/history.js";
import { button, callout, h, number, reducedMotion, segmented } from "../kit/kit.js";
import { sentence, stepper } from "../drafts/controls.js";
import { EXPERIMENTS } from "./tools/experiments.js";
import { createResults } from "./tools/results.js";
import { share } from "./tools/share.js";
import "./lab.css";

const NAMES = { playtest: "Playtest", play: "Play", compare: "Compare", bots: "Bots", sweep: "Sweep", tune: "Tune", check: "Check", share: "Share and print" };

const scrollTo = (element) => element.scrollIntoView({ block: "start", behavior: reducedMotion() ? "auto" : "smooth" });

export default function (ui) {
  const results = createResults(ui);
  const choices = new Map(); // what has been picked or typed on each tab of each game
  let players = null; // until Python has answered
  forgetLink(ui);
  let lastTool = ui.get("_view").tools[0]; // where Back goes from the Play tab
  const notePlace = followHistory(ui, (place) => {
    if (place === "play") openTab("play");
    else if (!place) ui.get("_view").tool === "play" ? openTab(lastTool) : ui.act("back");
  });

  function tabState({ game, tool, form }) {
    const key = `${game}/${tool}`;
    if (!choices.has(key)) choices.set(key, { options: { ...form.options } });
    return choices.get(key);
  }

  async function seat(count) {
    if (!Number.isInteger(count) || count < ui.get("_view").players.low || count > ui.get("_view").players.high) return;
    players = count;
    await ui.act("seat", { players: count });
    if (players === count) players = null;
  }

  async function openTab(tool) {
    await ui.act("go", { game: ui.get("_view").game, tool });
    if (tool === "play") scrollTo(ui.el.querySelector(".lab-tools")); // the board needs the whole height
  }

  function header(view) {
    const { games, game, tool, name } = view;
    const value = players ?? view.players.value;
    return h("div.lab-top",
      games.length > 1 && segmented({ label: "Game", options: games, value: game, onchange: (next) => ui.act("go", { game: next, tool }) }),
      h("input.lab-name", { key: game, value: name, placeholder: "Name your game", "aria-label": "Name your game", maxlength: 40,
        onchange: ({ target }) => ui.act("rename", { name: target.value }) }),
      h("div.re-beside", h("span", { "aria-hidden": true }, "Players"),
        stepper({ ...view.players, label: "Players", value, onchange: seat, onblur: ({ target }) => (target.value = value) })),
      view.tools.includes("share") && button("Send to the class", () => ui.act("send_to_class"), { kind: "gold", disabled: Boolean(view.why_not) }));
  }

  function experiment(view) {
    const { title, lead, verb, defaults, tidy, form, teaser, sizes } = EXPERIMENTS[view.tool];
    const state = tabState(view);
    const options = { games: sizes[1], ...defaults?.(view), ...state.options };
    const set = (changes) => Object.assign(state.options, changes);
    const { state: phase } = ui.get("_result");
    const isRunning = phase === "running";

    async function start({ currentTarget }) {
      if (view.why_not) return;
      await ui.act("start_run", { options: tidy?.(options, view) ?? options });
      if (currentTarget.getBoundingClientRect().bottom > 0.7 * innerHeight) scrollTo(currentTarget);
    }

    return [
      h("div.fk-card.fk-stack.lab-form",
        h("div", h("h2", title), h("p.fk-muted", lead)),
        form?.({ ui, view, options, set, state }),
        h("div.fk-row",
          button(verb, start, { kind: "primary", "aria-disabled": Boolean(view.why_not), "data-autofocus": true }),
          button("Stop", () => ui.act("stop"), { disabled: !isRunning }),
          h("span.lab-games", h("span.fk-small.fk-muted", { "aria-hidden": true }, "Games"),
            segmented({ label: "Games to play", options: sizes.map((size) => [size, number(size)]), value: options.games, onchange: (games) => set({ games }) })))),
      !phase && teaser?.(),
      results(view),
    ];
  }

  function stage({ kind, id, title }) {
    const reveal = (element) => kind !== "board" && (element.querySelector("button").focus(), scrollTo(element));
    return h("div.fk-stack.lab-stage", { key: id, ref: reveal },
      kind !== "board" && h("div.fk-row.fk-spread", h("h2", title), button("Back", () => ui.act("back"))),
      ui.child(id));
  }

  function panel(view) {
    const onStage = ui.get("_stage");
    if (onStage.id) return stage(onStage);
    if (view.tool === "share") return share(ui, view, tabState(view));
    return view.tool in EXPERIMENTS && experiment(view);
  }

  return () => {
    const view = ui.get("_view");
    const { game, tool, tools, why_not } = view;
    if (tool !== "play") lastTool = tool;
    notePlace(tool !== "play" ? (ui.get("_stage").kind ?? null) : lastTool === "play" ? null : "play");
    return h("div.lab", h("div.lab-bench",
      header(view),
      h("div.lab-editor", ui.child(view.editor)),
      h("div.fk-stack.lab-tools",
        tools.length > 1 && segmented({ label: "Tools", options: tools.map((each) => [each, NAMES[each]]), value: tool, onchange: openTab }),
        why_not && h("div.lab-blocked", callout("warn", h("b", "Mend the rules first. "), sentence(why_not))),
        h("section.fk-stack.lab-panel", { key: `${game}/${tool}`, "aria-label": NAMES[tool] }, panel(view)))));
  };
}

/** A link's rules are opened once. Left in the address, they would undo the edits at each reload. */
function forgetLink(ui) {
  const url = new URL(location.href);
  if (!url.searchParams.has("rules") || ui.get("_view").games.length < 2) return;
  for (const name of ["rules", "name", "players"]) url.searchParams.delete(name);
  history.replaceState(history.state, "", url);
}
