// A guided first game: the game's own table, under one idea and one thing to do. See guide.py.
import { moveButton } from "../boards/table/parts.js";
import { createTable } from "../boards/table/table.js";
import { button, h } from "../kit/kit.js";
import "./guide.css";

/**
 * @param {Ui} ui
 * @param {{face: object}} parts
 */
export default function (ui, { face }) {
  /** @type {(move: string, position: string) => unknown} */
  const onMove = (move, position) => ui.act("move", { move, position });
  const table = createTable(ui, face, { onMove, onLift() {} });
  /** @param {string | null} way */
  const leave = (way) => () => ui.act("leave", { way });
  let hint = { asked: 0, position: "" };

  /** @param {any} guide */
  function banner({ title, step, steps, idea, task, slip, last_word: isOver }) {
    return h(
      "div.fg-banner",
      h(
        "div.fg-place",
        h("h2", `Learn ${title}`),
        h(
          "span.fg-steps",
          { role: "img", "aria-label": `Step ${step} of ${steps}` },
          Array.from({ length: steps }, (_, n) => h("i", { class: { "fg-reached": n < step } })),
        ),
      ),
      h(
        "div.fg-words",
        { role: "status" },
        h("p", { key: slip || idea, class: { "fg-slip": slip } }, slip || idea),
        task && h("p.fg-task", { key: task + step }, task),
      ),
      button(isOver ? "Games" : "Skip", leave(null), { kind: "quiet" }),
    );
  }

  /** @param {any} guide */
  function ending({ last_word: text, has_short: hasShort }) {
    const first = { kind: "gold", "data-autofocus": true };
    const actions = [
      hasShort && moveButton("Play a short game", leave("short"), first),
      moveButton("Play the full game", leave(""), hasShort ? {} : first),
    ];
    return { title: "You win!", text, cheer: true, actions };
  }

  return () => {
    const [scene, guide] = [ui.get("_scene"), ui.get("_guide")];
    const ask = () => {
      hint = { asked: hint.asked + 1, position: scene.position };
    };
    const advice = hint.position === scene.position && { move: guide.move, reason: "" };
    return h(
      "div.fg",
      table(scene, {
        toolbar: banner(guide),
        ending: guide.last_word && ending(guide),
        hint: { ask, asked: hint.asked, ...advice },
      }),
    );
  };
}
