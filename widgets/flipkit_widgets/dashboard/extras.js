// What a poster has beside Play: the guided first game, the short game and the student's record.
import { icon } from "../kit/icons.js";
import { button, countOf, h } from "../kit/kit.js";

/** @typedef {(way: string) => unknown} Open */

/** @param {Open} open */
export function pages(open) {
  // They are where a first game's Skip was, and half of a double click on that is not for them.
  /** @type {(name: string) => (event: MouseEvent) => unknown} */
  const go = (name) => (event) => event.detail < 2 && open(name);
  return h(
    "div.fk-row",
    button([icon("bulb"), "Puzzles"], go("puzzles"), { kind: "gold" }),
    button([icon("chart"), "Your record"], go("record")),
  );
}

/**
 * It lies on the picture, so that it stands in nobody's way. Once answered, it is a small button.
 * @param {any} game
 * @param {Open} open
 * @param {() => unknown} decline
 */
export function offer({ title, can_learn: canLearn, is_offered: isOffered }, open, decline) {
  const learn = () => open("first");
  const small = { class: "db-learn", "aria-label": `Learn ${title}` };
  if (!isOffered) return canLearn && button([icon("help"), "Learn"], learn, small);
  return h(
    "div.db-offer",
    { role: "group", "aria-label": `New to ${title}?` },
    h("p", h("b", `New to ${title}?`), h("small", "Learn as you play, in a minute or two.")),
    button("Show me how", learn, { kind: "gold" }),
    button("No thanks", decline, { kind: "quiet" }),
  );
}

/**
 * @param {any} game
 * @param {Open} open
 */
export function ways({ title, short }, open) {
  const label = short?.unfinished ? "Finish short game" : "Short game";
  return short && button(label, () => open("short"), { "aria-label": `${label} of ${title}` });
}

/** @param {any} game */
export function standing({ games, wins, won_last: wonLast }) {
  return (
    games > 0 &&
    h(
      "span.fk-chip.db-standing",
      { class: { "fk-gold": wonLast } },
      wins > 0 && [icon("trophy"), `${countOf(wins, "win")} in `],
      `${countOf(games, "game")}${wins ? "" : " played"}`,
    )
  );
}

/**
 * @param {any} game
 * @param {Open} open
 */
export function ladder({ title, ladder: rungs }, open) {
  /** @param {any} rung */
  function step({ name, way, unfinished, is_beaten: isBeaten, had_hints: hadHints, is_next }) {
    const note = unfinished ? "under way" : hadHints ? "won with hints" : "";
    const state = [isBeaten && "beaten", is_next && "next", note].filter(Boolean);
    const face = [isBeaten && icon("tick"), h("span", name, note && h("small", ` ${note}`))];
    return button(face, () => open(way), {
      class: { "db-beaten": isBeaten, "db-next": is_next },
      "aria-label": [`${name} bot`, ...state].join(", "),
    });
  }
  return (
    rungs?.length > 0 &&
    h(
      "div.db-ladder",
      { role: "group", "aria-label": `Bots to beat at ${title}` },
      h("span", "Bots to beat"),
      rungs.map(step),
    )
  );
}
