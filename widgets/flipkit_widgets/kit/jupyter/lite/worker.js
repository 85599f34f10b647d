// Takes the place of pyodide.mjs in the kernel's worker, and starts Python from the site's packs.
// The page downloads them (python.js), and hears how things are going.
// Leans on jupyterlite-pyodide-kernel 0.8 and Pyodide 314.

/** @typedef {{file: string, size: number}} Pack */
/** @typedef {{start: Record<string, Pack>, later: Record<string, Pack>}} Packs */

const PACKAGES = "/tmp/packages.zip";
const { port1: page, port2 } = new MessageChannel();

/** @param {Packs} options and Pyodide's own, from lite_python.py */
export async function loadPyodide({ start, later, ...options }) {
  try {
    const pyodide = await boot(await unzip(await fromThePage(start)), options);
    page.postMessage({ step: "booted" });
    install(pyodide, later);
    page.postMessage({ step: "unpacked" });
    return pyodide;
  } catch (error) {
    page.postMessage({ failure: /** @type {Error} */ (error).message });
    throw error;
  }
}

/**
 * @param {Packs["start"]} start
 * @returns {Promise<Record<string, ArrayBuffer>>}
 */
function fromThePage(start) {
  return new Promise((resolve, reject) => {
    page.onmessage = ({ data }) => {
      page.onmessage = null;
      if (data.failure) reject(new Error(data.failure));
      else resolve(data.parts);
    };
    postMessage({ flipkit: start }, { transfer: [port2] });
  });
}

/** @param {Record<string, ArrayBuffer>} parts */
async function unzip(parts) {
  for (const [part, bytes] of Object.entries(parts)) {
    const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
    parts[part] = await new Response(stream).arrayBuffer();
  }
  return parts;
}

/**
 * @param {Record<string, ArrayBuffer>} parts
 * @param {object} options
 */
async function boot(parts, options) {
  const [loader, glue] = await Promise.all([parts.loader, parts.glue].map(importBytes));
  // Pyodide can only be told where these two are, so its requests for them are answered here.
  const realFetch = fetch;
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (url) =>
    new Response(String(url).endsWith(".wasm") ? parts.wasm : parts.library, { headers });
  try {
    const ours = { packages: [], createPyodideModule: glue.default };
    const pyodide = await loader.loadPyodide({ ...options, ...ours });
    pyodide.FS.writeFile(PACKAGES, new Uint8Array(parts.packages), { canOwn: true });
    return pyodide;
  } finally {
    globalThis.fetch = realFetch;
    for (const part of Object.keys(parts)) delete parts[part];
  }
}

/** @param {ArrayBuffer} bytes */
async function importBytes(bytes) {
  const url = URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
  return import(url).finally(() => URL.revokeObjectURL(url));
}

/**
 * @param {{runPython: (code: string) => Function}} pyodide
 * @param {Packs["later"]} later
 */
function install(pyodide, later) {
  const run = pyodide.runPython(`
def install(*arguments):
    import importlib, os, site, sys, zipfile

    with zipfile.ZipFile("${PACKAGES}") as files:
        files.extractall(site.getsitepackages()[0])
    os.remove("${PACKAGES}")
    importlib.invalidate_caches()
    sys.meta_path.append(importlib.import_module("_when_needed").WhenNeeded(*arguments))

globals().pop("install")`);
  const fetchPack = (/** @type {string} */ name) => fetchNow(name, later[name]);
  run(Object.keys(later), fetchPack, () => page.postMessage({ imported: true }));
}

/**
 * An `import` can't wait for a promise, so this holds up the worker, though not the page.
 * @param {string} name
 * @param {Pack} pack
 * @returns {ArrayBuffer | undefined}
 */
function fetchNow(name, { file, size }) {
  page.postMessage({ importing: name, size });
  const request = new XMLHttpRequest();
  request.open("GET", new URL(file, import.meta.url), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {} // there is no connection
  if (request.response?.byteLength === size) return request.response;
  page.postMessage({ missing: name });
}
