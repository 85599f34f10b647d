// A page as a column of blocks: a notebook's cells, or the dashboard's prose and outputs.
// Nothing public shows a widget its neighbours. Leans on JupyterLab 4 and ipywidgets 8.1.
import "./blocks.css";
import { inVoila } from "./host.js";

const PAUSE = 500;

/** What holds the words of a Markdown cell. */
export const PROSE = ".fk-prose, .jp-MarkdownCell .jp-RenderedMarkdown";

/** Attributes for a control outside any widget, where Enter would otherwise edit a cell. */
export const OWN_KEYS = { "data-lm-suppress-shortcuts": "true" };

/** @param {any} model */
const notebookOf = (model) => model.widget_manager.context?.model;

/**
 * What holds all the blocks of the page that shows this element.
 * @param {Element} element
 */
export const columnOf = (element) => element.closest(".jp-Cell, main > .fk-output")?.parentElement;

export const isLoading = () => inVoila() && !("ready" in document.body.dataset);

/**
 * @param {HTMLElement} column
 * @param {any} model Of any widget in it.
 */
export function blocksIn(column, model) {
  const all = /** @type {HTMLElement[]} */ ([...column.children]);
  return all.map((node) => {
    const index = node.dataset.windowedListIndex;
    const cell = index === undefined ? null : notebookOf(model)?.cells.get(Number(index));
    return {
      node,
      isProse: node.matches(".fk-prose, .jp-MarkdownCell"),
      isWidget: node.matches(".fk-live, template"),
      hasHeading: cell
        ? cell.type === "markdown" && /^\s*##+ /.test(cell.sharedModel.getSource())
        : Boolean(node.querySelector(":scope > :is(h2, h3):first-child")),
      /** A code cell that was not in the notebook as it was published. */
      isAdded: cell?.type === "code" && !/^cell-\d+$/.test(cell.id),
    };
  });
}

/**
 * Gives a notebook's code, now and whenever it changes. The dashboard has only what is yet to run.
 * @param {any} model
 * @param {AbortSignal} signal
 * @param {(code: string[]) => void} listener
 */
export function watchCode(model, signal, listener) {
  if (inVoila()) {
    const waiting = [...document.querySelectorAll("template")];
    return listener(waiting.map((cell) => cell.dataset.code ?? ""));
  }
  const notebook = notebookOf(model);
  if (!notebook?.cells) return;
  const tell = () =>
    listener(
      [...notebook.cells]
        .filter((cell) => cell.type === "code")
        .map((cell) => cell.sharedModel.getSource()),
    );
  let timer = 0;
  const tellSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(() => signal.aborted || tell(), PAUSE);
  };
  notebook.contentChanged.connect(tellSoon);
  signal.addEventListener("abort", () => notebook.contentChanged.disconnect(tellSoon));
  tell();
}
