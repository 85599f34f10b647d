// A save that Python could not open. It stays where it is until there is new work to keep, so that
// a newer flipkit can still open it. Then it is moved aside, and never written over.
import { download, storage } from "./browser.js";
import { button, callout } from "./controls.js";
import { h } from "./dom.js";

/**
 * @param {string} key
 * @param {unknown} stored
 */
export function setAside(key, stored) {
  const text = JSON.stringify(stored);
  if (JSON.stringify(storage.get(key)) !== text) return;
  storage.remove(key);
  storage.set(`aside:${key}:${Date.now()}`, stored);
}

/**
 * @param {string} why
 * @param {unknown} stored
 * @param {() => void} dismiss
 */
export function asideNotice(why, stored, dismiss) {
  const save = () => download("set-aside.json", JSON.stringify(stored), "application/json");
  const words = `${why} It has been set aside, not erased, and this is a fresh start.`;
  const buttons = [button("Download it", save), button("Dismiss", dismiss, { kind: "quiet" })];
  const row = h("div.fk-row.fk-spread", h("span", words), h("span.fk-row", buttons));
  return h("div.fk-aside", { role: "alert" }, callout("warn", row));
}
