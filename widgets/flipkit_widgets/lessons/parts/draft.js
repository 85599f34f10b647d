// What a student types is kept in the browser until Python has it, so a dead kernel loses nothing.
import { storage } from "../../kit/kit.js";
import { STEP } from "../../kit/work/entries.js";

const PAUSE = 400; // ms. Typing never waits for the kernel, which hears of it at each pause.

/**
 * The draft is under the view's `draft` key, and goes to the action `write` as its `field`.
 * @template T
 * @param {Ui} ui
 * @param {string} field
 * @param {string} part The part of the lesson's save that holds this step.
 * @param {(saved: any) => T | undefined} find Where the value is, in what that holds.
 */
export function draftOf(ui, field, part, find = (saved) => saved) {
  const key = ui.get("view").draft;
  const [lesson, , step] = key.split(":");
  /** @returns {T | undefined} */
  const unsent = () => storage.get(key)?.[field];
  let timer = 0;

  async function send(action = "write") {
    clearTimeout(timer);
    const sent = JSON.stringify(unsent());
    if (!sent && action === "write") return;
    const isTaken = (await ui.act(action, { [field]: draft.get() })) !== undefined;
    if (isTaken && sent === JSON.stringify(unsent())) storage.remove(key);
  }

  const draft = {
    /** From the browser and not from Python, whose copy is stale if this tab's kernel has died. */
    get: () => unsent() ?? find(storage.get(lesson)?.[part]?.[step]) ?? ui.get("view")[field],
    /** @param {T} value */
    set(value) {
      storage.set(key, { format: 1, [field]: value });
      storage.noteWork();
      clearTimeout(timer);
      timer = setTimeout(send, PAUSE);
    },
    send,
  };
  for (const name of [key, [lesson, part, step].join(STEP)])
    storage.watch(name, ui.redraw, ui.signal);
  send();
  return draft;
}
