// A dashboard page whose kernel has gone reloads itself, and is then put back as it was.
import { floating, LOST } from "./away.js";
import { button, callout } from "./controls.js";
import { h, patch } from "./dom.js";
import { inVoila } from "./host.js";
import { servesPages } from "./jupyter/connection.js";

/** @typedef {{times?: number[], full?: string, scroll?: number, hasLost?: boolean}} Note */

const LOOK_EVERY = 1000;
const SPREAD = 1500; // so that a class doesn't all knock at once
const [MOST_RELOADS, WITHIN] = [3, 60_000];
const MOST_LOOKS = 400; // for the view that was full screen, which may be drawn late
let isReloading = false;

// The history's state outlasts a reload even where storage is blocked.
/** @returns {Note} */
const noted = () => history.state?.returning ?? {};
/** @param {Note} more */
const note = (more) =>
  history.replaceState({ ...history.state, returning: { ...noted(), ...more } }, "");

/**
 * Whether a reload just now would lose something that the user entered.
 * @param {boolean} hasLost
 */
export function noteLoss(hasLost) {
  if (inVoila() && hasLost !== Boolean(noted().hasLost)) note({ hasLost });
}

// The work outlasts a reload, so there is no need to ask about leaving.
addEventListener("beforeunload", (event) => isReloading && event.stopImmediatePropagation(), true);

/**
 * Reloads once the server is there. If it never went away, the kernel may have been stopped for
 * being idle, and so the page waits until somebody wants it.
 * @param {boolean} wasAway
 * @param {(isServerAway: boolean) => void} report
 */
export async function comeBack(wasAway, report) {
  let isWanted = wasAway;
  for (const type of ["fk:refused", "visibilitychange"])
    addEventListener(type, () => {
      isWanted = true;
    });
  const turn = filler() ? 0 : Math.random() * SPREAD; // the projector goes first
  for (; !isReloading; await pause(LOOK_EVERY)) {
    if (document.hidden) continue;
    const isServerAway = !(await servesPages());
    report(isServerAway);
    if (isServerAway) isWanted = true;
    else if (isWanted) await pause(turn).then(reload);
  }
}

function reload() {
  const times = (noted().times ?? []).filter((time) => Date.now() - time < WITHIN);
  const wouldLoseWork = document.querySelector(".fk-unsaved");
  if (times.length >= MOST_RELOADS || wouldLoseWork) return;
  const view = [...(filler()?.children ?? [])].findLast((each) => !each.matches(".fk-banner"));
  note({ times: [...times, Date.now()], full: view?.classList[0], scroll: scrollY });
  isReloading = true;
  location.reload();
}

const filler = () => document.fullscreenElement ?? document.querySelector(".fk-filling");

/** @param {number} time */
const pause = (time) => new Promise((resume) => setTimeout(resume, time));

/** Called as a page loads. */
export async function settleBackIn() {
  const { full, scroll, hasLost } = noted();
  if (!inVoila() || !(full || scroll || hasLost)) return;
  noteLoss(false);
  while (!("ready" in document.body.dataset)) await pause(50);
  note({ full: "", scroll: 0 });
  if (scroll) scrollTo(0, scroll);
  if (hasLost) tellOfLoss();
  for (let looks = 0; full && looks < MOST_LOOKS; looks += 1) {
    const widget = document.querySelector(`.fk-widget > .${CSS.escape(full)}`)?.parentElement;
    if (widget) return fillTheWindow(widget);
    await pause(50);
  }
}

function tellOfLoss() {
  const place = floating();
  const dismiss = button("Dismiss", () => patch(place, null), { kind: "quiet" });
  const row = h("div.fk-row.fk-spread", h("span", LOST), dismiss);
  patch(place, h("div.fk-problem", { role: "alert" }, callout("warn", row)));
}

/**
 * A browser gives the whole screen only after a click, so until then this fills the window.
 * @param {HTMLElement} widget
 */
function fillTheWindow(widget) {
  const done = new AbortController();
  const { signal } = done;
  const end = () => {
    widget.classList.remove("fk-filling");
    done.abort();
  };
  const enlarge = () => widget.requestFullscreen().catch(end);
  widget.classList.add("fk-filling");
  document.addEventListener("click", enlarge, { signal });
  document.addEventListener("fullscreenchange", end, { signal });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && end(), { signal });
}
