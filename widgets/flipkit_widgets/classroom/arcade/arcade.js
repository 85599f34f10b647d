// A student's arcade: a wall of posters, and one design's page. See _arcade.py.
import { button, callout, countOf, h, reducedMotion, segmented } from "../../kit/kit.js";
import { codeToCopy, createInbox } from "./codes.js";
import { findings } from "./findings.js";
import { createOffers } from "./offers.js";
import { facts, mascot, prizes, score } from "./posters.js";
import { createRating } from "./rating.js";
import "../parts.css";

/** @import { Poster } from "./posters.js" */
/** @typedef {Record<string, any>} View */

/** @type {Record<string, [string, (poster: Poster) => number]>} The lowest comes first. */
const ORDERS = {
  newest: ["Newest", () => 0],
  needy: ["Needs players", ({ games, ratings }) => games + ratings],
  best: ["Top rated", ({ stars }) => -stars],
};

/** A board needs the whole height, so the page's header goes once the board has been drawn. */
function toTheTop(/** @type {Element} */ element) {
  const watcher = new ResizeObserver(() => {
    if (element.querySelector(".bd-body")) {
      element.scrollIntoView();
      watcher.disconnect();
    }
  });
  watcher.observe(element);
}

/** The last move and the winner get their moment first. */
function afterTheCheers(/** @type {Element} */ element) {
  const behavior = reducedMotion() ? "auto" : "smooth";
  setTimeout(() => element.scrollIntoView({ block: "nearest", behavior }), 3500);
}

const intoSight = (/** @type {Element} */ element) =>
  element.getBoundingClientRect().top < 0 && element.scrollIntoView();

