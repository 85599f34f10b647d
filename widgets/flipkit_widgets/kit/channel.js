// Messages to and from a widget's Python half (_widget.py).
import { announce, download } from "./browser.js";

const handled = new WeakSet(); // every view of a widget hears each message, but one download is enough

export function openChannel(model) {
  const pending = new Map();
  const listeners = [];

  model.on("msg:custom", (message, buffers) => {
    const { event, data } = message;
    if (event === "fk:reply") {
      pending.get(data.id)?.(data.ok ? data.value : undefined);
      pending.delete(data.id);
    } else if (!handled.has(message)) {
      handled.add(message);
      if (event === "fk:announce") announce(data);
      if (event === "fk:download") download(data.name, buffers[0], data.mime);
    }
    for (const [name, listener] of listeners) if (name === event) listener(data);
  });

  return {
    get busy() {
      return pending.size > 0;
    },
    on: (event, listener) => listeners.push([event, listener]),
    request: (message, buffers = []) =>
      new Promise((resolve) => {
        const id = Math.random().toString(36).slice(2);
        pending.set(id, resolve);
        model.send({ ...message, id }, undefined, buffers);
      }),
  };
}
