// The choice of games. A chosen game's board is a widget of its own, shown in its place.
import { followHistory } from "../kit/history.js";
import { inLite } from "../kit/host.js";
import { button, callout, h } from "../kit/kit.js";
import { ladder, offer, pages, standing, ways } from "./extras.js";
import "./dashboard.css";

export default function (ui, posters) {
  let chosen = null;
  const notePlace = followHistory(ui, (place) => {
    const [, game, way] = place?.match(/^(.*)\/(.*)$/s) ?? [];
    return way === undefined ? ui.act("leave") : ui.act("go", { game, way });
  });

  async function choose(game, setUp, way = "") {
    chosen = way ? null : game;
    await ui.act("choose", { game, set_up: setUp, way });
    chosen = null;
  }

  function poster([game, about], n) {
    const { title, pitch, players, unfinished, changes, has_other: hasOther } = about;
    const open = (way) => choose(game, false, way);
    const label = chosen === game ? "Setting the table…" : `${unfinished ? "Carry on with" : "Play"} ${title}`;
    return h("section.fk-card.db-game", { "aria-label": title },
      h("div.db-top",
        h("div.db-art", { class: `db-${game}`, "aria-hidden": true, onclick: (event) => event.detail < 2 && choose(game, false) }, posters[`poster:${game}`]?.default()),
        offer(about, open, () => ui.act("decline", { game }))),
      h("div.fk-row.db-name", h("h2", title), standing(about), h("span.fk-chip", players)),
      h("p.fk-muted", pitch),
      changes && callout("warn", changes),
      h("div.fk-row.db-ways",
        button(label, () => choose(game, false), { kind: "primary", "data-autofocus": !n }),
        ways(about, open),
        button("Choose players", () => choose(game, true), { "aria-label": `Choose players for ${title}` })),
      hasOther && h("div.fk-row.db-ways", button(`Carry on with your other game of ${title}`, () => open("other"))),
      ladder(about, open));
  }

  return () => {
    const { place = null, game, child, results } = ui.get("_showing");
    notePlace(place);
    if (child) return h("div.db-playing", { key: child }, game && h("h1.fk-sr-only", `Play ${ui.get("_games")[game].title}`), ui.child(child), results && ui.child(results));
    return h("div.fk-stack.db", { key: "games" },
      h("div.fk-row.fk-spread",
        h("div", h("h1", "Pick a game"), h("p.fk-lead", "Take on a bot, or pass the device round. Your game is kept in this browser.")),
        pages((way) => choose("", false, way))),
      h("div.fk-grid", Object.entries(ui.get("_games")).map(poster)),
      !inLite() && h("p.fk-muted", "A device each? ", h("a", { href: ui.link("class") }, "Open a shared table"), "."));
  };
}
