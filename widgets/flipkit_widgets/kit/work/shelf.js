// The browser's storage. The tab's own is the fallback when the lasting one is blocked or full.

const AREAS = /** @type {const} */ (["localStorage", "sessionStorage"]);

/**
 * @template T
 * @param {(typeof AREAS)[number]} area
 * @param {(storage: Storage) => T} use
 */
function attempt(area, use) {
  try {
    return use(globalThis[area]);
  } catch {
    return undefined;
  }
}

export const shelf = {
  keys: () => [...new Set(AREAS.flatMap((area) => attempt(area, Object.keys) ?? []))],

  /**
   * What each area holds under a key, the tab's own first.
   * @param {string} key
   */
  get: (key) =>
    AREAS.flatMap((area) => attempt(area, (storage) => storage.getItem(key)) ?? []).reverse(),

  /**
   * Gives whether the text will outlast this tab.
   * @param {string} key
   * @param {string} text
   */
  set(key, text) {
    /** @param {Storage} storage */
    const write = (storage) => storage.setItem(key, text) ?? true;
    const isKept = attempt("localStorage", write) ?? false;
    attempt("sessionStorage", isKept ? (storage) => storage.removeItem(key) ?? true : write);
    return isKept;
  },

  /** @param {string} key */
  remove(key) {
    for (const area of AREAS) attempt(area, (storage) => storage.removeItem(key));
  },
};

/** @typedef {typeof shelf} Shelf */
