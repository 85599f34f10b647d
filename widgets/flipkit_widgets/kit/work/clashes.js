// Where two tabs or devices changed the same thing. Both versions are kept until the student picks.
import { depthOf, isSame, keyOf } from "./entries.js";

/** @import {Store} from "./store.js" */
/** @import {Version} from "./entries.js" */

/** @type {[RegExp, string][]} */
const TITLES = [
  [/^lesson-(\d+)$/, "lesson $1"],
  [/^board:.*/s, "a game"],
  [/^(lab|editor):.*/s, "a design"],
  [/^class-coins.*/s, "your throws"],
];

/**
 * By save: what to call it, and the entries that have two versions. A setting, such as which tab
 * was open, is not worth a question.
 * @param {Store} store
 */
export function clashes(store) {
  /** @type {Map<string, {title: string, names: string[]}>} */
  const found = new Map();
  for (const [name, versions] of Object.entries(store.entries)) {
    const other = versions.length > 1 && otherVersion(versions);
    const key = other ? keyOf(name) : "";
    const [pattern, title] = TITLES.find(([each]) => each.test(key)) ?? [];
    if (!other || !pattern || !title) continue;
    if (/^lab:[^\t]*\toptions\t/.test(name)) continue; // what a test was last run with
    if (depthOf(name) < 3 && JSON.stringify(other.value).length < 80) continue;
    if (!found.has(key)) found.set(key, { title: key.replace(pattern, title), names: [] });
    found.get(key)?.names.push(name);
  }
  return [...found.values()];
}

/**
 * Show the other version, and keep this one in its place.
 * @param {Store} store
 * @param {string[]} names
 */
export function swapVersions(store, names) {
  const swapped = names.map((name) => {
    const versions = store.entries[name];
    const other = otherVersion(versions) ?? versions[0];
    const { seen, ...rest } = store.next(name, other.value, [other]);
    const length = (/** @type {Version["seen"]} */ each) =>
      Object.values(each).reduce((sum, count) => sum + count, 0);
    seen[store.writer] += Math.max(0, length(versions[0].seen) - length(seen) + 1); // to outrank it
    return [name, [{ seen, ...rest }]];
  });
  store.take(Object.fromEntries(swapped));
}

/**
 * @param {Store} store
 * @param {string[]} names
 */
export function keepShown(store, names) {
  for (const name of names) store.settle(name, store.value(name));
}

/** @param {Version[]} versions */
function otherVersion([shown, ...rest]) {
  return rest.find(({ value }) => value !== undefined && !isSame(value, shown.value));
}
