// What a student types is kept in the browser until Python has it, so a dead kernel loses nothing.
import { storage } from "../../kit/kit.js";

const PAUSE = 400; // ms. Typing never waits for the kernel, which hears of it at each pause.

/**
 * The draft is under the view's `draft` key, and goes to the action `write` as its `field`.
 * @template T
 * @param {Ui} ui
 * @param {string} field
 * @param {(work: any, step: string) => T | undefined} find Where a lesson's save holds it.
 */
export function draftOf(ui, field, find) {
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
    get: () => unsent() ?? find(storage.get(lesson) ?? {}, step) ?? ui.get("view")[field],
    /** @param {T} value */
    set(value) {
      storage.set(key, { format: 1, [field]: value });
      storage.noteWork();
      clearTimeout(timer);
      timer = setTimeout(send, PAUSE);
    },
    send,
  };
  storage.watch(lesson, ui.redraw, ui.signal);
  send();
  return draft;
}
