// Every widget's entry point. It links the files that sources.py sent into real ES modules.
const shared = (globalThis.flipkitModules ??= { byModel: new Map(), byText: new Map() });

// anywidget needs this, and it came with iPadOS 17.4 and Chrome 116.
AbortSignal.any ??= (signals) => {
  const first = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) first.abort(signal.reason);
    else signal.addEventListener("abort", () => first.abort(signal.reason));
  }
  return first.signal;
};

async function link(host, id) {
  const source = await host.getModel(`anywidget:${id}`);
  const [name, text, imports] = ["name", "text", "imports"].map(source.get);
  let code = text;
  for (const [path, other] of Object.entries(imports)) {
    const url = await urlOf(host, other);
    code = code.replaceAll(`"${path}"`, `"${url}"`).replaceAll(`'${path}'`, `"${url}"`);
  }
  if (name.endsWith(".css")) {
    code = `document.head.appendChild(Object.assign(document.createElement("style"), { className: "fk-style" })).textContent = ${JSON.stringify(text)};`;
  }
  return asModule(name, code);
}

function asModule(name, code) {
  if (!shared.byText.has(code)) {
    const blob = new Blob([code, `\n//# sourceURL=flipkit/${name}`], { type: "text/javascript" });
    shared.byText.set(code, URL.createObjectURL(blob));
  }
  return shared.byText.get(code);
}

function urlOf(host, id) {
  if (!shared.byModel.has(id)) shared.byModel.set(id, link(host, id));
  return shared.byModel.get(id);
}

// The parts are imported by one module, so that they run in order, whichever arrives first.
// A widget's styles must follow the kit's, which they override.
async function load(host, sources) {
  const line = async ([part, id]) => `export * as ${JSON.stringify(part)} from "${await urlOf(host, id)}";`;
  const lines = await Promise.all(Object.entries(sources).map(line));
  return import(asModule("parts.js", lines.join("\n")));
}

export default {
  async render({ model, el, signal, host }) {
    el.classList.add("fk", "fk-widget");
    el.setAttribute("aria-busy", "true");
    const { self, ...sources } = model.get("_sources");
    try {
      const { mount: { mount }, view, ...others } = await load(host, { mount: sources.mount, view: sources.view, ...sources });
      await mount({ model, el, signal, host }, (ui) => view.default(ui, others));
    } catch (error) {
      const textContent = `This part didn't load. Reload the page, and if that doesn't help, try a newer browser. (${error})`;
      el.replaceChildren(Object.assign(document.createElement("p"), { className: "fk-fault fk-callout fk-bad", textContent }));
      el.firstChild.setAttribute("role", "alert");
      el.removeAttribute("aria-busy");
      throw error;
    }
  },
};
