// Once a page can be used, has the service worker copy the rest of the site, a file at a time.

const SITE = new URL("../../", import.meta.url);
/** It rests this many times as long as it works, to leave a school's line to those who wait. */
const REST = 3;
const RETRY = 60_000;
const workers = navigator.serviceWorker;

/** @param {number} time */
const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));

/**
 * @param {{keep?: string}} question
 * @returns {Promise<string[] | null>} the files that the copy lacks, or null if the question failed
 */
async function ask(question) {
  const { active } = await workers.ready;
  const { port1, port2 } = new MessageChannel();
  active?.postMessage({ flipkit: question }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** Whether the copy is now whole. */
async function copy() {
  let owed = 0;
  for (const file of (await ask({})) ?? []) {
    const start = performance.now();
    if (!(await ask({ keep: file }))) return false;
    owed += REST * (performance.now() - start);
    if (owed < 1000) continue; // a hidden tab's timers are no finer than this
    await sleep(owed);
    owed = 0;
  }
  return (await ask({}))?.length === 0;
}

async function keepTheSite() {
  await workers.register(new URL("service-worker.js", SITE));
  // JupyterLite's own worker, from an earlier build, would come between this one and Python.
  const nearer = await workers.getRegistration(new URL("jupyter/", SITE));
  if (nearer?.scope === `${SITE}jupyter/`) await nearer.unregister();

  while (!("ready" in document.body.dataset)) await sleep(250);
  if (Reflect.get(navigator, "connection")?.saveData) return;
  for (let wait = RETRY; !(await navigator.locks.request(SITE.href, copy)); wait *= 2) {
    await sleep(wait);
  }
  document.documentElement.dataset.offline = "";
}

// There are no service workers over plain http, and a browser may refuse one. The site still runs.
if (workers) keepTheSite().catch((error) => console.info("No copy is kept for offline.", error));
