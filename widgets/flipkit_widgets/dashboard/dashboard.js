// The choice of games. A chosen game's board is a widget of its own, shown in its place.
import { followHistory } from "../kit/history.js";
import { inLite } from "../kit/host.js";
import { button, callout, h } from "../kit/kit.js";
import "./dashboard.css";

export default function (ui, posters) {
  let chosen = null;
  const notePlace = followHistory(ui, async (place) => {
    if (ui.get("_showing").board) await ui.act("leave");
    if (place) choose(place.split("/")[0], false, place.endsWith("/other"));
  });

  async function choose(game, setUp, other = false) {
    chosen = game;
    await ui.act("choose", { game, set_up: setUp, other });
    chosen = null;
  }

  function poster([game, { title, pitch, players, unfinished, changes, has_other: hasOther }], n) {
    const label = chosen === game ? "Setting the table…" : `${unfinished ? "Carry on with" : "Play"} ${title}`;
    return h("section.fk-card.db-game", { "aria-label": title },
      h("div.db-art", { class: `db-${game}`, "aria-hidden": true, onclick: () => choose(game, false) }, posters[`poster:${game}`]?.default()),
      h("div.fk-row.fk-spread", h("h2", title), h("span.fk-chip", players)),
      h("p.fk-muted", pitch),
      changes && callout("warn", changes),
      h("div.fk-row",
        button(label, () => choose(game, false), { kind: "primary", "data-autofocus": !n }),
        button("Choose players", () => choose(game, true), { "aria-label": `Choose players for ${title}` })),
      hasOther && h("div.fk-row", button(`Carry on with your other game of ${title}`, () => choose(game, false, true))));
  }

  return () => {
    const { game, other, board, results } = ui.get("_showing");
    notePlace(board ? `${game}${other ? "/other" : ""}` : null);
    if (board) return h("div.db-playing", { key: board }, h("h1.fk-sr-only", `Play ${ui.get("_games")[game].title}`), ui.child(board), results && ui.child(results));
    return h("div.fk-stack.db", { key: "games" },
      h("div", h("h1", "Pick a game"), h("p.fk-lead", "Take on a bot, or pass the device round. Your game is kept in this browser.")),
      h("div.fk-grid", Object.entries(ui.get("_games")).map(poster)),
      !inLite() && h("p.fk-muted", "A device each? ", h("a", { href: ui.link("class") }, "Open a shared table"), "."));
  };
}
