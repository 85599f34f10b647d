// Shows an error in a view's JavaScript, which would otherwise be seen only in the console.
// The notice is made by hand, since what broke may be the drawing itself.
import { inVoila } from "./host.js";

const TOO_OLD =
  "This browser is too old for flipkit, so parts may be missing or look wrong. " +
  "Use iPadOS or Safari 16.2, Chrome or Edge 111, Firefox 121, or anything newer.";

let isReporting = false;
/** @type {HTMLElement | undefined} */
let banner;

/**
 * Does `work`. If it fails, now or later, the widget that holds `element` says so.
 * @template T
 * @param {Element} element
 * @param {() => T} work
 */
export function guard(element, work) {
  const widget = element.closest(".fk-widget"); // the work may take the element off the page
  /** @param {unknown} error */
  const fail = (error) => {
    show(widget, describe(error));
    isReporting = true;
    reportError(error); // for the console
    isReporting = false;
  };
  try {
    const result = work();
    return result instanceof Promise ? result.catch(fail) : result;
  } catch (error) {
    return fail(error);
  }
}

/**
 * The notice that a widget is showing, which a redraw must keep.
 * @param {Element} widget
 */
export const faultIn = (widget) => widget.querySelector(":scope > .fk-fault");

/** Hears errors that no widget can be blamed for, such as one in a timer. */
export function watchPage() {
  /** @param {any} error */
  const heard = (error) => {
    // loader.js makes each module a blob, and names it flipkit/... for the browsers that heed that.
    const isOurs = /blob:|[ (@]flipkit\//.test(error?.stack);
    if (isOurs && !isReporting) show(null, describe(error));
  };
  addEventListener("error", (event) => heard(event.error));
  addEventListener("unhandledrejection", (event) => heard(event.reason));

  // flipkit's own pages check this in their head, where it works in far older browsers.
  const hasStyles = CSS.supports("selector(:has(*)) and (color: color-mix(in srgb, red, red))");
  if (!hasStyles && !inVoila()) show(null, TOO_OLD);
}

/** @param {unknown} error */
function describe(error) {
  const fix = inVoila() ? "reload the page" : "run the cell again";
  return `Something went wrong on this page. If it stays wrong, ${fix}.\n${error}`;
}

/**
 * @param {Element | null} widget
 * @param {string} text
 */
function show(widget, text) {
  banner ??= make("div", "fk fk-banner");
  const place = widget?.isConnected ? widget : document.body.appendChild(banner);
  const dismiss = make("button", "fk-button fk-quiet", "Dismiss");
  const row = make("div", "fk-row fk-spread", make("span", "", text), dismiss);
  const notice = make("div", "fk-problem fk-fault", make("div", "fk-callout fk-bad", row));
  notice.setAttribute("role", "alert");
  dismiss.onclick = () => notice.remove();
  faultIn(place)?.remove();
  place.prepend(notice);
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}
