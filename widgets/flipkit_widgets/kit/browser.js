// What the browser can do for us: speak, remember, download and copy.

let speaker;

/** Say something to a screen reader. */
export function announce(text) {
  const line = Object.assign(document.createElement("p"), { textContent: text });
  liveRegion().append(line);
  setTimeout(() => line.remove(), 10_000);
}

/** A live region is heard only if it was on the page before its text. */
export function liveRegion() {
  if (!speaker?.isConnected) {
    speaker = Object.assign(document.createElement("div"), { className: "fk-sr-only fk-announcer" });
    speaker.setAttribute("role", "log");
    speaker.setAttribute("aria-live", "polite");
    document.body.append(speaker);
  }
  return speaker;
}

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

// The tab's own storage is the fallback when localStorage is blocked or full. It holds a key only
// while localStorage can't, so it is read first.
const memory = new Map();
const named = (key) => `flipkit:${key}`;

function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

export const storage = {
  get(key) {
    const text =
      memory.get(key) ??
      attempt(() => sessionStorage.getItem(named(key))) ??
      attempt(() => localStorage.getItem(named(key)));
    return attempt(() => JSON.parse(text));
  },

  /** Returns whether the value will survive a reload. */
  set(key, value) {
    const text = JSON.stringify(value);
    const writeTo = (area) => attempt(() => (window[area].setItem(named(key), text), true));
    memory.delete(key);
    attempt(() => sessionStorage.removeItem(named(key)));
    if (writeTo("localStorage") || writeTo("sessionStorage")) return true;
    memory.set(key, text);
    return false;
  },

  remove(key) {
    memory.delete(key);
    attempt(() => sessionStorage.removeItem(named(key)));
    attempt(() => localStorage.removeItem(named(key)));
  },
};

export function download(name, data, mime = "text/plain") {
  const href = URL.createObjectURL(new Blob([data], { type: mime }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Resolves to whether the text reached the clipboard. */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP, as on a classroom's network, has no clipboard API.
    const focused = document.activeElement;
    const box = Object.assign(document.createElement("textarea"), { value: text, className: "fk-sr-only" });
    (focused?.closest("dialog") ?? document.body).append(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    focused?.focus();
    return copied;
  }
}
