// While Python can't be reached, the page says so and takes nothing in, since it could be lost.
import "./away.css";
import { button, callout } from "./controls.js";
import { h, patch } from "./dom.js";
import { inVoila } from "./host.js";

/** @typedef {{state: string, hasLost: boolean, isServerAway: boolean, wasRefused?: boolean}} Status */

export const LOST = "The last thing that you entered didn't get through. Check it, and try again.";
const INPUT = ["click", "dblclick", "pointerdown", "mousedown", "keydown", "beforeinput", "drop"];
const STILL_WORKS = "a[href], summary, .fk-stopped, .fk-work-place, .fk-work-notices";
const SCROLLS = /^(Arrow|Page|Home$|End$)/;

/** @param {Status} status */
export function awayNotice({ state, hasLost, isServerAway, wasRefused }) {
  if (state === "running") return null;
  const isStopped = state === "stopped" && !isServerAway;
  const cause = isStopped ? "The kernel has stopped." : "The server can't be reached.";
  const words = [
    wasRefused ? "That wasn't taken: nothing can be entered just now." : "Nothing can be entered.",
    hasLost && "Your last entry didn't get through.",
    advice(isStopped),
  ];
  const reload = () => button("Reload", () => location.reload(), { kind: "primary" });
  const row = h(
    "div.fk-row.fk-spread",
    h("span", h("strong", cause), " ", words.filter(Boolean).join(" ")),
    isStopped && inVoila() && reload(),
  );
  return h("div.fk-stopped", { role: "alert" }, callout("warn", row));
}

/** @param {boolean} isStopped */
function advice(isStopped) {
  const again = "choose Kernel ▸ Restart Kernel and Run All Cells";
  if (inVoila() && isStopped) return "Reload to carry on.";
  if (inVoila())
    return "Check the Wi-Fi, and that flipkit is running. This page will come back by itself.";
  if (isStopped) return `To carry on, ${again}. If the server was restarted, reload first.`;
  return `Check the Wi-Fi, and wait. If the server was restarted, reload, and ${again}.`;
}

/**
 * Refuses clicks and keys in `root` whenever the kernel is not running.
 * @param {HTMLElement} root
 * @param {Status} status
 * @param {() => void} redraw
 * @param {AbortSignal} [signal]
 */
export function refuseWhileAway(root, status, redraw, signal) {
  /** @param {Event} event */
  const refuse = (event) => {
    const target = /** @type {Element} */ (event.target);
    if (status.state === "running" || target.closest(STILL_WORKS) || isTheBrowsers(event)) return;
    event.stopPropagation();
    const isScrolling = event instanceof KeyboardEvent && SCROLLS.test(event.key);
    if (isScrolling && !target.matches("input, select")) return;
    event.preventDefault();
    if (event.type.endsWith("down") && event.type !== "keydown") return; // it may be a swipe
    status.wasRefused = true;
    redraw();
    dispatchEvent(new Event("fk:refused"));
  };
  for (const type of INPUT) root.addEventListener(type, refuse, { capture: true, signal });
}

/** @param {Event} event */
function isTheBrowsers(event) {
  if (!(event instanceof KeyboardEvent)) return false;
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  return isShortcut || /^(Tab|Escape|Shift|F\d+)$/.test(event.key);
}

/** @type {HTMLElement | undefined} */
let banner;
/** @type {HTMLElement | undefined} Each page that is turned to has a `main` of its own. */
let guarded;

/**
 * The dashboard has one notice for the whole page.
 * @param {Status} status
 */
export function showAway(status) {
  const draw = () => banner && patch(banner, awayNotice(status));
  const main = document.querySelector("main");
  if (main && main !== guarded) refuseWhileAway(main, status, draw);
  guarded = main ?? undefined;
  banner ??= floating();
  main?.classList.toggle("fk-away", status.state !== "running");
  draw();
  raise(banner);
}

/** A place for a notice, which stays in sight over a dialog or a full screen. */
export function floating() {
  const place = Object.assign(document.createElement("div"), { className: "fk fk-banner" });
  place.dataset.guest = "";
  const keepOnTop = () => raise(place);
  setInterval(keepOnTop, 500);
  document.addEventListener("fullscreenchange", keepOnTop);
  return place;
}

/** @param {HTMLElement} place */
function raise(place) {
  if (!place.hasChildNodes()) return place.remove();
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const top = dialog ?? document.fullscreenElement ?? document.body;
  if (place.parentNode !== top) top.append(place);
}
