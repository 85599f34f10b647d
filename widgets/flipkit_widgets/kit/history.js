// Keeps a view's place in the browser's history, so that Back, Forward and a reload all work.
// The place goes in the entry's state and not in its address, which is the page's own business.
import { inVoila } from "./host.js";

/**
 * @typedef {string | null} Place A part of a view, such as its board. null is its front.
 * @typedef {{ places?: Record<string, Place>, addedBy?: string }} Entry
 * @typedef {{ signal: AbortSignal, get(trait: string): any, redraw(): void }} View
 */

const address = () => location.pathname + location.search;

/** @returns {Entry} */
const entry = () => history.state ?? {};

/**
 * Gives a function for the view to call with its place, each time that it draws.
 * @param {View} ui
 * @param {(place: Place) => unknown} go Takes the view to the place that the browser asks for.
 * @returns {(place: Place) => void}
 */
export function followHistory(ui, go) {
  if (!inVoila()) return () => {}; // JupyterLab's history is for all its notebooks

  const key = ui.get("_storage_key") || ui.get("_sources").self;
  const home = address();
  /** @type {Place | undefined} */
  let shown;

  // The static site turns its pages in place, so a view can hear of another page's entries.
  const isOurs = () => address() === home;
  const noted = () => entry().places?.[key];
  /** @param {Place | undefined} place */
  const entryWith = (place) => ({ ...entry(), places: { ...entry().places, [key]: place } });
  /** @param {Place | undefined} place */
  const note = (place) => history.replaceState(entryWith(place), "");

  /** @param {Place} place */
  function moved(place) {
    if (place === noted()) return;
    if (place === null && entry().addedBy === key) history.back();
    else if (place === null || noted()) note(place);
    else history.pushState({ ...entryWith(place), addedBy: key }, "");
  }

  function follow() {
    const wanted = noted();
    if (!isOurs() || wanted === shown) return;
    // A link within the page, such as "Skip to the content", makes an entry that says nothing.
    if (wanted === undefined) return note(shown);
    go(wanted);
    ui.redraw();
  }

  addEventListener("popstate", follow, { signal: ui.signal });
  ui.signal.addEventListener("abort", () => isOurs() && note(undefined));

  return (place) => {
    if (place === shown || !isOurs()) return;
    const isFirst = shown === undefined;
    shown = place;
    if (isFirst && noted() !== undefined) return follow(); // a reload, or a return to the page
    if (isFirst) note(null);
    moved(place);
  };
}
