// "Save my work": written here, so that it works when the kernel or the browser's storage doesn't.
import { download } from "../browser.js";
import { travelling } from "./keeper.js";

/** @import {Store} from "./store.js" */

/** @param {Store} store */
export function saveFile(store) {
  const { student, entries, name } = store;
  const data = { flipkit: "student-work", format: 1, student, entries: travelling(entries) };
  const whose = name.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "my";
  download(`${whose.slice(0, 40)}-flipkit-work.json`, JSON.stringify(data), "application/json");
  store.isInAFile = true;
}
