// Finds the glossary's words in a lesson, and lets the first use in each section open its meaning.
import { columnOf, OWN_KEYS, PROSE } from "../../kit/jupyter/blocks.js";
import { showList, showMeaning } from "./meaning.js";

/** @typedef {import("./meaning.js").Term} Term */

const TEXTS = `${PROSE}, .ls-prose`;
const HEADINGS = "h1, h2, h3, h4";
const LEFT_ALONE = "a, button, code, pre, math, mjx-container, svg, style, table, details, .dg";
const LIVELY = ".fk-child, .cm-editor"; // they change all the time, and hold none of the prose
const AS_A_LINK = {
  role: "doc-glossref",
  tabindex: "0",
  "aria-haspopup": "dialog",
  ...OWN_KEYS,
};

/** @type {Map<string, Term[]>} By each lesson's storage key. */
const glossaries = new Map();
/** @type {WeakMap<Element, Term>} */
const termOf = new WeakMap();
/** @type {WeakSet<Node>} The first node of each text, which is replaced when its words are. */
const searched = new WeakSet();
/** @type {WeakSet<Element>} A card is made afresh when its lesson is started again. */
const atWork = new WeakSet();

/**
 * For a lesson's first card, which brings the glossary.
 * @param {Ui} ui
 */
export function explainWords(ui) {
  const terms = ui.get("_glossary");
  if (!terms?.length || ui.signal.aborted || atWork.has(ui.el)) return;
  glossaries.set(ui.get("_storage_key"), terms);
  const column = columnOf(ui.el);
  if (!column) return void (ui.el.isConnected || setTimeout(explainWords, 50, ui));
  atWork.add(ui.el);

  const find = finder(terms);
  const observer = new MutationObserver((changes) => {
    if (changes.some(({ target }) => !(/** @type {Element} */ (target).closest(LIVELY)))) update();
  });
  const update = () => {
    for (const text of column.querySelectorAll(TEXTS)) {
      if (!text.firstChild || searched.has(text.firstChild) || text.closest(LIVELY)) continue;
      wrapWords(text, find);
      searched.add(text.firstChild);
    }
    linkFirstUses(column);
    observer.takeRecords();
  };
  const open = (/** @type {any} */ event) => {
    const word = event.target.closest?.(".ls-word[role]");
    const term = termOf.get(word);
    if (!term || (event.type === "keydown" && !["Enter", " "].includes(event.key))) return;
    event.preventDefault();
    showMeaning(term, word, terms);
  };
  observer.observe(column, { childList: true, subtree: true });
  ui.signal.addEventListener("abort", () => observer.disconnect());
  for (const type of ["click", "keydown"])
    column.addEventListener(type, open, { signal: ui.signal });
  update();
}

/**
 * What opens the whole list, if the lesson has one.
 * @param {Ui} ui
 */
export function listOpener(ui) {
  const terms = glossaries.get(ui.get("_storage_key"));
  return terms && (() => showList(terms));
}

/**
 * Gives a function that finds each term in some text, with the longest forms tried first.
 * @param {Term[]} terms
 */
function finder(terms) {
  const forms = terms
    .flatMap((term) => Object.entries(term.forms).map(([form, inBold]) => ({ form, inBold, term })))
    .sort((a, b) => b.form.length - a.form.length);
  const byForm = new Map(forms.map((each) => [each.form.toLowerCase(), each]));
  const any = forms.map(({ form }) => form.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("|");
  const letter = String.raw`\p{L}\d\-`;
  const pattern = new RegExp(
    `(^|[^${letter}])(${any.replaceAll(" ", "\\s+")})(?![${letter}])`,
    "giu",
  );

  return (/** @type {Text} */ node) =>
    [...node.data.matchAll(pattern)].flatMap(({ 1: before, 2: found, index }) => {
      const written = found.replace(/\s+/g, " ");
      const known = byForm.get(written.toLowerCase());
      if (!known || (known.form !== known.form.toLowerCase() && known.form !== written)) return [];
      if (known.inBold && node.parentElement?.closest("strong, b")?.textContent !== found)
        return [];
      return [{ term: known.term, start: index + before.length, length: found.length }];
    });
}

/**
 * @param {Element} text
 * @param {ReturnType<typeof finder>} find
 */
function wrapWords(text, find) {
  const walker = document.createTreeWalker(text, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(/** @type {Text} */ (walker.currentNode));
  for (const node of nodes) {
    const isMaths = /\$|\\[([]/.test(node.data); // that a notebook has yet to typeset
    if (isMaths || node.parentElement?.closest(`${HEADINGS}, ${LEFT_ALONE}`)) continue;
    for (const { term, start, length } of find(node).reverse()) {
      const found = node.splitText(start);
      found.splitText(length);
      const word = Object.assign(document.createElement("span"), { className: "ls-word" });
      found.replaceWith(word);
      word.append(found);
      termOf.set(word, term);
    }
  }
}

/** @param {Element} column */
function linkFirstUses(column) {
  const seen = new Set();
  for (const each of column.querySelectorAll(`.ls-word, :is(${TEXTS}) > :is(${HEADINGS})`)) {
    const term = termOf.get(each);
    if (!term) {
      if (!each.closest(LIVELY)) seen.clear();
      continue;
    }
    const isLink = !seen.has(term) && !mightTell(each);
    if (isLink) seen.add(term);
    if (isLink === each.hasAttribute("role")) continue;
    for (const [name, value] of Object.entries(AS_A_LINK)) {
      if (isLink) each.setAttribute(name, value);
      else each.removeAttribute(name);
    }
  }
}

/**
 * A meaning could settle a prediction, or be one of a question's options.
 * @param {Element} word
 */
function mightTell(word) {
  const step = word.closest(".ls-step[data-state=open]");
  return Boolean(step?.matches("[data-kind=predict]") || step?.querySelector(".ls-choices"));
}
