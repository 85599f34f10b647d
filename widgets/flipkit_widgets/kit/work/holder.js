// Keeps a kernel's copy of one save in step with the student's work.
//
// Python saves the whole of its copy, and says which `basis` that copy grew from. Only what differs
// from the basis is written, so a tab that has fallen behind can't undo what it never saw.
import { isSame, joined, keyOf, newId, split } from "./entries.js";

/** @import {Entries} from "./entries.js" */
/** @import {Store} from "./store.js" */
/** @typedef {{data: unknown, basis: string, serial: number}} Save */

export class Holder {
  /** The number of Python's last save. */
  serial = 0;
  /** The same, counting saves that Python took back as it opened. */
  heard = 0;
  /** What Python could not open. It is set aside before anything is written in its place. */
  misfit = undefined;
  /** @type {Map<string, Entries>} */
  bases = new Map();
  basis = "";
  isAsking = false;
  /** What Python was last offered, so that it isn't pressed to take the same thing again. */
  offered = "";

  /**
   * @param {Store} store
   * @param {string} key
   * @param {(offer: object) => Promise<boolean | undefined>} ask Has Python catch up.
   */
  constructor(store, key, ask) {
    this.store = store;
    this.key = key;
    this.ask = ask;
    this.basis = this.newBasis();
    this.person = this.who();
    let timer = 0;
    this.listener = (/** @type {string[]} */ names) => {
      if (!names.some((name) => [key, "me"].includes(keyOf(name)))) return;
      clearTimeout(timer); // another tab's save arrives one entry at a time
      timer = setTimeout(() => this.catchUp(), 20);
    };
    store.listeners.add(this.listener);
  }

  /** @param {string} [basis] */
  offer(basis = this.basis) {
    const data = joined(this.key, this.bases.get(basis) ?? {});
    return { stored: data === undefined ? null : { format: 1, data }, basis, person: this.who() };
  }

  /**
   * @param {Save} save
   * @param {boolean} isWork Whether the student did this, and not the page as it opened.
   */
  write({ data, basis, serial }, isWork) {
    if (serial <= this.serial) return;
    this.serial = serial;
    if (this.misfit !== undefined) this.store.write(`aside:${this.key}:${newId()}`, this.misfit);
    this.misfit = undefined;
    const known = this.bases.get(basis) ?? this.bases.get(this.basis) ?? {};
    const values = new Map(data === null ? [] : split(this.key, data));
    /** @type {Entries} */
    const changes = {};
    for (const name of new Set([...Object.keys(known), ...values.keys()])) {
      if (isSame(values.get(name), known[name]?.[0].value)) continue;
      changes[name] = [this.store.next(name, values.get(name), known[name] ?? [])];
    }
    Object.assign(known, changes);
    this.store.take(changes);
    if (isWork && Object.keys(changes).length) this.store.noteWork();
    this.catchUp();
  }

  async catchUp() {
    if (this.isAsking || this.store.isClosed) return;
    const [known, now] = [this.bases.get(this.basis) ?? {}, this.store.under(this.key)];
    const names = Object.keys({ ...known, ...now });
    const isBehind = names.some((name) => !isSame(known[name]?.[0].value, now[name]?.[0].value));
    if (!isBehind) Object.assign(known, now);
    if (!isBehind && isSame(this.person, this.who())) return;
    const basis = this.newBasis();
    const offer = this.offer(basis);
    const text = JSON.stringify([offer.stored, offer.person, this.serial, this.heard]);
    if (text === this.offered) return void this.bases.delete(basis);
    this.isAsking = true;
    const isTaken = await this.ask({
      ...offer,
      after: Math.max(this.serial, this.heard),
      is_behind: isBehind,
    });
    this.isAsking = false;
    this.bases.delete(isTaken ? this.basis : basis);
    if (isTaken) this.basis = basis;
    if (isTaken === undefined) return; // nobody is listening
    this.person = offer.person;
    this.offered = isTaken ? "" : text;
    await this.catchUp();
  }

  who() {
    return { id: this.store.student, name: this.store.name };
  }

  newBasis() {
    const basis = newId();
    this.bases.set(basis, this.store.under(this.key));
    return basis;
  }
}
