// Keeps a copy of the site in the browser, so that it opens with no network.
//
// offline.json lists a build's files, each with a digest, and files are kept under their digests.
// Each time a page opens, one list is chosen for it: the host's, or if the host can't be reached,
// the last that was copied whole. So a new build is seen at once, and is never mixed with an old one.

/** @typedef {Record<string, string>} Files */
/** @typedef {Event & {waitUntil(work: Promise<unknown>): void}} Lasting */
/** @typedef {Lasting & {request: Request, respondWith(reply: Promise<Response>): void}} Asking */
/**
 * @typedef {object} Scope
 * @property {ServiceWorkerRegistration} registration
 * @property {(url: string) => void} importScripts
 * @property {((type: "fetch", listener: (event: Asking) => void) => void)
 *   & ((type: "message", listener: (event: Lasting & MessageEvent) => void) => void)
 * } addEventListener
 */

const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));
const SITE = scope.registration.scope;
const LIST = `${SITE}offline.json`;
const FORMAT = 1;
/** How long a host has to answer, when there is a whole copy to fall back on. */
const PATIENCE = 2500;
const store = () => caches.open(`flipkit ${FORMAT} ${SITE}`);
/** @type {Promise<Files> | undefined} */
let chosen;

/**
 * @param {"chosen" | "whole"} name
 * @returns {Promise<Files | undefined>}
 */
const recall = async (name) => (await (await store()).match(`${LIST}?${name}`))?.json();

/**
 * @param {"chosen" | "whole"} name
 * @param {Files} files
 */
async function remember(name, files) {
  await (await store()).put(`${LIST}?${name}`, new Response(JSON.stringify(files)));
}

/** @param {string} path */
const address = (path) => SITE + path.split("/").map(encodeURIComponent).join("/");

/**
 * @param {string} path
 * @param {Files} files
 */
const keyOf = (path, files) => `${address(path)}?${files[path]}`;

/** @returns {Promise<Files>} */
async function choose() {
  const whole = await recall("whole");
  const signal = whole && AbortSignal.timeout(PATIENCE);
  const files = (await hostsList(signal).catch(() => whole)) ?? (await recall("chosen")) ?? {};
  await remember("chosen", files).catch(() => {}); // the disk may be full
  return files;
}

/** @param {AbortSignal} [signal] */
async function hostsList(signal) {
  const reply = await fetch(LIST, { cache: "no-cache", signal });
  if (reply.status === 404) {
    // The site has been taken down, and whatever is at its address now must be seen.
    await scope.registration.unregister();
    await caches.delete(`flipkit ${FORMAT} ${SITE}`);
    return {};
  }
  const { format, files } = await reply.json();
  if (!format) throw new Error("Something other than the host answered.");
  return format === FORMAT ? files : {}; // a newer list comes with a newer worker
}

/** A browser stops an idle worker, which then forgets its variables. */
function inUse() {
  chosen ??= recall("chosen").then((files) => files ?? choose());
  return chosen;
}

/** @param {Asking} event */
async function answer(event) {
  const { request } = event;
  if (request.mode === "navigate") chosen = choose();
  const files = await inUse().catch(() => /** @type {Files} */ ({}));
  const name = decodeURIComponent(request.url.slice(SITE.length).replace(/[?#].*/, ""));
  const path = [name, `${name}index.html`, `${name}.html`].find((n) => Object.hasOwn(files, n));
  if (!path) return fetch(request);
  const kept = await (await store()).match(keyOf(path, files));
  if (kept) return kept;
  const reply = await fetch(request, { cache: "no-cache" });
  if (request.method === "GET") event.waitUntil(keep(path, files, reply.clone()).catch(() => {}));
  return reply;
}

/**
 * Refuses what is not this build's file, such as another build's, or a school filter's notice.
 * @param {string} path
 * @param {Files} files
 * @param {Response} reply
 */
async function keep(path, files, reply) {
  const bytes = await reply.arrayBuffer();
  if ((await digest(bytes)) !== files[path]) throw new Error(`${path} is not as it was built.`);
  const headers = { "Content-Type": reply.headers.get("Content-Type") ?? "" };
  await (await store()).put(keyOf(path, files), new Response(bytes, { headers }));
}

/**
 * As in _offline.py, it leaves out carriage returns.
 * @param {ArrayBuffer} content
 */
async function digest(content) {
  const bytes = new Uint8Array(content.slice(0));
  let length = 0;
  for (let i = 0; i < bytes.length; i++) if (bytes[i] !== 13) bytes[length++] = bytes[i];
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes.subarray(0, length)));
  return Array.from(sum.subarray(0, 6), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * The files that are still to be copied. When there are none, older builds' files are dropped.
 * @param {Files} files
 */
async function lacking(files) {
  const cache = await store();
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const paths = Object.keys(files);
  if (!paths.length) throw new Error("There is no list of files.");
  const missing = paths.filter((path) => !kept.delete(keyOf(path, files)));
  if (missing.length) return missing;
  await remember("whole", files);
  for (const key of kept) if (!key.startsWith(LIST)) await cache.delete(key);
  return [];
}

/** @param {{keep?: string}} question from offline.js */
async function serve({ keep: path }) {
  const files = await inUse();
  if (!path) return lacking(files);
  if (await (await store()).match(keyOf(path, files))) return [];
  /** @param {RequestCache} cache */
  const copy = async (cache) =>
    keep(path, files, await fetch(address(path), { cache, priority: "low" }));
  // What the first visit downloaded is in the browser's own cache, though maybe from an old build.
  await copy("force-cache").catch(() => copy("reload"));
  return [];
}

scope.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (url.startsWith(SITE) && ["GET", "HEAD"].includes(method)) event.respondWith(answer(event));
});

scope.addEventListener("message", (event) => {
  if (!event.data?.flipkit) return;
  const reply = serve(event.data.flipkit).catch(() => null);
  event.waitUntil(reply.then((files) => event.ports[0].postMessage(files)));
});

// JupyterLite's worker takes the requests that are left, by which a notebook reads its files.
// It also puts this worker in charge of open pages as soon as it is installed.
scope.importScripts("jupyter/service-worker.js");
