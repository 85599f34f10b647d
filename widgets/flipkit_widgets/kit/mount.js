// Puts a view on the page, and gives it the `ui` through which it reaches Python and the browser.
import "./theme/tokens.css";
import "./theme/layout.css";
import "./theme/controls.css";
import { awayNotice, LOST, refuseWhileAway } from "./away.js";
import { announce, liveRegion } from "./browser.js";
import { button, callout } from "./controls.js";
import { h, patch } from "./dom.js";
import { faultIn, guard, watchPage } from "./faults.js";
import { showChild } from "./jupyter/child.js";
import { escapeLabStyles, followTheme, inVoila, pageUrl } from "./jupyter/host.js";
import { keepKeys, notebookOf, recoverFromSlowStart } from "./jupyter/model.js";
import { settleBackIn } from "./returning.js";
import { joinSession } from "./session.js";
import { joinWork } from "./work/desk.js";

followTheme();
if (!inVoila()) escapeLabStyles();
liveRegion();
watchPage();
settleBackIn();

export async function mount({ model, el, signal, host }, setUp) {
  const id = model.get("_sources").self;
  const listeners = [["fk:lost", () => ui.problem(LOST)]];
  const unanswered = new Map(); // what `set` was last given for a trait, until Python has it
  const children = new Map();
  let view = () => null;
  let waiting = 0;
  let problem = "";
  let isQueued = false;
  let session;
  let work;

  const ui = {
    model,
    el,
    signal,
    announce,
    redraw,
    query: Object.fromEntries(new URLSearchParams(location.search)),
    get busy() {
      return waiting > 0;
    },
    get: (trait) => (unanswered.has(trait) ? unanswered.get(trait).value : model.get(trait)),
    async set(trait, value) {
      const mine = { value };
      unanswered.set(trait, mine);
      model.set(trait, value);
      await ask({ action: "fk:set", args: { [trait]: value } });
      if (unanswered.get(trait) === mine) unanswered.delete(trait);
      if (JSON.stringify(ui.get(trait)) !== JSON.stringify(value)) redraw();
    },
    act: (action, args = {}) => ui.request({ action, args }),
    async request(message, buffers) {
      ui.problem("");
      waiting += 1;
      const result = await ask(message, buffers).finally(() => (waiting -= 1));
      setTimeout(redraw); // after whoever awaits the result has used it
      return result;
    },
    on(event, listener) {
      const heard = (data) => (guard(el, () => listener(data)), redraw());
      if (event.startsWith("change:")) model.on(event, () => heard(model.get(event.slice(7))));
      else listeners.push([event, heard]);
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

  const ask = (message, buffers) => session.request(id, message, buffers);

  function hear(event, data) {
    for (const [name, listener] of listeners) if (name === event) listener(data);
  }

  function redraw() {
    if (isQueued) return;
    isQueued = true;
    queueMicrotask(() => {
      isQueued = false;
      if (!signal.aborted) guard(el, () => keepingFocus(el, () => patch(el, [...notices(), view()], redraw, ui.busy)));
    });
  }

  function notices() {
    const text = problem || model.get("_problem");
    const dismiss = () => (ui.problem(""), ui.set("_problem", ""));
    return [
      faultIn(el),
      work?.notices(),
      !inVoila() && session && awayNotice(session),
      text &&
        h("div.fk-problem", { key: text, role: "alert" },
          callout("bad", h("div.fk-row.fk-spread", h("span", text), button("Dismiss", dismiss, { kind: "quiet" })))),
    ].map((notice) => notice || null);
  }

  keepKeys(el);
  await recoverFromSlowStart(model);
  session = await joinSession({ model, host, signal }, { id, hear, redraw });
  if (signal.aborted) return; // it has gone already, and would never be heard to go
  if (!inVoila()) refuseWhileAway(el, session, redraw, signal);

  // Not awaited: JupyterLab shows a cell's output before the kernel is free to answer.
  work = joinWork(ui, ask);
  ask({ action: "fk:open", args: { ...work.opening, query: ui.query } }).then((reply) => {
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
