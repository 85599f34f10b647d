// "Save my work": written here, so that it works when the kernel or the browser's storage doesn't.
import { download } from "../browser.js";
import { travelling } from "./keeper.js";

/** @import {Store} from "./store.js" */

/** @param {Store} store */
export function saveFile(store) {
  const { student, entries, name } = store;
  const data = { flipkit: "student-work", format: 1, student, entries: travelling(entries) };
  const whose = name.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "my";
  download(`${whose.slice(0, 40)}-flipkit-work.json`, JSON.stringify(data), "application/json");
  store.shelf.set(store.keyFor(student, "").replace(/:$/, "-saved"), String(historyOf(store)));
}

/**
 * Whether anything has changed since the last file was saved from this browser.
 * @param {Store} store
 */
export function hasUnsavedWork(store) {
  const [saved] = store.shelf.get(store.keyFor(store.student, "").replace(/:$/, "-saved"));
  return store.hasWork && saved !== String(historyOf(store));
}

/** @param {Store} store */
function historyOf(store) {
  return Math.max(0, ...Object.values(store.entries).map((versions) => versions[0].at));
}
