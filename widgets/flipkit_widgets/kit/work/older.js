// Saves that have no entries: those that the first release left in a browser, and hand-ins.
import { isTable, newId, split, withHistory } from "./entries.js";
import { BEGUN, NAME, parsed } from "./store.js";

/** @import {Store} from "./store.js" */

const OLD_KEY = /^flipkit:(?!work:|aside:)(.+)$/s;

/**
 * @param {Record<string, unknown>} saves Each save's data, by its key.
 * @param {string} name
 */
export function entriesFrom(saves, name) {
  const values = Object.entries(saves).flatMap(([key, data]) => split(key, data));
  values.push([BEGUN, true]);
  if (name) values.push([NAME, name]);
  return withHistory(values);
}

/**
 * They go to whoever is at the keyboard. An old key goes only once its entries are safely kept.
 * @param {Store} store
 */
export function takeInOlderSaves(store) {
  const keys = store.shelf.keys().filter((key) => OLD_KEY.test(key));
  if (!keys.length) return;
  /** @type {Record<string, any>} */
  const saves = {};
  /** @type {[string, unknown][]} */
  const whole = [];
  for (const old of keys) {
    const [key, stored] = [old.replace(OLD_KEY, "$1"), parsed(store.shelf.get(old)[0])];
    if (!isTable(stored) || stored.format !== 1) whole.push([`aside:${key}:${newId()}`, stored]);
    else if ("data" in stored) saves[key] = stored.data;
    else whole.push([key, stored]); // a view's own note, such as a draft
  }
  const all = Object.values(saves);
  const name = all.find((data) => data?.author && data.name)?.name ?? saves.student?.nickname;
  const author = all.find((data) => /^[0-9a-f]{8}$/.test(data?.author))?.author;
  const entries = { ...withHistory(whole), ...entriesFrom(saves, store.name || (name ?? "")) };
  store.become(store.hasWork ? store.student : (author ?? store.student), entries);
  if (!store.atRisk.size) for (const key of keys) store.shelf.remove(key);
}
