// Shows another widget, ours or a stock one, inside a view.
// anywidget's `host` draws ours. A stock one needs a view, which leans on ipywidgets 8.1 and Lumino 2.
import { guard } from "../faults.js";

export function showChild(parent, id) {
  const holder = Object.assign(document.createElement("div"), { className: "fk-child" });
  holder.setAttribute("aria-busy", "true");
  guard(holder, () => draw(parent, id, holder)).finally(() => holder.removeAttribute("aria-busy"));
  return holder;
}

async function draw({ model, host, signal }, id, holder) {
  const child = await host.getModel(`anywidget:${id}`);
  // `host` gives up after ten seconds, which a busy machine can take.
  const ours = child.get("_sources") && (await host.getWidget(`anywidget:${id}`).catch(() => null));
  if (!ours) return attach(model.widget_manager, id, holder, signal);
  const el = holder.appendChild(document.createElement("div"));
  const closed = new AbortController();
  child.on("destroy", () => (closed.abort(), el.remove()));
  await ours.render({ el, signal: AbortSignal.any([signal, closed.signal]) });
}

async function attach(manager, id, holder, signal) {
  const view = await manager.create_view(await manager.get_model(id));
  const widget = view.luminoWidget;

  // Lumino refuses to attach or detach a node that is not in the document.
  const dispose = widget.dispose.bind(widget);
  widget.dispose = () => {
    if (widget.isAttached && !widget.node.isConnected) document.body.append(widget.node);
    dispose();
  };
  signal.addEventListener("abort", () => view.remove());
  const isGone = () => signal.aborted || widget.isDisposed;
  while (!holder.isConnected && !isGone()) await new Promise((resume) => setTimeout(resume, 50));
  if (!isGone()) widget.constructor.attach(widget, holder);
}
