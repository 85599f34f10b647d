// The page's side of worker.js: downloads Python for it, and passes on its news.
// JupyterLite keeps its worker to itself, so this listens to every worker that is made.
// Leans on JupyterLite 0.8.
import { showImports } from "./sign.js";

/** @typedef {import("./worker.js").Packs["start"]} Start */
/** @typedef {{got?: number, total?: number, step?: string, failure?: string}} News */

const PACKS = new URL("../../jupyter/pyodide/", import.meta.url);
/** @type {((news: News) => void)[]} */
const listeners = [];
/** @type {Promise<Record<string, ArrayBuffer>> | undefined} */
let early;

/** @param {(news: News) => void} listener */
export function onNews(listener) {
  listeners.push(listener);
}

/** @param {News} news */
function tell(news) {
  for (const listener of listeners) listener(news);
}

/**
 * Begins before JupyterLite has loaded, so that the line is never idle.
 * @param {Start} start
 */
export function downloadEarly(start) {
  early = download(start);
  early.catch(({ message }) => tell({ failure: message }));
}

/** @param {Start} start */
async function download(start) {
  const total = Object.values(start).reduce((sum, pack) => sum + pack.size, 0);
  let got = 0;
  /** @param {[string, {file: string}]} entry */
  const one = async ([part, { file }]) => {
    const reply = await fetch(new URL(file, PACKS));
    if (!reply.ok || !reply.body) throw new Error(reply.statusText);
    const counter = new TransformStream({
      transform(chunk, onward) {
        got += chunk.length;
        tell({ got, total });
        onward.enqueue(chunk);
      },
    });
    return [part, await new Response(reply.body.pipeThrough(counter)).arrayBuffer()];
  };
  try {
    return Object.fromEntries(await Promise.all(Object.entries(start).map(one)));
  } catch (cause) {
    throw new Error("Its download did not finish.", { cause });
  }
}

/** @param {MessageEvent} event */
async function answer({ data, ports: [worker] }) {
  if (!data?.flipkit) return;
  const show = showImports();
  worker.onmessage = (event) => {
    show(event.data);
    tell(event.data);
  };
  const coming = early ?? download(data.flipkit);
  early = undefined;
  try {
    const parts = await coming;
    tell({ step: "handed over" });
    worker.postMessage({ parts }, Object.values(parts));
  } catch (error) {
    worker.postMessage({ failure: /** @type {Error} */ (error).message });
  }
}

globalThis.Worker = class extends Worker {
  /** @param {ConstructorParameters<typeof Worker>} details */
  constructor(...details) {
    super(...details);
    this.addEventListener("message", answer);
  }
};
