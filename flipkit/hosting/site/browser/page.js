// A page of the static site. Python is slow to start in a browser, so a link to another page
// keeps this kernel, and swaps in that page's content. The imports are from kit/jupyter/lite/.
import { clearOutputs, failure, runCells } from "./cells.js";
import { startKernel } from "./kernel.js";

const SITE = new URL("..", import.meta.url).href;
const SLOW = 30_000;
const loading = document.querySelector(".fk-loading");
const python = startKernel();
const address = () => location.pathname + location.search;
let shown = address();
let queue = Promise.resolve();

function run(main) {
  delete document.body.dataset.ready;
  loading.hidden = false;
  const slow = setTimeout(() => say("Still working. A first visit can take a minute or two. If nothing comes, reload."), SLOW);
  queue = queue.then(async () => {
    try {
      const started = await python;
      if (main.isConnected) await runCells(main, started);
    } catch (error) {
      main.prepend(failure("Python could not start.", `${error.message} Check the connection, and reload.`));
    }
    clearTimeout(slow);
    if (!main.isConnected) return;
    loading.hidden = true;
    say("Setting the table…");
    document.body.dataset.ready = "";
  });
}

function say(text) {
  loading.lastChild.textContent = text;
}

async function turnPage() {
  const wanted = (shown = address());
  const reply = await fetch(wanted).catch(() => null);
  const next = new DOMParser().parseFromString(reply?.ok ? await reply.text() : "", "text/html");
  if (wanted !== shown) return;
  if (!next.querySelector("body[data-voila] > main")) return location.reload();
  document.activeElement?.blur();
  clearOutputs();
  document.title = next.title;
  document.body.className = next.body.className;
  for (const part of ["body > header", "body > main"]) document.querySelector(part).replaceWith(next.querySelector(part));
  flipkitPage.carrySeed();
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
