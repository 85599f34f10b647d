// A report as it grows, with its progress, and what can be done with it afterwards.
import { button, callout, h, percent } from "../../kit/kit.js";
import { sentence } from "../../drafts/controls.js";
import { select } from "./axes.js";
import { morph } from "./morph.js";

export function createResults(ui) {
  const report = Object.assign(document.createElement("div"), { className: "lab-report" });
  let drawn = {};
  let source = -1;
  let game = 0;

  /** A new run keeps the last one's report, dimmed, until it has something of its own. */
  function draw(tab, { html, state, glance, sources }) {
    if (drawn.tab !== tab) report.replaceChildren();
    else if (html === drawn.html || (!html && state === "running")) return;
    morph(report, html ?? "");
    drawn = { tab, html, glance, sources };
  }

  function status({ state, progress, html }, isStale) {
    const done = percent(Math.floor(progress * 100) / 100);
    const words = { running: `Playing… ${done}`, stopped: `Stopped at ${done}`, done: "Finished", failed: "It couldn't finish" };
    return h("div.lab-status",
      h("b", words[state]),
      isStale && html
        ? h("span.fk-chip.fk-warn.lab-stale", { role: "status" }, "Out of date: the rules have changed. Run it again.")
        : h("progress", { value: progress, max: 1, "aria-label": "Progress" }),
      button("Download CSV", () => ui.act("download_csv"), { kind: "quiet", disabled: !html || state === "running" }));
  }

  function replays(sources) {
    const chosen = sources[source] ?? sources.find(({ stalls }) => stalls.length) ?? sources[0];
    const watch = (number) => ui.act("replay", { source: sources.indexOf(chosen), game: number });
    return h("div.fk-row.lab-replays",
      sources.length > 1 && select(sources.map(({ name }, place) => [place, name]), sources.indexOf(chosen), (place) => (source = Number(place)), { "aria-label": "Games to replay" }),
      h("label", "Replay game", h("input", { type: "number", min: 0, max: chosen.games - 1, value: game,
        oninput: ({ target }) => (game = target.value === "" ? null : target.valueAsNumber) })),
      button("Watch it", () => watch(game ?? 0)),
      chosen.stalls.length > 0 && button("Watch a stalled game", () => watch((game = chosen.stalls.find((number) => number > game) ?? chosen.stalls[0])), { kind: "gold" }));
  }

  function finalists(count) {
    const use = (place) => button(`Use finalist ${place}`, () => ui.act("use_finalist", { place }), { kind: place === 1 && "gold" });
    return h("div.fk-row", Array.from({ length: count }, (_, place) => use(place + 1)));
  }

  return (view) => {
    const result = ui.get("_result");
    const { state, error, html } = result;
    draw(`${view.game}/${view.tool}`, result);
    if (!state) return null;
    return h("div.fk-stack.lab-results", { "data-state": state, class: { "lab-old": view.stale || !html } },
      status(result, view.stale),
      error && h("div.lab-error", callout("bad", sentence(error))),
      drawn.glance?.length > 0 && h("div.fk-felt.lab-glance", drawn.glance.map(([title, figure]) => h("div.fk-stat", h("strong", figure), h("span", title)))),
      state !== "running" && result.finalists > 0 && finalists(result.finalists),
      result.has_fault && h("div", button("Watch that game", () => ui.act("replay"), { kind: "gold" })),
      drawn.sources?.length > 0 && replays(drawn.sources),
      report);
  };
}
