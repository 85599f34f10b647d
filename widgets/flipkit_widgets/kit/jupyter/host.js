// The page around the widget: Voila, JupyterLab or JupyterLite. A static site's pages are
// Voila's in all but the kernel, so there both inVoila() and inLite() hold.
// Nothing public tells a widget where it is. Leans on Voila 0.5, JupyterLab 4 and JupyterLite 0.8.

const config = () => document.getElementById("jupyter-config-data");
export const pageConfig = () => JSON.parse(config()?.textContent ?? "{}");
export const inVoila = () => "voila" in document.body.dataset;
export const inLite = () => config()?.hasAttribute("data-jupyter-lite-root") ?? false;

/**
 * The address of the notebook `page` in the same folder as the one at `notebookPath`.
 * It has this page's seed, unless `query` gives another, or an empty one.
 */
export function pageUrl(page, query = {}, notebookPath = "") {
  const file = `${page}.ipynb`;
  const path = notebookPath.replace(/[^/]*$/, file);
  const search = new URLSearchParams({ seed: new URLSearchParams(location.search).get("seed") ?? "", ...query });
  if (!search.get("seed")) search.delete("seed");
  let url;
  if (inVoila()) {
    url = new URL(encodeURIComponent(inLite() ? `${page}.html` : file), location.href);
  } else if (inLite()) {
    url = new URL(location.pathname, location.href);
    search.set("path", path);
  } else {
    const { baseUrl = "/" } = pageConfig();
    url = new URL(`${baseUrl}lab/tree/${path.split("/").map(encodeURIComponent).join("/")}`, location.href);
  }
  url.search = search;
  return url.href;
}

/** Keep the theme light or dark with JupyterLab's, or with the system's where there is none. */
export function followTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const update = () => {
    const light = document.body.dataset.jpThemeLight ?? String(!system.matches);
    document.documentElement.dataset.fkTheme = light === "false" ? "dark" : "light";
  };
  new MutationObserver(update).observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  system.addEventListener("change", update);
  update();
}

/** JupyterLab restyles every button and link, with rules that outrank a class. Excuse ours. */
export function escapeLabStyles() {
  for (const sheet of document.styleSheets) {
    if (sheet.href) continue; // its rules may not be readable, and JupyterLab's are inline
    for (const rule of sheet.cssRules) {
      if (/^\.jp-ThemedContainer [a-z][^.]*$/.test(rule.selectorText?.split(",")[0]) && !rule.selectorText.includes("::")) {
        rule.selectorText = `:is(${rule.selectorText}):where(:not(.fk *))`;
      }
    }
  }
}
