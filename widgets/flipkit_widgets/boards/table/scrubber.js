// The replay controls.
import { button, h, number } from "../../kit/kit.js";
import { icon } from "../../kit/icons.js";

const STEP_MS = 900;

/** `seek(at)` asks for another moment, and returns a promise. */
export function createScrubber(ui, seek) {
  let wanted = null; // where the viewer is heading, while Python catches up
  let timer = null;
  let now = { at: 0, length: 0 };

  async function go(at) {
    const isSeeking = wanted !== null;
    wanted = Math.max(0, Math.min(now.length, at));
    if (isSeeking) return;
    for (let asked = null; asked !== wanted; ) await seek((asked = wanted));
    wanted = null;
  }

  function pause() {
    clearInterval(timer);
    timer = null;
  }

  function play() {
    go(now.at < now.length ? now.at + 1 : 0);
    timer = setInterval(() => (now.at < now.length ? go(now.at + 1) : (pause(), ui.redraw())), STEP_MS);
  }

  function draw(at, length) {
    now = { at: wanted ?? at, length };
    const jump = (label, name, to) =>
      button(icon(name), () => (pause(), go(to)), { kind: "quiet", "aria-label": label, title: label });
    const place = `Move ${number(now.at)} of ${number(length)}`;
    return h("div.bd-scrubber", { role: "group", "aria-label": "Replay" },
      jump("To the start", "first", 0),
      jump("Previous move", "back", now.at - 1),
      button(icon(timer ? "pause" : "play"), timer ? pause : play,
        { kind: "primary", "aria-label": timer ? "Pause" : "Play the replay", "data-autofocus": true }),
      jump("Next move", "next", now.at + 1),
      jump("To the end", "last", length),
      h("input", {
        type: "range", min: 0, max: length, value: now.at, "aria-label": "Move", "aria-valuetext": place,
        oninput: (event) => (pause(), go(event.target.valueAsNumber)),
      }),
      h("span.bd-place", place));
  }

  ui.signal.addEventListener("abort", pause);
  return { draw, pause };
}
