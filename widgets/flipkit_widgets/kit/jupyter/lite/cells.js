// Runs a page's cells in order, and draws their output where each cell stands.
// JupyterLite has no page without code, so this does Voila's job. Leans on JupyterLite 0.8.
import { until } from "./kernel.js";

const WIDGET = "application/vnd.jupyter.widget-view+json";
const UNDRAWN = ".fk-live > :not(.jupyter-widgets, :has(> *)), .fk-ours:not(.fk-widget), .fk-widget[aria-busy], .fk-child[aria-busy]";
const freshStart = fetch(new URL("fresh_start.py", import.meta.url)).then((reply) => reply.text());
let drawn = [];

/** Stops early if `main` leaves the page, as it does when a link is followed. */
export async function runCells(main, { kernel, rendermime }, onProgress) {
  const run = (code) => kernel.requestExecute({ code, store_history: false });
  if (main.hasAttribute("data-maths")) rendermime.latexTypesetter?.typeset(main);
  await run(`${await freshStart}\nfresh_start(${JSON.stringify(location.search.slice(1))})`).done;

  const cells = [...main.querySelectorAll("template[data-code]")];
  onProgress(0, cells.length);
  for (const [done, cell] of cells.entries()) {
    if (!main.isConnected) return;
    const running = run(cell.dataset.code);
    running.onIOPub = ({ header, content }) => main.isConnected && show(header.msg_type, content, cell, rendermime);
    const { content } = await running.done;
    if (content.status !== "ok") {
      cell.before(failure("This page stopped here.", `${content.ename?.replace(/<class '.*?(\w+)'>/, "$1")}: ${content.evalue}`));
      break;
    }
    cell.remove();
    if (main.isConnected) onProgress(done + 1, cells.length);
  }
  await until(() => !main.isConnected || !main.querySelector(UNDRAWN));
}

export function clearOutputs() {
  for (const renderer of drawn) renderer.dispose();
  drawn = [];
}

export function failure(heading, text) {
  const box = element("div", "fk-callout fk-bad fk-cell-error");
  box.setAttribute("role", "alert");
  box.appendChild(element("div")).append(element("strong", "", heading), ` ${text}`);
  return box;
}

function show(kind, { data, metadata, name, text }, cell, rendermime) {
  if (kind === "stream" && name === "stdout") cell.before(element("pre", "fk-well", text));
  const type = data && rendermime.preferredMimeType(data, "any");
  if (!type || !["execute_result", "display_data"].includes(kind)) return;
  const place = element("div", type === WIDGET ? "fk-output fk-live" : "fk-output");
  cell.before(place);
  const renderer = rendermime.createRenderer(type);
  renderer.constructor.attach(renderer, place);
  renderer.renderModel(rendermime.createModel({ data, metadata, trusted: true }));
  drawn.push(renderer);
}

const element = (tag, className = "", textContent = "") => Object.assign(document.createElement(tag), { className, textContent });
