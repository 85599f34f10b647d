// Shows another widget, ours or a stock one, inside a view.
import { guard } from "./faults.js";

export function showChild(manager, id, signal) {
  const holder = Object.assign(document.createElement("div"), { className: "fk-child" });
  holder.setAttribute("aria-busy", "true");
  guard(holder, () => attach(manager, id, holder, signal)).finally(() => holder.removeAttribute("aria-busy"));
  return holder;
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
