// Added to JupyterLite's notebook editor: runs the notebook as it opens, and links back to its page.
// Leans on the app and the panels of JupyterLite 0.8.
import { until } from "./kernel.js";

const app = await until(() => window.jupyterapp);
const notebook = await until(() => app.shell.currentWidget?.sessionContext && app.shell.currentWidget);
await notebook.context.ready;

const page = new URL(`../../${encodeURIComponent(notebook.context.path.replace(/\.ipynb$/, ""))}.html`, import.meta.url);
const hasPage = (await fetch(page, { method: "HEAD" })).ok; // a student's own notebook has none
if (hasPage) {
  const back = Object.assign(document.createElement("a"), { href: page, textContent: "Back to the page, without code" });
  back.style = "margin: auto 1rem auto auto; white-space: nowrap; color: var(--jp-content-link-color); text-decoration: underline";
  back.onclick = async (event) => {
    event.preventDefault();
    await notebook.context.save();
    location.assign(page);
  };
  document.getElementById("top-panel").append(back);

  await notebook.sessionContext.ready;
  const running = app.commands.execute("notebook:run-all-cells");
  // That jumps to the last cell. The student should be reading the first while Python starts.
  setTimeout(() => {
    notebook.content.activeCellIndex = 0;
    notebook.content.scrollToItem(0);
  });
  await running;
}
document.body.dataset.ready = "";
