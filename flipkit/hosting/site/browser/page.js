// A page of the static site. Python is slow to start in a browser, so a link to another page
// keeps this kernel, and swaps in that page's content. The imports are from kit/jupyter/lite/.
import { clearOutputs, failure, runCells } from "./cells.js";
import { startKernel } from "./kernel.js";
import { setLoading, showCells, showNews } from "./progress.js";
import { onNews } from "./python.js";

const SITE = new URL("../..", import.meta.url).href;
onNews(showNews);
const python = startKernel();
const address = () => location.pathname + location.search;
let shown = address();
let queue = Promise.resolve();
let isFirstPage = true;

function run(main) {
  delete document.body.dataset.ready;
  setLoading(true);
  if (!isFirstPage) showCells(0, 0, false);
  queue = queue.then(async () => {
    try {
      const started = await python;
      if (main.isConnected) await runCells(main, started, (done, total) => showCells(done, total, isFirstPage));
    } catch (error) {
      main.prepend(failure("Python could not start.", `${error.message} Check the connection, and reload.`));
    }
    if (!main.isConnected) return;
    setLoading(false);
    isFirstPage = false;
    document.body.dataset.ready = "";
  });
}

async function turnPage() {
  const wanted = (shown = address());
  const reply = await fetch(wanted).catch(() => null);
  const next = new DOMParser().parseFromString(reply?.ok ? await reply.text() : "", "text/html");
  if (wanted !== shown) return;
  // A page of another build names other scripts, and needs the Python that goes with them.
  const isOurs = [...next.scripts].some((script) => import.meta.url === SITE + script.getAttribute("src"));
  if (!isOurs) return location.reload();
  document.activeElement?.blur();
  clearOutputs();
  document.title = next.title;
  document.body.className = next.body.className;
  for (const part of ["body > header", "body > main"]) document.querySelector(part).replaceWith(next.querySelector(part));
  flipkitPage.carrySeed();
  dispatchEvent(new Event("fk:page"));
  const main = document.querySelector("body > main");
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
  run(main);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest?.("a[href]:not([download])");
  if (!link?.href.startsWith?.(SITE) || !/^[^/]+\.(html|ipynb)([?#]|$)/.test(link.href.slice(SITE.length))) return;
  link.pathname = link.pathname.replace(/\.ipynb$/, ".html"); // a widget's Markdown may link to a notebook
  const isElsewhere = link.target || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  const isOnThisPage = link.hash && link.pathname + link.search === address();
  if (event.defaultPrevented || isElsewhere || isOnThisPage) return;
  event.preventDefault();
  delete document.body.dataset.ready;
  history.pushState(null, "", link.href);
  turnPage();
});
addEventListener("popstate", () => address() !== shown && turnPage());

run(document.querySelector("body > main"));
