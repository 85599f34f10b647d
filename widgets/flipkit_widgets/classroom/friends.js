// Opening a shared table: its game, its bots, its seats and any house rules. See _table_games.py.
import { field, h, segmented, toggle } from "../kit/kit.js";
import { joinForm } from "./membership.js";
import { form, nicknameBox, submitButton } from "./parts.js";
import "./friends.css";

/** @typedef {{ game: string, title: string, seats: number[], levels: string[], house: string[][] }} Game */

/** @param {Ui} ui */
export function createFriends(ui) {
  /** @type {Record<string, any>} */
  const wanted = { game: "flipd", players: 4, level: "medium", code: "" };
  const switchedOn = new Set();

  /** @param {Game} game */
  const houseRules = ({ game, house }) =>
    h(
      "details.cl-house",
      h("summary", house.length ? "House rules" : "Changed rules"),
      h(
        "div.fk-stack",
        house.map(([name, title, text]) => {
          const key = `${game} ${name}`;
          const flip = (/** @type {boolean} */ on) =>
            on ? switchedOn.add(key) : switchedOn.delete(key);
          return h(
            "div",
            { key },
            toggle(title, switchedOn.has(key), flip),
            h("small.fk-muted", text),
          );
        }),
        field(
          "A code or a link from the lab",
          h("input", {
            type: "text",
            value: wanted.code,
            placeholder: "FLR1-…",
            autocomplete: "off",
            oninput: (/** @type {any} */ { target }) => (wanted.code = target.value),
          }),
        ),
      ),
    );

  return (/** @type {{ games: Game[] }} */ { games }) => {
    const chosen = games.find(({ game }) => game === wanted.game) ?? games[0];
    const { game, seats, levels } = chosen;
    const players = seats.includes(wanted.players) ? wanted.players : seats[0];
    const level = levels.includes(wanted.level) ? wanted.level : levels.slice(0, 2).at(-1);
    const house = chosen.house
      .map(([name]) => name)
      .filter((name) => switchedOn.has(`${game} ${name}`));
    /** @param {string} name @param {string} label @param {unknown[]} options @param {unknown} value */
    const choice = (name, label, options, value) =>
      field(
        label,
        segmented({
          label,
          options,
          value,
          onchange: (/** @type {unknown} */ next) => (wanted[name] = next),
        }),
      );
    const { title, nickname } = ui.get("_membership");
    const open = (/** @type {object} */ typed) =>
      ui.act("open_table", { game, players, level, house, code: wanted.code, nickname, ...typed });
    return h(
      "section.fk-card.fk-stack.cl-friends",
      { tabindex: -1 },
      h("h2", "Play with friends"),
      h("p.fk-muted", "Everyone plays on their own device. Bots fill the empty seats."),
      form(
        open,
        { class: "fk-stack" },
        h(
          "div.fk-row",
          choice(
            "game",
            "Game",
            games.map((each) => [each.game, each.title]),
            game,
          ),
          choice(
            "level",
            "Bots",
            levels.map((each) => [each, each[0].toUpperCase() + each.slice(1)]),
            level,
          ),
        ),
        choice("players", "Seats", seats, players),
        houseRules(chosen),
        h(
          "div.cl-join",
          !title && field("Your name at the table", nicknameBox(nickname)),
          submitButton("Open a table"),
        ),
      ),
      title && h("details", h("summary", "Join a friend's table"), joinForm(ui)),
    );
  };
}
