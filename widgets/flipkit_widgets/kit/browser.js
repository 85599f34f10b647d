// What the browser can do for us: speak, download and copy.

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
