// Notices when the kernel has gone, which Voila and ipywidgets do not show.
// Leans on the kernel connection of JupyterLab 4, which Voila 0.5 shares.
import { button, callout } from "../controls.js";
import { h, patch } from "../dom.js";
import { inLite, inVoila } from "./host.js";

const CHECK_EVERY = 5000;
const watchers = new WeakMap();

/** Calls `report` with "stopped" (for good), "offline" or "running" as things change. */
export function watchKernel(kernel, report, signal) {
  if (!kernel) return;
  if (!watchers.has(kernel)) watchers.set(kernel, watch(kernel));
  watchers.get(kernel).add(report);
  signal.addEventListener("abort", () => watchers.get(kernel).delete(report));
}

function watch(kernel) {
  const listeners = new Set();
  const report = (state) => {
    for (const listener of listeners) listener(state);
    if (inVoila() && listeners.size) showBanner(state);
    if (state === "stopped") listeners.clear(); // a restarted kernel has none of the old widgets
  };
  const check = async () => {
    if (listeners.size && !document.hidden && !inLite()) report(await askServer(kernel));
  };
  const timer = setInterval(check, CHECK_EVERY);
  kernel.connectionStatusChanged.connect(check);
  kernel.statusChanged.connect((_, status) => {
    if (["dead", "restarting", "autorestarting"].includes(status)) report("stopped");
  });
  kernel.disposed.connect(() => {
    clearInterval(timer);
    report("stopped");
  });
  return listeners;
}

// A kernel that the server shut down for being idle sends no word of it.
async function askServer({ id, serverSettings: { baseUrl, token } }) {
  try {
    // JupyterHub takes a cookie's word only with the XSRF token, even for a GET.
    const headers = token ? { Authorization: `token ${token}` } : { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" };
    const { ok, status } = await fetch(`${baseUrl}api/kernels/${id}?no_track_activity=1`, { headers });
    return ok ? "running" : status < 500 ? "stopped" : "offline";
  } catch {
    return "offline";
  }
}

export function kernelNotice(state) {
  if (state === "running") return null;
  const cause = state === "stopped" ? "The kernel has stopped." : "The server can't be reached.";
  const fix =
    state === "offline" ? "Check the connection, or start it again and reload."
    : inVoila() ? "Reload to carry on."
    : "Run the cells again to carry on.";
  return h("div.fk-stopped", { role: "alert" },
    callout("warn",
      h("div.fk-row.fk-spread",
        h("span", h("strong", cause), " ", fix),
        inVoila() && button("Reload", () => location.reload(), { kind: "primary" }))));
}

let banner;

function showBanner(state) {
  banner ??= document.body.appendChild(Object.assign(document.createElement("div"), { className: "fk fk-banner" }));
  patch(banner, kernelNotice(state));
}
