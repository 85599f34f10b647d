// One tab's copy of the work of whoever is at the keyboard. Each entry has a key of its own in the
// browser's storage, so a click writes only what it changed.
import { hasSeen, isAnEntry, isSame, joined, keyOf, merged, newId, STEP } from "./entries.js";

/** @import {Entries, Version} from "./entries.js" */
/** @import {Shelf} from "./shelf.js" */

export const NAME = `me${STEP}name`;
export const BEGUN = `me${STEP}begun`;

export class Store {
  /** @type {Entries} */
  entries = Object.create(null);
  /** @type {Set<(names: string[]) => void>} */
  listeners = new Set();
  /** The entries that the browser refused to keep. */
  atRisk = new Set();
  /** Whether somebody else has the keyboard. Then this tab must start afresh. */
  isClosed = false;
  writer = newId();

  /**
   * @param {Shelf} shelf
   * @param {string} user On a hub, whose server this is.
   */
  constructor(shelf, user) {
    this.shelf = shelf;
    this.prefix = `flipkit:work:1:${encodeURIComponent(user)}:`;
    this.student = this.shelf.get(`${this.prefix}who`)[0] ?? "";
    if (!/^[0-9a-f]{8}$/.test(this.student)) this.sitDown(newId());
    this.entries = this.entriesOf(this.student);
  }

  get name() {
    return String(this.value(NAME) ?? "");
  }

  get hasWork() {
    return this.value(BEGUN) === true;
  }

  /** Whether the student has done nothing since they last saved or opened a file here. */
  get isInAFile() {
    return this.shelf.get(`${this.prefix}filed`)[0] === this.student;
  }

  set isInAFile(isSo) {
    if (isSo) this.shelf.set(`${this.prefix}filed`, this.student);
    else this.shelf.remove(`${this.prefix}filed`);
  }

  /** The student has done something, as opposed to a page saving what it opened with. */
  noteWork() {
    this.isInAFile = false;
    this.write(BEGUN, true);
  }

  /** @param {string} name */
  value(name) {
    return this.entries[name]?.[0].value;
  }

  /**
   * The entries of one save.
   * @param {string} key
   * @returns {Entries}
   */
  under(key) {
    return Object.fromEntries(Object.entries(this.entries).filter(([name]) => keyOf(name) === key));
  }

  /** @param {string} key */
  read(key) {
    return joined(key, this.under(key));
  }

