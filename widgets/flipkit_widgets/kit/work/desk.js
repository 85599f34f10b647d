// The page's one store of work, and how each widget joins it.
import { inVoila } from "../jupyter/host.js";
import { Bar } from "./bar.js";
import { newId } from "./entries.js";
import { Holder } from "./holder.js";
import { takeInOlderSaves } from "./older.js";
import { startSomeoneNew } from "./people.js";
import { shelf } from "./shelf.js";
import { BEGUN, NAME, Store } from "./store.js";

/** @type {Store} */
let store;
/** @type {Map<string, {holder: Holder, views: Set<Ui>}>} */
const holders = new Map();
/** @type {Map<string, Bar>} */
const bars = new Map();
let hasActed = false;

for (const type of ["click", "keydown", "input", "drop"])
  addEventListener(
    type,
    ({ target }) => {
      hasActed ||= target instanceof Element && !target.closest("a, .fk-work");
    },
    { capture: true },
  );

// A link to another page keeps this window, and its store.
addEventListener("fk:page", () => {
  hasActed = false;
  for (const { holder } of holders.values()) store.listeners.delete(holder.listener);
  holders.clear();
});

/** A view's own notes, such as a half-typed answer. They are part of the student's work. */
export const storage = {
  /**
   * @param {string} key
   * @returns {any}
   */
  get: (key) => store.read(key) ?? null,
  /**
   * @param {string} key
   * @param {unknown} value
   */
  set: (key, value) => store.write(key, structuredClone(value)),
  /** @param {string} key */
  remove: (key) => store.write(key, undefined),
  /** Says that what was just set is the student's own doing. */
  noteWork: () => store.noteWork(),
  /**
   * Calls the listener when any save whose key starts like this changes, here or elsewhere.
   * @param {string} start
   * @param {() => void} listener
   * @param {AbortSignal} signal
   */
  watch(start, listener, signal) {
    /** @param {string[]} names */
    const heard = (names) => names.some((name) => name.startsWith(start)) && listener();
    store.listeners.add(heard);
    signal.addEventListener("abort", () => store.listeners.delete(heard));
  },
};

/**
 * For when another name is typed: whether its owner has worked here, and how to hand over to them.
 * @param {string} name
 */
export function someoneElse(name) {
  const back = store.others().find((other) => other.name.toLowerCase() === name.toLowerCase());
  /**
   * @param {string} entry One that they arrive with.
   * @param {unknown} value
   */
  const handOver = (entry, value) =>
    back
      ? store.handOver(back.student, { [entry]: [{ seen: { [newId()]: 1 }, at: 0, value }] })
      : startSomeoneNew(store, Object.entries({ [entry]: value, [NAME]: name, [BEGUN]: true }));
  return { isBack: Boolean(back), handOver };
}

/**
 * Gives what to open the widget with, what to do with Python's reply, and the notices to draw.
 * @param {Ui} ui
 * @param {(message: object, buffers?: ArrayBuffer[]) => Promise<any>} request Without any fuss.
 */
export function joinWork(ui, request) {
  const { holder: token, kernel, home, user } = ui.get("_keeping");
  if (!store) {
    store = new Store(shelf, user);
    takeInOlderSaves(store);
    addEventListener("storage", ({ key }) => store.heard(key));
  }
  const bar = bars.get(kernel) ?? new Bar(store, home, inVoila());
  bars.set(kernel, bar);
  bar.add(ui, request);

  const isFresh = !holders.has(token);
  const views = holders.get(token)?.views ?? new Set();
  /** @param {object} args */
  const ask = async (args) => {
    const [view] = views;
    return view && bar.requests.get(view)?.({ action: "fk:catch_up", args });
  };
  const holder = holders.get(token)?.holder ?? new Holder(store, ui.get("_storage_key"), ask);
  holders.set(token, { holder, views });
  const offer = holder.offer();
  let misfit = "";

  return {
    opening: { ...offer, is_fresh: isFresh },

    /** @param {{misfit?: string, saves?: number, stale?: number}} [reply] */
    opened(reply) {
      const save = () => {
        const stored = ui.get("_stored");
        if (stored && holder.key) holder.write(stored, hasActed);
      };
      misfit = reply?.misfit ?? "";
      if (misfit) holder.misfit = offer.stored?.data;
      holder.serial = Math.max(holder.serial, reply?.stale ?? 0);
      holder.heard = Math.max(holder.heard, reply?.saves ?? 0);
      save();
      ui.model.on("change:_stored", save);
      ui.on("fk:name", (name) => store.write(NAME, name));
      views.add(ui);
      ui.signal.addEventListener("abort", () => views.delete(ui));
      holder.catchUp();
    },

    notices: () => [
      bar.within(ui),
      misfit &&
        bar.setAside(misfit, offer.stored?.data, () => {
          misfit = "";
        }),
    ],
  };
}
