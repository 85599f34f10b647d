import { button, callout, countOf, field, h, number, plural, storage } from "flipkit_widgets/kit/kit.js";
import { whoSends } from "flipkit_widgets/lessons/parts/teamwork.js";
import "./lesson12.css";

const boxesFor = ({ seconds = 0, moves = 0 }) => ({ minutes: Math.floor(seconds / 60), seconds: (Math.round(100 * seconds) % 6000) / 100, moves });
const clock = ({ minutes, seconds }) => `${minutes}:${seconds < 10 ? "0" : ""}${seconds}`;

export default function (ui) {
  // Until Python has accepted them, the browser keeps a running clock (`began` and `moves`), or what is in the boxes.
  const key = ui.get("view").draft;
  let draft = storage.get(key);
  storage.watch(key, () => ((draft = storage.get(key)), ui.redraw()), ui.signal);
  const keep = (data) => (storage.set(key, { ...data, format: 1 }), storage.noteWork());
  const elapsed = () => Math.max(0, Math.round((Date.now() - draft.began) / 1000));
  const boxes = () => (draft?.began ? boxesFor({ seconds: elapsed(), moves: draft.moves }) : (draft ?? boxesFor(ui.get("view").timed)));
  const ticker = setInterval(() => draft?.began && ui.redraw(), 250);
  ui.signal.addEventListener("abort", () => clearInterval(ticker));
  let isTyping = Boolean(draft && !draft.began);

  const tap = () => keep(draft?.began ? { ...draft, moves: draft.moves + 1 } : { began: Date.now(), moves: 0 });

  async function save() {
    const { minutes, seconds, moves } = boxes();
    keep({ minutes, seconds, moves });
    const sent = draft;
    if (!(await ui.act("record", { minutes, seconds, moves }))) isTyping = true;
    else if (sent === draft) storage.remove(key);
  }

  const box = (label, name) =>
    field(label, h("input", { type: "text", inputmode: "decimal", autocomplete: "off", value: boxes()[name], oninput: ({ target }) => keep({ ...boxes(), [name]: target.value }) }));

  return () => {
    const [timed, isRunning] = [ui.get("view").timed, Boolean(draft?.began)];
    const shown = isRunning ? boxes() : boxesFor(timed);
    return h("div.fk-stack",
      ui.get("view").isPace && whoSends(ui, ["Who dealt the cards?", "I did", "Someone else"], timed.moves > 0),
      h("div.fk-felt.fk-row.l12-watch",
        h("div.fk-stat", h("strong", clock(shown)), h("span", "time")),
        h("button.l12-tap", { type: "button", onclick: tap }, isRunning ? "Tap for each move" : "Start"),
        h("div.fk-stat", h("strong", { key: shown.moves }, shown.moves), h("span", plural(shown.moves, "move")))),
      isRunning
        ? h("div.fk-row.fk-center", button("Someone won: stop", save, { kind: "primary" }))
        : [
          timed.moves
            ? callout("good", `${clock(shown)} for ${countOf(timed.moves, "move")} is `, h("b", `${number(timed.seconds / timed.moves, 1)} seconds a move`), ". The workshop will use that.")
            : h("div.fk-row.fk-center", button("Can't play now? Skip this", () => ui.act("skip"), { kind: "quiet" })),
          h("details", { open: isTyping, ontoggle: ({ target }) => (isTyping = target.open) }, h("summary", "Type or correct the numbers"),
            h("div.fk-row.l12-typed",
              box("Minutes", "minutes"), box("Seconds", "seconds"), box("Moves", "moves"), button("Save", save),
              draft && !ui.busy && h("span.fk-chip.fk-warn", "Not saved yet"))),
        ]);
  };
}
