// Puts a view on the page, and gives it the `ui` through which it reaches Python and the browser.
import "./theme/tokens.css";
import "./theme/layout.css";
import "./theme/controls.css";
import { announce, liveRegion } from "./browser.js";
import { openChannel } from "./channel.js";
import { button, callout } from "./controls.js";
import { h, patch } from "./dom.js";
import { faultIn, guard, watchPage } from "./faults.js";
import { showChild } from "./jupyter/child.js";
import { escapeLabStyles, followTheme, inVoila, pageUrl } from "./jupyter/host.js";
import { kernelNotice, watchKernel } from "./jupyter/kernel.js";
import { keepKeys, kernelOf, notebookOf, recoverFromSlowStart } from "./jupyter/model.js";
import { joinWork } from "./work/desk.js";

followTheme();
if (!inVoila()) escapeLabStyles();
liveRegion();
watchPage();

export async function mount({ model, el, signal, host }, setUp) {
  const channel = openChannel(model);
  const children = new Map();
  let view = () => null;
  let kernel = "running";
  let problem = "";
  let isQueued = false;
  let work;

  const ui = {
    model,
    el,
    signal,
    announce,
    redraw,
    query: Object.fromEntries(new URLSearchParams(location.search)),
    get busy() {
      return channel.busy;
    },
    get: (trait) => model.get(trait),
    set(trait, value) {
      model.set(trait, value);
      model.save_changes();
    },
    act: (action, args = {}) => ui.request({ action, args }),
    async request(message, buffers) {
      if (kernel === "stopped") return undefined;
      ui.problem("");
      const result = await channel.request(message, buffers);
      setTimeout(redraw); // after whoever awaits the result has used it
      return result;
    },
    on(event, listener) {
      const heard = (data) => (guard(el, () => listener(data)), redraw());
      if (event.startsWith("change:")) model.on(event, () => heard(model.get(event.slice(7))));
      else channel.on(event, heard);
    },
    problem(text) {
      problem = text;
      redraw();
    },
    link: (page, query) => pageUrl(page, query, notebookOf(model)),
    child(id) {
      if (!children.has(id)) children.set(id, showChild({ model, host, signal }, id));
      return children.get(id);
    },
  };

  function redraw() {
    if (isQueued) return;
    isQueued = true;
    queueMicrotask(() => {
      isQueued = false;
      if (!signal.aborted) guard(el, () => keepingFocus(el, () => patch(el, [...notices(), view()], redraw, channel.busy)));
    });
  }

  function notices() {
    const text = problem || model.get("_problem");
    const dismiss = () => (ui.problem(""), ui.set("_problem", ""));
    return [
      faultIn(el),
      work?.notices(),
      !inVoila() && kernelNotice(kernel),
      text &&
        h("div.fk-problem", { key: text, role: "alert" },
          callout("bad", h("div.fk-row.fk-spread", h("span", text), button("Dismiss", dismiss, { kind: "quiet" })))),
    ].map((notice) => notice || null);
  }

  keepKeys(el);
  watchKernel(kernelOf(model), (state) => state !== kernel && ((kernel = state), redraw()), signal);
  await recoverFromSlowStart(model);

  // Not awaited: JupyterLab shows a cell's output before the kernel is free to answer.
  work = joinWork(ui, (message, buffers) => (kernel === "stopped" ? Promise.resolve() : channel.request(message, buffers)));
  channel.request({ action: "fk:open", args: { ...work.opening, query: ui.query } }).then((reply) => {
    work.opened(reply);
    model.on("change", redraw);
    view = guard(el, () => setUp(ui)) ?? view;
    redraw();
    el.removeAttribute("aria-busy");
  });
}

/** Keyboard users must not be thrown to the top of the page when their button goes away. */
function keepingFocus(root, change) {
  const focused = root.contains(document.activeElement) ? document.activeElement : null;
  change();
  if (!focused || (document.activeElement === focused && !focused.disabled)) return;
  if (root.contains(document.activeElement) && document.activeElement !== focused) return;
  root.tabIndex = -1;
  const isUsable = focused.isConnected && !focused.disabled;
  const target = isUsable ? focused : (root.querySelector("[data-autofocus]:not(:disabled)") ?? root);
  target.focus({ preventScroll: true });
}
