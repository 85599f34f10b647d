// A Voila page's start and end, for which Voila has no hooks. Leans on Voila 0.5 and ipywidgets 8.1.

// Voila calls this while a slow cell runs.
window.voila_heartbeat = () => {};

// Voila stops the kernel on `beforeunload`, which phones never send and which a page that is
// still loading does not hear. `pagehide` comes in both cases.
addEventListener("beforeunload", (event) => {
  event.stopImmediatePropagation();
  dispatchEvent(new CustomEvent("fk:leaving", { detail: event }));
});
addEventListener("pagehide", () => {
  const config = document.getElementById("jupyter-config-data");
  if (!config) return;
  const { baseUrl, kernelId } = JSON.parse(config.textContent);
  const form = new FormData();
  form.append("_xsrf", document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "");
  navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
});
// The Back button may bring back a page whose kernel went with it.
addEventListener("pageshow", (event) => event.persisted && location.reload());

// The widget manager looks for a model for two seconds, and not again after its last nap. On a busy
// machine the models arrive during that nap, and it reports "model not found". So look once more.
// Voila puts its app on the window just before the first look.
Object.defineProperty(window, "jupyterapp", {
  configurable: true,
  set(value) {
    Object.defineProperty(window, "jupyterapp", { value });
    const manager = value.widgetManager;
    if (!manager) return;
    const find = manager.get_model.bind(manager);
    manager.get_model = (id) => find(id).catch((error) => (manager.has_model(id) ? find(id) : Promise.reject(error)));
  },
});

// anywidget reports this on a slow machine, and the widget then recovers (see model.js).
addEventListener("unhandledrejection", (event) => {
  if (event.reason?.message?.includes("Failed to initialize model")) event.preventDefault();
});

{
  const loading = document.querySelector(".fk-loading");
  const waiting = [
    ".fk-output > script", // an output that Voila has not reached
    ".fk-live > :not(.jupyter-widgets, :has(> *))", // a widget that has no view yet
    ".widget-box > [class=lm-Widget]:empty", // the same, inside a box
    ".fk-ours:not(.fk-widget), .fk-widget[aria-busy], .fk-child[aria-busy]",
  ].join();
  const words = loading.lastChild.textContent;
  let slow, check;
  const stop = () => (clearInterval(check), clearTimeout(slow));

  // turning.js calls these two again, for each page that it puts in place of this one.
  flipkitPage.wait = () => {
    stop();
    delete document.body.dataset.ready;
    loading.lastChild.textContent = words;
    if (!loading.isConnected) {
      loading.classList.add("fk-brief");
      document.querySelector("body > main").before(loading);
    }
    slow = setTimeout(() => {
      loading.lastChild.textContent = "Still working. If nothing comes, reload the page.";
    }, 20_000);
  };
  flipkitPage.settle = (then) => {
    check = setInterval(() => {
      if (!window.themeLoaded || document.querySelector(waiting)) return;
      stop();
      if (reloadsForLostWidgets()) return;
      loading.remove();
      if (document.querySelector(".jupyter-widgets-error-widget") && !flipkitPage.warning) flipkitPage.warn("Part of this page didn't load. Reload it, and if that doesn't help, try a newer browser.");
      nameSliders();
      document.body.dataset.ready = "";
      if (then) setTimeout(then);
    }, 15);
  };
  flipkitPage.wait();
  flipkitPage.settle();
}

// On a very busy machine a page can start without its widgets. The work is saved in the browser,
// so reload, though only once.
function reloadsForLostWidgets() {
  const lost = [...document.querySelectorAll(".fk-live > *")].filter((view) => view.textContent === "Error displaying widget: model not found");
  const hasTried = history.state?.lostWidgets;
  if (lost.length || hasTried) history.replaceState({ ...history.state, lostWidgets: !hasTried }, "");
  for (const view of lost) view.textContent = "This part didn't load. Reload the page: your work is saved.";
  if (!lost.length || hasTried) return false;
  location.reload();
  return true;
}

// ipywidgets leaves its sliders' handles without a name for screen readers.
function nameSliders() {
  for (const handle of document.querySelectorAll(".widget-slider .noUi-handle")) {
    handle.ariaLabel = handle.closest(".widget-slider").querySelector("label")?.textContent.trim() || "Slider";
  }
}
