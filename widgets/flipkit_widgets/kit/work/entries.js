// Entries, and how two copies of them merge. flipkit/work/entries.py explains, and does the same.

/** @typedef {{seen: Record<string, number>, at: number, value?: unknown}} Version */
/** @typedef {Record<string, Version[]>} Entries */

/** An entry's name is its save's key, and then the way to its place in that save. */
export const STEP = "\t";

/**
 * The version to show comes first: not a deletion, then the longest history, then the latest.
 * @param {Version[]} versions
 */
export function merged(versions) {
  /** @type {Version[]} */
  const kept = [];
  for (const version of [...versions].sort(byRank)) {
    const isStale = versions.some((other) => hasSeen(other, version) && !hasSeen(version, other));
    if (!isStale && !kept.some((other) => hasSeen(other, version))) kept.push(version);
  }
  return kept;
}

/**
 * @param {Pick<Version, "seen">} one
 * @param {Version} other
 */
export function hasSeen(one, other) {
  return Object.entries(other.seen).every(([writer, count]) => (one.seen[writer] ?? 0) >= count);
}

/**
 * @param {Version} one
 * @param {Version} other
 */
function byRank(one, other) {
  const [first, second] = [one, other].map(({ seen, at, value }) => [
    Number(value !== undefined),
    Object.values(seen).reduce((sum, count) => sum + count, 0),
    at,
    Object.keys(seen)
      .sort()
      .map((writer) => `${writer}:${seen[writer]}`)
      .join(" "),
  ]);
  const place = first.findIndex((part, index) => part !== second[index]);
  return place < 0 ? 0 : first[place] > second[place] ? -1 : 1;
}

/**
 * A save as entries' values: one for each of its fields, and for each field of those.
 * @param {string} key
 * @param {unknown} data
 * @param {number} [depth]
 * @returns {[string, unknown][]}
 */
export function split(key, data, depth = 2) {
  if (!depth || !isTable(data)) return [[key, data]];
  const parts = Object.entries(data).flatMap(([name, part]) =>
    split(key + STEP + name, part, depth - 1),
  );
  return [[key, {}], ...parts];
}

/**
 * The reverse of `split`, or undefined if nothing is left of the save.
 * @param {string} key
 * @param {Entries} entries
 * @returns {any}
 */
export function joined(key, entries) {
  /** @type {Record<string, any>} */
  const top = {};
  const names = Object.keys(entries).filter((name) => entries[name][0].value !== undefined);
  for (const name of names.sort((one, other) => depthOf(one) - depthOf(other))) {
    const [first, field, ...rest] = name.slice(key.length).split(STEP);
    const path = [first, field, rest.length ? rest.join(STEP) : undefined];
    const [last, ...way] = path.filter((step) => step !== undefined).reverse();
    if ([last, ...way].includes("__proto__")) continue;
    let table = top;
    for (const step of way.reverse()) {
      if (!Object.hasOwn(table, step) || !isTable(table[step])) table[step] = {};
      table = table[step];
    }
    table[last] = structuredClone(entries[name][0].value);
  }
  return top[""];
}

/** @param {string} name */
export const depthOf = (name) => name.split(STEP).length;

/** @param {string} name */
export const keyOf = (name) => name.split(STEP)[0];

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * @param {unknown} data
 * @returns {data is Record<string, unknown>}
 */
export const isTable = (data) => typeof data === "object" && data !== null && !Array.isArray(data);

/**
 * @param {any} versions
 * @returns {versions is Version[]}
 */
export function isAnEntry(versions) {
  return (
    Array.isArray(versions) &&
    versions.length > 0 &&
    versions.every((version) => isTable(version?.seen) && Number.isInteger(version.at))
  );
}

/**
 * Values that have no history, such as a hand-in's, as entries. The same values always get the
 * same writer, so taking them in twice changes nothing.
 * @param {[string, unknown][]} values
 * @returns {Entries}
 */
export function withHistory(values) {
  const pairs = values.map(([name, value]) => {
    let hash = 0x811c9dc5;
    for (const letter of JSON.stringify(value))
      hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193);
    return [name, [{ seen: { [`old${(hash >>> 0).toString(36)}`]: 1 }, at: 0, value }]];
  });
  return Object.fromEntries(pairs);
}

/** Eight hex digits. Pages on a classroom's network have no `crypto.randomUUID`. */
export function newId() {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(16).padStart(8, "0");
}
