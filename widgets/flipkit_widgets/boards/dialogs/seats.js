// Choosing who plays.
import { button, callout, h, toggle } from "../../kit/kit.js";
import { icon } from "../../kit/icons.js";
import { avatar } from "../table/parts.js";

export function createSeats(ui, close) {
  const { seats: current, kind: currentKind, kinds, seating, bots, usual_bot: usualBot, seat_range: [fewest, most], is_puzzle: isFixed, is_unfinished: isUnfinished } = ui.get("_panel");
  const seats = current.map(([name, bot], key) => ({ key, name, bot }));
  const kind = { ...currentKind };
  let added = seats.length;

  async function start(event) {
    event.preventDefault();
    if (await ui.act("new_game", { seats: seats.map(({ name, bot }) => [name, bot]), kind })) close();
  }

  function choose(seat, bot) {
    const isOwn = (key) => key?.startsWith("own:");
    if (!bot !== !seat.bot || isOwn(seat.bot)) seat.name = "";
    if (isOwn(bot)) seat.name = bots.find(([key]) => key === bot)[1];
    seat.bot = bot;
  }

  /** Enter after a name goes on to the next. Left alone, it would start the game. */
  function nextName(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const stops = [...event.target.form.querySelectorAll("input[type=text], .bd-start button")];
    stops[stops.indexOf(event.target) + 1].focus();
  }

  function row(seat, n) {
    const faces = { names: seats.map(({ name }, place) => name || `Player ${place + 1}`), tags: seats.map(({ bot }) => bot) };
    const about = bots.find(([key]) => key === seat.bot)?.[2];
    return h("li", { key: seat.key },
      avatar(faces, n),
      h("input", {
        type: "text", value: seat.name, maxlength: 20, placeholder: seat.bot ? "A bot" : `Player ${n + 1}`, "aria-label": `Seat ${n + 1}: name`,
        oninput: (event) => (seat.name = event.target.value),
        onkeydown: nextName, enterkeyhint: "next",
      }),
      h("select", { value: seat.bot ?? "", "aria-label": `Seat ${n + 1}: who plays`, onchange: (event) => choose(seat, event.target.value || null) },
        h("option", { value: "" }, "Person"),
        bots.map(([key, name]) => h("option", { value: key }, key === name ? `${name[0].toUpperCase()}${name.slice(1)} bot` : name))),
      !isFixed && button(icon("close"), () => seats.splice(n, 1), { kind: "quiet", disabled: seats.length <= fewest, "aria-label": `Remove seat ${n + 1}` }),
      about && h("small", about));
  }

  const add = (label, bot) => button(label, () => seats.push({ key: added++, name: "", bot }), { disabled: seats.length >= most });

  return () => h("form.fk-stack", { onsubmit: start },
    seating && h("p.fk-muted", seating),
    h("ol.bd-seats", seats.map(row)),
    !isFixed && h("div.fk-row", add("Add a person", null), add("Add a bot", usualBot)),
    Object.keys(kind).map((name) => toggle(kinds[name], kind[name], (value) => (kind[name] = value))),
    isUnfinished && callout("warn", "The game on the table is not finished. A new game will replace it."),
    h("div.fk-row.bd-start",
      isUnfinished && button("Keep playing", close),
      button("Start the game", null, { kind: isUnfinished ? "danger" : "primary", type: "submit" })));
}
