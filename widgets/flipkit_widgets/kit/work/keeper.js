// Keeps a second copy of the work beyond the browser: with the class, or in the user's own folder.
import { keyOf } from "./entries.js";

/** @import {Entries} from "./entries.js" */
/** @import {Store} from "./store.js" */
/** @typedef {(request: string, args: object) => Promise<any>} Ask */

const WAIT = 1000; // so that a run of clicks makes one message
const RETRY = 10_000;

/**
 * What may leave the browser. A teacher's key and projector belong to the computer.
 * @param {Entries} entries
 * @returns {Entries}
 */
export function travelling(entries) {
  const stays = /^(student\t(teacher|showing)$|projector-|teacher-|aside:student:)/;
  return Object.fromEntries(Object.entries(entries).filter(([name]) => !stays.test(name)));
}

export class Keeper {
  /** What the last reply said: the personal `code`, or a `problem`. @type {Record<string, any>} */
  about = {};
  /** @type {Set<string> | null} The entries to send next, or null for all of them. */
  unsent = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  timer = undefined;

  /**
   * @param {Store} store
   * @param {Ask} ask
   * @param {boolean} isClass
   */
  constructor(store, ask, isClass) {
    this.store = store;
    this.ask = ask;
    this.isClass = isClass;
    store.listeners.add((names) => {
      if (names.some((name) => ["student", "me"].includes(keyOf(name)))) this.unsent = null;
      for (const name of names) this.unsent?.add(name);
      if (names.length) this.soon(WAIT);
    });
  }

  /** @param {number} wait */
  soon(wait) {
    this.timer ??= setTimeout(() => this.exchange(), wait);
  }

  /** Also fetches whatever another device has added. */
  exchangeAll() {
    this.unsent = null;
    return this.exchange();
  }

  async exchange() {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { store, unsent } = this;
    const member = store.read("student");
    if (store.isClosed || !store.hasWork) return;
    if (this.isClass && !member?.joined) {
      this.about.problem = undefined; // it was about a class that has since been left
      return store.tell([]);
    }
    const all = Object.entries(travelling(store.entries));
    const entries = Object.fromEntries(all.filter(([name]) => unsent?.has(name) ?? true));
    const student = store.student;
    this.unsent = new Set();
    const reply = await this.ask("keep", { student, entries, is_whole: !unsent, member });
    if (!reply?.entries) {
      this.unsent = null;
      this.soon(RETRY);
    } else if (student === store.student) store.take(reply.entries);
    this.about = reply ? { ...reply, entries: undefined } : this.about;
    store.tell([]);
  }
}
