// A lesson grows as you go. Its first shut step is the marker, and nothing after that shows but
// the hand-in. Python says what is shut; only the page knows the order, and where the prose is.
import { blocksIn, columnOf, isLoading, watchCode } from "../../kit/jupyter/blocks.js";

/** @typedef {ReturnType<typeof blocksIn>[number] & {card?: HTMLElement}} Part */

const CALL = /\.(?:predict|reveal|explore|exercise|check|write)\(\s*(?:key\s*=\s*)?["']([\w-]+)/g;
const RERUN = 1500; // a cell that is run again is without its card for a moment

/** @type {Map<HTMLElement, Ui>} Each card's widget, by its element. */
const widgets = new Map();
/** @type {Map<HTMLElement, any>} Each page's column, with the model of a widget in it. */
const columns = new Map();
/** @type {Map<string, string>} What each open lesson was last told of its cells. */
const told = new Map();
const observer = new MutationObserver(arrangeSoon);
observer.observe(document.body, { attributeFilter: ["data-ready"] });
let isQueued = false;

/**
 * Makes a card a part of its page. Gives what to call whenever the card is drawn.
 * @param {Ui} ui
 */
export function grow(ui) {
  widgets.set(ui.el, ui);
  ui.signal.addEventListener("abort", () => {
    widgets.delete(ui.el);
    setTimeout(arrangeSoon, RERUN);
  });
  watchCode(ui.model, ui.signal, (cells) => tellOfCells(ui, cells));
  const join = () => {
    const column = columnOf(ui.el);
    if (column) {
      columns.set(column, ui.model);
      observer.observe(column, { childList: true });
      arrangeSoon();
    } else if (!ui.el.isConnected && !ui.signal.aborted) setTimeout(join, 50);
  };
  return join;
}

/**
 * So that Python can tell a deleted cell from one that has yet to be run.
 * @param {Ui} ui
 * @param {string[]} cells
 */
function tellOfCells(ui, cells) {
  const code = cells.join("\n").replace(/^\s*#.*/gm, "");
  const keys = [...code.matchAll(CALL)].map(([, key]) => key);
  if (code.includes(".exit_ticket(")) keys.push("exit");
  const lesson = ui.get("_keeping").holder;
  const isKnown = isLoading() ? told.has(lesson) : told.get(lesson) === keys.join();
  told.set(lesson, keys.join());
  if (!isKnown) ui.set("_cells", { keys, at: Date.now() });
}

function arrangeSoon() {
  if (isQueued) return;
  isQueued = true;
  queueMicrotask(() => {
    isQueued = false;
    for (const [column, model] of columns) {
      if (column.isConnected) arrange(blocksIn(column, model));
      else columns.delete(column);
    }
  });
}

/** @param {Part[]} blocks */
function arrange(blocks) {
  /** @type {Part[]} */
  const parts = blocks.flatMap((block) => {
    const cards = /** @type {HTMLElement[]} */ ([...block.node.querySelectorAll(".ls-step")]);
    return cards.length ? cards.map((card) => ({ ...block, card })) : [block];
  });
  const undrawn = isLoading() ? parts.findIndex((part) => part.isWidget && !part.card) : -1;
  const drawn = undrawn < 0 ? parts : parts.slice(0, undrawn);
  const marker = drawn.find(({ card }) => card?.dataset.state === "shut");
  const hidden = new Set([...leftOut(drawn), ...(marker ? ahead(parts, marker) : [])]);
  // While the page loads, its styles hide the prose that has no mark.
  const sure = undrawn < 0 ? parts.length : drawn.findLastIndex(isStep) + 1;

  /** @type {Map<HTMLElement, string>} */
  const marks = new Map();
  parts.forEach((part, index) => {
    const isHidden = hidden.has(part) || (part.card && index >= drawn.length);
    const mark = part === marker ? "marker" : isHidden ? "no" : index < sure ? "yes" : "";
    if (part.card) marks.set(part.card, mark);
    if (mark !== "no" || !marks.has(part.node)) marks.set(part.node, mark);
  });
  for (const [element, mark] of marks) {
    const was = element.dataset.reached;
    if (was === mark) continue;
    element.dataset.reached = mark;
    if ([was, mark].includes("marker") && element.parentElement)
      widgets.get(element.parentElement)?.redraw();
  }
}

/** @param {Part} part */
const isStep = ({ card }) =>
  Boolean(card && card.dataset.kind !== "share" && card.dataset.state !== "out");

/**
 * All that follows the last open step, since what leads into a shut one may give it away.
 * @param {Part[]} parts
 * @param {Part} marker
 */
function ahead(parts, marker) {
  const at = parts.indexOf(marker);
  const open = parts.slice(0, at).findLastIndex(isStep);
  const awaited = parts.find(
    ({ card }) => card && card.dataset.step === marker.card?.dataset.after,
  );
  return parts.filter((part, index) => {
    if (index <= open || part === awaited || part.card?.dataset.kind === "handIn") return false;
    if (index < at && open < 0) return false; // it may be the title
    if (part.card || part.isProse) return true;
    return !part.isAdded && Boolean(awaited); // or else a cell that has yet to be run is wanted
  });
}

/**
 * The steps that a teacher left out, with the prose of any section that has no other step.
 * @param {Part[]} parts
 */
function leftOut(parts) {
  const isOut = (/** @type {Part} */ part) => part.card?.dataset.state === "out";
  const starts = parts.flatMap((part, index) => (part.hasHeading ? [index] : []));
  const emptied = starts
    .map((start, index) => parts.slice(start, starts[index + 1]))
    .filter((section) => section.some(isOut) && !section.some(isStep));
  const prompts = parts.filter((_, index) => {
    const next = parts[index + 1];
    return next && isOut(next) && next.card?.dataset.kind === "check";
  });
  return [...parts.filter(isOut), ...[...emptied.flat(), ...prompts].filter((p) => p.isProse)];
}
