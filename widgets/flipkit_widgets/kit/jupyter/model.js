// What anywidget's model and `host` don't offer, reached through the widget manager.
// Leans on anywidget 0.11, ipywidgets 8.1 and JupyterLab 4.
import { pageConfig } from "./host.js";

/** @param {any} model */
export const kernelOf = (model) => model.widget_manager.kernel;

/**
 * Another widget's model. The one that `host` gives drops its listeners when the view goes.
 * @param {any} model
 * @param {string} id
 */
export const lastingModel = (model, id) => model.widget_manager.get_model(id);

/**
 * In JupyterLab, the path of the notebook that shows the widget.
 * @param {any} model
 */
export const notebookOf = (model) => model.widget_manager.context?.path;

/**
 * JupyterLab would take Enter and the arrow keys for itself.
 * @param {HTMLElement} element
 */
export function keepKeys(element) {
  element.dataset.lmSuppressShortcuts = "true";
  // Even so, it cancels Enter in a box, which would then neither submit nor start a new line.
  /** @param {InputEvent} event */
  const keepEnter = (event) => event.inputType === "insertLineBreak" && event.stopPropagation();
  element.addEventListener("beforeinput", keepEnter, { capture: true });
}

/**
 * anywidget gives a model two seconds to load, and after that drops all its messages for good.
 * A busy Chromebook can take longer, so hand the messages straight to ipywidgets if it did.
 * @param {any} model
 */
export async function recoverFromSlowStart(model) {
  const real = await model.widget_manager.get_model(model.get("_sources").self).catch(() => null);
  if (!real) return; // Python has closed it already
  try {
    await real._handle_comm_msg({ content: { data: { method: "none" } } });
  } catch {
    const ipywidgets = Object.getPrototypeOf(Object.getPrototypeOf(real));
    real.comm.on_msg(ipywidgets._handle_comm_msg.bind(real));
    real.comm.send({ method: "request_state" }, {});
  }
}

/**
 * ipywidgets sends one change at a time, and restores the models one time at a time. If an answer
 * is lost with the connection, it waits for ever.
 * @param {any} model
 */
export function unstick({ widget_manager: manager }) {
  manager._kernelRestoreInProgress = false;
  for (const pending of Object.values(manager._models))
    pending.then(
      (/** @type {any} */ each) => Object.assign(each, { _pending_msgs: 0, _msg_buffer: null }),
      () => {},
    );
}

/**
 * What follows the address of this user's own server. A notebook does nothing until it is run, so
 * the reader is sent to its Voila page wherever there is one.
 * @param {URL} own
 */
export function withinServer(own) {
  const { baseUrl = "/", federated_extensions: extensions = [] } = pageConfig();
  const path = own.pathname.slice(new URL(baseUrl, own).pathname.length);
  const hasVoila = JSON.stringify(extensions).includes("@voila-dashboards/");
  return (hasVoila ? path.replace(/^lab\/tree\//, "voila/render/") : path) + own.search;
}
