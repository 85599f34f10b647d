// The Sound switch, and the one way to make a sound. It is the student's own choice, so it is kept
// with their work, and the next person at that computer starts in silence.
import { icon } from "../../kit/icons.js";
import { button, h, storage } from "../../kit/kit.js";
import { perform, SOUNDS } from "./notes.js";

/** @typedef {keyof typeof SOUNDS} Sound */

const KEY = "sound";

/** @type {AudioContext | undefined} */
let audio;
/** @type {WeakSet<Ui>} */
const watching = new WeakSet();

const isOn = () => storage.get(KEY) === true;

/** A browser lets sound begin only when someone presses something. */
function wake() {
  if (!isOn() || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  return audio.resume().catch(() => {}); // there may be no speakers
}

/**
 * A sound that can't be made now is dropped, or it would come late, in a heap with the others.
 * @param {Sound} name
 * @param {number} [delay] In seconds.
 */
export function sound(name, delay = 0) {
  if (isOn() && audio?.state === "running" && document.hasFocus())
    perform(audio, SOUNDS[name], delay);
}

async function toggle() {
  storage.set(KEY, !isOn());
  if (isOn()) return wake()?.then(() => sound("tick"));
  audio?.close(); // which also silences what has yet to be heard
  audio = undefined;
}

/** @param {Ui} ui */
export function soundSwitch(ui) {
  if (!watching.has(ui)) {
    watching.add(ui);
    storage.watch(KEY, ui.redraw, ui.signal);
    for (const type of ["click", "keydown"])
      addEventListener(type, () => wake(), { capture: true, signal: ui.signal });
  }
  return button([icon(isOn() ? "sound" : "silence"), h("span.bd-label", "Sound")], toggle, {
    key: KEY,
    kind: "quiet",
    title: isOn() ? "Turn the sound off" : "Turn the sound on",
    "aria-pressed": isOn(),
  });
}
