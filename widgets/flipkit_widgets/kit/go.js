// Going from one of flipkit's pages to another.

/**
 * Opens another page in this tab, as a click on a link to it would.
 * @param {string | URL} url whole, or relative to this page
 */
export function goTo(url) {
  location.assign(url);
}