  /**
   * A new version, made by someone who was looking at `basis`. It replaces the version that they
   * saw, and no other. An undefined value deletes the entry.
   * @param {string} name
   * @param {unknown} value
   * @param {Version[]} basis
   * @returns {Version}
   */
  next(name, value, basis = this.entries[name] ?? []) {
    /** @type {Record<string, number>} */
    const seen = {};
    for (const version of basis.filter((each) => isSame(each.value, basis[0].value)))
      for (const [writer, count] of Object.entries(version.seen))
        seen[writer] = Math.max(seen[writer] ?? 0, count);
    // Counting on from an earlier change of ours would claim to have seen that change.
    const unseen = (this.entries[name] ?? []).filter((version) => !hasSeen({ seen }, version));
    if (unseen.some((version) => version.seen[this.writer] > (seen[this.writer] ?? 0)))
      this.writer = newId();
    seen[this.writer] = (seen[this.writer] ?? 0) + 1;
    return { seen, at: Date.now(), ...(value === undefined ? {} : { value }) };
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  write(name, value) {
    if (!isSame(value, this.value(name))) this.take({ [name]: [this.next(name, value)] });
  }

  /**
   * Settle an entry that has two versions, in favour of this value.
   * @param {string} name
   * @param {unknown} value
   */
  settle(name, value) {
    const all = this.entries[name].map((version) => ({ ...version, value }));
    this.take({ [name]: [this.next(name, value, all)] });
  }

  /**
   * Merge entries from anywhere: this tab, another, a file or a server.
   * @param {Entries} entries
   */
  take(entries) {
    if (this.isClosed) return;
    const changed = [];
    for (const [name, versions] of Object.entries(entries)) {
      const key = this.keyFor(this.student, name);
      const [before, onShelf] = [this.entries[name], this.versionsAt(key)];
      const after = merged([...(before ?? []), ...onShelf, ...versions]);
      if (!after.length) continue;
      this.entries[name] = after;
      if (!isSame(after, before)) changed.push(name);
      if (isSame(after, onShelf) && !this.atRisk.has(name)) continue;
      if (this.shelf.set(key, JSON.stringify(after))) this.atRisk.delete(name);
      else this.atRisk.add(name);
    }
    if (changed.length) this.tell(changed);
  }

  /**
   * Another tab has written to this key of the browser's storage, or cleared them all.
   * @param {string | null} key
   */
  heard(key) {
    const mine = this.keyFor(this.student, "");
    const who = this.shelf.get(`${this.prefix}who`)[0];
    if (who !== this.student && (who || !key || key === `${this.prefix}who`)) this.close();
    else if (key?.startsWith(mine) && this.shelf.get(key).length)
      this.take({ [key.slice(mine.length)]: [] });
    else if (key === `${this.prefix}filed`) this.tell([]);
  }

  close() {
    if (this.isClosed) return;
    this.isClosed = true;
    this.tell([]);
  }

  /** @param {string[]} names */
  tell(names) {
    for (const listener of this.listeners) listener(names);
  }

  // People.

  /** @param {string} student */
  sitDown(student) {
    this.student = student;
    this.shelf.set(`${this.prefix}who`, student);
  }

  /**
   * The person at the keyboard turns out to be this student. What they have done here goes with them.
   * @param {string} student
   * @param {Entries} entries
   */
  become(student, entries) {
    const [was, before] = [this.student, this.entries];
    const done = this.hasWork ? before : {};
    if (student !== was) {
      this.sitDown(student);
      this.entries = this.entriesOf(student);
      this.erase(was);
      this.take(done);
    }
    this.take(entries);
    this.tell(Object.keys({ ...before, ...this.entries }));
  }

  /**
   * Give the keyboard to somebody else, who may bring work with them.
   * @param {string} student
   * @param {Entries} [entries]
   */
  handOver(student, entries = {}) {
    if (!this.hasWork) this.erase(this.student);
    const listeners = this.listeners;
    this.listeners = new Set();
    this.sitDown(student);
    this.entries = this.entriesOf(student);
    this.take(entries);
    this.listeners = listeners;
    this.close();
  }

  /** Everyone else who has work in this browser. */
  others() {
    const keys = this.shelf.keys().filter((key) => key.startsWith(this.prefix));
    return keys
      .filter((key) => key.endsWith(`:${BEGUN}`))
      .map((key) => key.slice(this.prefix.length).split(":")[0])
      .filter((student) => student !== this.student)
      .map((student) => {
        const [name, begun] = [NAME, BEGUN].map(
          (entry) => this.versionsAt(this.keyFor(student, entry))[0],
        );
        return { student, name: String(name?.value ?? ""), since: begun?.at ?? 0 };
      });
  }

  /** @param {string} student */
  erase(student) {
    for (const key of this.shelf.keys())
      if (key.startsWith(this.keyFor(student, ""))) this.shelf.remove(key);
  }

  eraseEveryone() {
    for (const key of this.shelf.keys()) if (key.startsWith("flipkit:")) this.shelf.remove(key);
    this.atRisk.clear();
    this.close();
  }

  // The shelf.

  /**
   * @param {string} student
   * @param {string} name
   */
  keyFor(student, name) {
    return `${this.prefix}${student}:${name}`;
  }

  /**
   * @param {string} student
   * @returns {Entries}
   */
  entriesOf(student) {
    const start = this.keyFor(student, "");
    const entries = Object.create(null);
    for (const key of this.shelf.keys().filter((each) => each.startsWith(start))) {
      const versions = this.versionsAt(key);
      if (versions.length) entries[key.slice(start.length)] = versions;
    }
    return entries;
  }

  /** @param {string} key */
  versionsAt(key) {
    /** @type {Version[]} */
    const found = [];
    for (const text of this.shelf.get(key)) {
      const versions = parsed(text);
      if (isAnEntry(versions)) found.push(...versions);
      else this.shelf.set(`flipkit:aside:${key}`, text);
    }
    return merged(found);
  }
}

/** @param {string} text */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
