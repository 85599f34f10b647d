// Going from one of flipkit's pages to another. The window hears "fk:page" when one takes the
// place of another without a load, after the old one's views have gone.
import { inLite, inVoila } from "./host.js";
import { isAPage, load, Turner } from "./jupyter/turning.js";

/** @type {Turner | undefined} */
let turner;

/**
 * Opens another page in this tab, as a click on a link to it would.
 * @param {string | URL} url whole, or relative to this page
 */
export function goTo(url) {
  const link = Object.assign(document.createElement("a"), { href: url, hidden: true });
  document.body.appendChild(link).click();
  link.remove();
}

/**
 * From now on, links to the other pages keep this kernel. A static site has its own way to do so.
 * @param {import("./jupyter/turning.js").Session} session
 * @param {any} model
 */
export function keepKernel(session, model) {
  if (turner || !inVoila() || inLite() || !("flipkitPage" in window)) return;
  turner = new Turner(session, model);
  addEventListener("click", followLink);
  addEventListener("popstate", () => turner?.follow());
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a[href]:not([download])");
  if (!turner || !(link instanceof HTMLAnchorElement) || event.defaultPrevented) return;
  if (link.target || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  const isHere = link.href.split("#")[0] === location.href.split("#")[0];
  if (isHere && link.href.includes("#")) return;
  const url = new URL(link.href);
  if (!isAPage(url)) return;
  event.preventDefault();
  if (url.href === turner.wanted) return; // a double click
  if (turner.isReady()) turner.open(url);
  else load(url.href);
}