/** @param {Ui} ui */
export default function (ui) {
  const [offers, inbox, rating] = [createOffers(ui), createInbox(ui), createRating(ui)];
  let order = "newest";
  let isTakingBack = false;

  /** @param {string} design */
  function open(design) {
    isTakingBack = false;
    ui.act("open", { design });
  }

  /** Of those that they haven't rated, one that has had the fewest games. @param {Poster[]} posters */
  function surprise(posters) {
    const others = posters.filter((each) => !each.is_mine);
    const need = (/** @type {Poster} */ each) => each.games + (each.has_rated ? 1000 : 0);
    const least = Math.min(...others.map(need));
    const needy = others.filter((each) => need(each) === least);
    open(needy[Math.floor(Math.random() * needy.length)].id);
  }

  /** @param {View} view @param {string} [only] */
  function lobbies({ lobbies, posters }, only) {
    /** @param {Record<string, any>} lobby */
    const line = ({ design, invite, names, free }) => {
      const poster = posters.find((/** @type {Poster} */ { id }) => id === design);
      return (
        poster &&
        (!only || only === design) &&
        h(
          "div.ar-lobby",
          { key: invite },
          mascot(poster),
          h(
            "span",
            h("b", h("bdi", poster.title)),
            `: ${names.join(", ")} waiting, ${countOf(free, "seat")} free`,
          ),
          button("Join", () => ui.act("play_together", { design, invite }), {
            kind: "gold",
            "aria-label": `Join ${names[0]}'s table`,
          }),
        )
      );
    };
    return lobbies.map(line);
  }

  /** @param {Poster} poster @param {[string, string][]} won */
  const card = (poster, won) =>
    h(
      "button.fk-card.ar-poster",
      { type: "button", key: poster.id, onclick: () => open(poster.id) },
      h("span.ar-head", mascot(poster), h("span", h("b.ar-title", poster.title), facts(poster))),
      h("span.fk-small.ar-twists", poster.twists.join(" ") || "The standard rules."),
      h(
        "span.fk-row",
        won.map(([id, prize]) => id === poster.id && h("span.fk-chip.ar-prize", prize)),
        score(poster),
        poster.is_mine && h("span.fk-chip.fk-info", "Yours"),
        poster.has_rated && h("span.fk-chip.fk-good", "✓ Rated"),
      ),
    );

  /** @param {View} view */
  function wall(view) {
    const { posters } = view;
    const others = posters.filter((/** @type {Poster} */ each) => !each.is_mine);
    const rated = others.filter((/** @type {Poster} */ each) => each.has_rated).length;
    const rank = ORDERS[order][1];
    const won = prizes(posters);
    return [
      h(
        "header.fk-felt.ar-marquee",
        h(
          "div",
          h("h1", "The Arcade"),
          h(
            "p",
            rated
              ? `You have judged ${rated} of ${countOf(others.length, "game")}.`
              : "Your class made these games. You are the judge.",
          ),
        ),
        h(
          "div.fk-row",
          button("Class page", () => ui.act("leave"), { kind: "quiet" }),
          others.length > 0 && button("Pick one for me", () => surprise(posters)),
          button("Send a game", offers.open, { kind: "gold" }),
        ),
      ),
      offers.draw(),
      lobbies(view),
      posters.length > 3 &&
        segmented({
          label: "Order",
          options: Object.entries(ORDERS).map(([key, [label]]) => [key, label]),
          value: order,
          onchange: (/** @type {string} */ next) => (order = next),
        }),
      posters.length
        ? h(
            "div.ar-wall",
            [...posters].sort((a, b) => rank(a) - rank(b)).map((each) => card(each, won)),
          )
        : h("p.fk-well.ar-empty", "No games yet. Yours could be the first."),
      !view.is_live &&
        h(
          "section.fk-card.fk-stack",
          callout(
            "info",
            view.has_server
              ? "You are not in a class. Join one on the Class page to see its games and share tables. "
              : "This site has no shared server, so there are no shared tables, and nothing arrives by itself. ",
            "Here, games and feedback travel as codes. Play against bots, or pass one device round.",
          ),
          inbox("Paste design or feedback codes, or add your teacher's file"),
        ),
    ];
  }

  /** @param {View} view */
  const verdict = ({ open }) =>
    open.may_rate &&
    h(
      "section.fk-card.fk-stack.ar-verdict",
      {
        key: "verdict",
        ref: open.child ? afterTheCheers : undefined,
      },
      h("h2", "Your verdict"),
      rating(),
    );

  /** @param {View} view @param {Poster} poster */
  const playing = (view, poster) => [
    h("div.ar-playing", mascot(poster), h("h1", h("bdi", poster.title)), facts(poster)),
    h("div", { key: view.open.child }, ui.child(view.open.child)),
    view.open.is_over && !poster.is_mine && verdict(view),
  ];

  /** @param {View} view @param {Poster} poster */
  function removing({ is_live: isLive }, { id, is_mine: isMine }) {
    const label = isLive ? "Take it back" : "Remove it";
    if (isLive && !isMine) return null;
    return isTakingBack
      ? [
          button(`Yes, ${label.toLowerCase()}`, () => ui.act("take_back", { design: id }), {
            kind: "danger",
          }),
          button("Keep it", () => (isTakingBack = false), { "data-autofocus": true }),
        ]
      : button(label, () => (isTakingBack = true), { kind: "quiet" });
  }

  /** @param {View} view @param {Poster} poster */
  function page(view, poster) {
    const [design, found] = [poster.id, ui.get("_findings")];
    return [
      h(
        "div.fk-row.fk-spread",
        button("‹ All games", () => open(""), { kind: "quiet" }),
        h("div.fk-row", removing(view, poster)),
      ),
      h(
        "section.fk-felt.ar-box",
        { key: design },
        mascot(poster),
        h(
          "div.fk-stack",
          h("div", h("h1", h("bdi", poster.title)), facts(poster)),
          h(
            "ul",
            poster.twists.map((/** @type {string} */ twist) => h("li", twist)),
          ),
          h(
            "div.fk-row",
            button(
              poster.players > 1 ? "Play against bots" : "Play",
              () => ui.act("play_bots", { design }),
              { kind: "gold", "data-autofocus": true },
            ),
            view.is_live &&
              poster.players > 1 &&
              button("Play with classmates", () => ui.act("play_together", { design })),
            score(poster),
          ),
        ),
      ),
      lobbies(view, design),
      !poster.is_mine && verdict(view),
      poster.is_mine &&
        !view.is_live &&
        h(
          "section.fk-card.fk-stack",
          codeToCopy(ui, "design", view.open.design_code, "Give it to your teacher or a friend."),
          inbox("Paste the feedback codes that come back"),
        ),
      found.id === design && findings(found),
    ];
  }

  return () => {
    const view = ui.get("_view");
    if (!view.posters) return button("Class page", () => ui.act("leave"));
    const poster = view.posters.find((/** @type {Poster} */ { id }) => id === view.open?.id);
    if (!poster) return h("div.fk-stack.ar", { key: "wall", ref: intoSight }, wall(view));
    return view.open.child
      ? h("div.fk-stack.ar.ar-play", { key: "play", ref: toTheTop }, playing(view, poster))
      : h("div.fk-stack.ar", { key: "page", ref: intoSight }, page(view, poster));
  };
}
