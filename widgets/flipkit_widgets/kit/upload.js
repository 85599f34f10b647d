// Sends files to an action, which receives them as `files`. See _uploads.py.
import { button } from "./controls.js";
import { h } from "./dom.js";

const LIMIT = 20_000_000;
const PIECE = 200_000; // so that slow Wi-Fi is not taken for none
const lastUpload = new WeakMap();

/** Resolves to the action's result. Uploads take turns, so that their pieces never mix. */
export function upload(ui, action, files, args = {}) {
  const chosen = [...files];
  lastUpload.set(ui, Promise.resolve(lastUpload.get(ui)).then(() => send(ui, action, chosen, args)));
  return lastUpload.get(ui);
}

async function send(ui, action, files, args) {
  const all = new Blob(files);
  if (all.size > LIMIT) {
    const what = files.length === 1 ? `${files[0].name} is` : "Together, those files are";
    return ui.problem(`${what} over ${LIMIT / 1e6} MB. Choose something smaller.`);
  }
  for (let offset = 0; offset === 0 || offset < all.size; offset += PIECE) {
    const piece = await all.slice(offset, offset + PIECE).arrayBuffer().catch(() => null);
    if (!piece) return ui.problem("The browser could not read that. Choose a file, not a folder, and try again.");
    if (!(await ui.request({ action: "fk:piece", args: { offset } }, [piece]))) return undefined;
  }
  return ui.request({ action, args, files: files.map(({ name, size }) => [name, size]) });
}

export function uploadButton(ui, { label, action, accept, multiple, args, ...props }) {
  async function onchange({ target }) {
    const files = [...target.files];
    target.value = ""; // or else choosing the same file again would not count as a change
    if (files.length) await upload(ui, action, files, args);
  }
  return h("span",
    button(label, (event) => event.currentTarget.nextElementSibling.click(), props),
    h("input", { type: "file", hidden: true, accept, multiple, onchange }));
}
