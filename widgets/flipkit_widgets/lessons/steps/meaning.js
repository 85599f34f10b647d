// A word's meaning, which floats beside it so that nothing moves, and the list of all the words.
import { patch } from "../../kit/dom.js";
import { OWN_KEYS } from "../../kit/jupyter/blocks.js";
import { button, h } from "../../kit/kit.js";
import "./meaning.css";

/** @typedef {{word: string, meaning: string, example: string, forms: Record<string, boolean>}} Term */

const GAP = 8;
/** @type {{word: HTMLElement, close: () => void} | null} */
let shown = null;

/**
 * Gives an empty dialog, and a signal that it has closed.
 * @param {string} className
 * @param {string} label
 */
function newDialog(className, label) {
  const holder = Object.assign(document.createElement("div"), { className: "fk ls-floating" });
  const dialog = Object.assign(document.createElement("dialog"), { className });
  const closing = new AbortController();
  for (const [name, value] of Object.entries({ "aria-label": label, ...OWN_KEYS })) {
    dialog.setAttribute(name, value);
  }
  dialog.addEventListener("close", () => {
    closing.abort();
    holder.remove();
  });
  holder.append(dialog);
  document.body.append(holder);
  return { dialog, signal: closing.signal };
}

/** @param {Term} term */
const explained = ({ meaning, example }) => [
  h("p", meaning),
  example && h("p.ls-example", example),
];

/**
 * @param {Term} term
 * @param {HTMLElement} word
 * @param {Term[]} terms
 */
export function showMeaning(term, word, terms) {
  const wasOpen = shown?.word === word;
  shown?.close();
  if (wasOpen) return;
  const { dialog, signal } = newDialog("ls-meaning", term.word);
  function close() {
    if (!dialog.open) return;
    if (dialog.contains(document.activeElement)) word.focus({ preventScroll: true });
    shown = null;
    dialog.close();
  }
  function showAll() {
    close();
    showList(terms);
  }
  patch(dialog, [
    h("div", { id: "ls-meaning", tabindex: -1 }, h("b", term.word), explained(term)),
    h(
      "div.fk-row.fk-spread",
      button("All the words", showAll, { kind: "quiet" }),
      button("Close", close, { kind: "quiet" }),
    ),
  ]);
  dialog.setAttribute("aria-describedby", "ls-meaning");
  shown = { word, close };
  word.focus({ preventScroll: true });
  dialog.show();
  dialog.querySelector("div")?.focus({ preventScroll: true });
  const follow = () => (word.isConnected ? placeBeside(dialog, word) : close());
  follow();

  const options = { signal, capture: true };
  const leave = (/** @type {any} */ { target }) =>
    dialog.contains(target) || word.contains(target) || close();
  for (const type of ["scroll", "resize"]) addEventListener(type, follow, options);
  for (const type of ["pointerdown", "focusin"]) addEventListener(type, leave, options);
  addEventListener("keydown", (event) => isLeaving(event, dialog) && close(), options);
}

/**
 * Escape leaves, and so does Tab at either end, which then carries on from the word.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} dialog
 */
function isLeaving({ key, shiftKey, target }, dialog) {
  const last = [...dialog.querySelectorAll("button")].at(-1);
  return key === "Escape" || (key === "Tab" && shiftKey !== (target === last));
}

/**
 * Under the word, or over it if there is no room.
 * @param {HTMLElement} dialog
 * @param {HTMLElement} word
 */
function placeBeside(dialog, word) {
  const { left, top, bottom } = word.getBoundingClientRect();
  const { clientWidth } = document.documentElement;
  const { offsetWidth: width, offsetHeight: height } = dialog;
  const fitsBelow = bottom + GAP + height <= innerHeight || top < height + GAP;
  dialog.style.top = `${fitsBelow ? bottom + GAP : top - GAP - height}px`;
  dialog.style.left = `${Math.max(GAP, Math.min(left - 2 * GAP, clientWidth - width - GAP))}px`;
}

/** @param {Term[]} terms */
export function showList(terms) {
  const { dialog } = newDialog("ls-glossary", "Glossary");
  let sought = "";
  const seek = (/** @type {any} */ event) => {
    sought = event.target.value.trim().toLowerCase();
  };
  function draw() {
    const found = terms.filter(({ forms }) =>
      Object.keys(forms).some((form) => form.toLowerCase().includes(sought)),
    );
    const entries = found.map((term) =>
      h("div", { key: term.word }, h("dt", term.word), h("dd", explained(term))),
    );
    const parts = [
      h(
        "div.fk-row.fk-spread",
        h("h2", "Glossary"),
        button("Close", () => dialog.close()),
      ),
      h("input", {
        type: "search",
        "aria-label": "Find a word",
        placeholder: "Find a word",
        oninput: seek,
      }),
      h(
        "p.fk-muted",
        { role: "status" },
        !found.length && "That word isn't here. Try fewer letters.",
      ),
      h("div.ls-entries", { tabindex: 0, role: "group", "aria-label": "Words" }, h("dl", entries)),
    ];
    patch(dialog, parts, draw);
  }
  draw();
  dialog.showModal();
}
