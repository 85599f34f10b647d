// Puts a view on the page, and gives it the `ui` through which it reaches Python and the browser.
import "./theme/tokens.css";
import "./theme/layout.css";
import "./theme/controls.css";
import { asideNotice, setAside } from "./aside.js";
import { announce, liveRegion, storage } from "./browser.js";
import { openChannel, recoverFromSlowStart } from "./channel.js";
import { showChild } from "./child.js";
import { button, callout } from "./controls.js";
import { h, patch } from "./dom.js";
import { faultIn, guard, watchPage } from "./faults.js";
import { escapeLabStyles, followTheme, inVoila, pageUrl } from "./host.js";
import { kernelNotice, watchKernel } from "./kernel.js";

followTheme();
if (!inVoila()) escapeLabStyles();
liveRegion();
watchPage();

export async function mount({ model, el, signal }, setUp) {
  const channel = openChannel(model);
  const manager = model.widget_manager;
  const children = new Map();
  let view = () => null;
  let kernel = "running";
  let problem = "";
  let canSave = true;
  let isQueued = false;
  let misfit = null;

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
    link: (page, query) => pageUrl(page, query, manager.context?.path),
    child(id) {
      if (!children.has(id)) children.set(id, showChild(manager, id, signal));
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
      misfit?.why && asideNotice(misfit.why, misfit.stored, () => (misfit.why = "")),
      !inVoila() && kernelNotice(kernel),
      text &&
        h("div.fk-problem", { key: text, role: "alert" },
          callout("bad", h("div.fk-row.fk-spread", h("span", text), button("Dismiss", dismiss, { kind: "quiet" })))),
      !canSave && h("div.fk-unsaved", callout("warn", "This browser won't save your progress, so a reload will lose it.")),
    ].map((notice) => notice || null);
  }

  function save() {
    const [key, stored] = [model.get("_storage_key"), model.get("_stored")];
    if (!key || !stored) return;
    if (misfit) setAside(key, misfit.stored);
    if (stored.data === null) storage.remove(key);
    else canSave = storage.set(key, stored);
  }

  el.dataset.lmSuppressShortcuts = "true"; // or JupyterLab would take Enter and the arrow keys
  watchKernel(manager.kernel, (state) => state !== kernel && ((kernel = state), redraw()), signal);
  await recoverFromSlowStart(model);

  // Not awaited: JupyterLab shows a cell's output before the kernel is free to answer.
  const key = model.get("_storage_key");
  const stored = key ? storage.get(key) : null;
  channel.request({ action: "fk:open", args: { stored, query: ui.query } }).then((reply) => {
    misfit = reply?.misfit && { why: reply.misfit, stored };
    save();
    model.on("change:_stored", save);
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
