// The page's half of outputs.py. Leans on JupyterLab 4.

/**
 * Hide a widget's saved form for as long as the widget itself is on show.
 * @param {string} id
 * @param {AbortSignal} signal
 */
export function hideStill(id, signal) {
  const style = document.head.appendChild(document.createElement("style"));
  const still = `.fk-still-${id}`;
  style.textContent = `${still}, .jp-OutputArea-child:has(${still}) { display: none !important }`;
  signal.addEventListener("abort", () => style.remove());
}

/**
 * Once a notebook has been reloaded, JupyterLab drops the kernel's updates to its old outputs.
 * @param {any} model Any widget's in that notebook.
 * @param {{data: object, metadata: {flipkit: string}}} output
 */
export function replaceStill(model, { data, metadata }) {
  for (const { outputs } of model.widget_manager.context?.model.cells ?? []) {
    for (let index = 0; index < (outputs?.length ?? 0); index += 1) {
      if (outputs.get(index).metadata.flipkit !== metadata.flipkit) continue;
      outputs.set(index, { output_type: "display_data", data, metadata });
    }
  }
}
