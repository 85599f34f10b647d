// Starts JupyterLite out of sight, for its Python kernel and its ways of drawing output.
// Leans on the plugins and commands of JupyterLite 0.8, and on anywidget 0.11.
import { downloadEarly, onNews } from "./python.js";

// These would restyle the page, take its keys, run code from its address, or keep files for it.
const UNWANTED = [
  "@jupyterlab/apputils-extension:notification",
  "@jupyterlab/apputils-extension:themes",
  "@jupyterlab/apputils-extension:themes-palette-menu",
  "@jupyterlab/codemirror-extension:commands",
  "@jupyterlab/shortcuts-extension",
  "@jupyterlab/theme-dark-extension",
  "@jupyterlab/theme-dark-high-contrast-extension",
  "@jupyterlab/theme-light-extension",
  "@jupyterlab/tooltip-extension",
  "@jupyterlite/application-extension:service-worker-manager",
  "@jupyterlite/repl-extension:console",
];

// anywidget reports this on a slow machine, and the widget then recovers (see model.js).
addEventListener("unhandledrejection", (event) => {
  if (event.reason?.message?.includes("Failed to initialize model")) event.preventDefault();
});

export async function until(condition) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 30));
  return condition();
}

export function startKernel() {
  return new Promise((resolve, reject) => {
    onNews(({ failure }) => failure && reject(new Error(failure)));
    start().then(resolve, reject);
  });
}

async function start() {
  const root = new URL("../../jupyter/", import.meta.url).pathname;
  const element = document.getElementById("jupyter-config-data");
  const rooted = (key, value) => (key.endsWith("Url") ? value.replace(/^\.\//, () => root) : value);
  const config = JSON.parse(element.textContent, rooted);
  downloadEarly(Object.values(config.litePluginSettings)[0].loadPyodideOptions.start);
  element.textContent = JSON.stringify({
    ...config,
    settingsUrl: `${root}build/schemas`,
    disabledExtensions: [...(config.disabledExtensions ?? []), ...UNWANTED],
  });

  await new Promise((onload, reject) => {
    const onerror = () => reject(new Error("JupyterLite could not be downloaded."));
    document.head.append(Object.assign(document.createElement("script"), { src: `${root}build/repl/bundle.js`, onload, onerror }));
  });
  const app = await until(() => window.jupyterapp);
  await app.restored;
  const panel = await app.commands.execute("console:create", { kernelPreference: { name: "python" }, activate: false });
  await panel.sessionContext.ready;
  await until(() => panel.console.rendermime.getFactory("application/vnd.jupyter.widget-view+json"));
  await panel.sessionContext.session.kernel.info;
  return { kernel: panel.sessionContext.session.kernel, rendermime: panel.console.rendermime };
}
