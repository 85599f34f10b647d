// Says why Python is keeping the student waiting, while it fetches a package that was imported.
// It has styles of its own, since it is shown in the notebook editor too.
// Leans on the pages of JupyterLite 0.8.

/** @type {Record<string, string>} */
const TITLES = {
  numpy: "NumPy, for the maths",
  hypothesis: "Hypothesis, for testing rules",
  jedi: "Jedi, for hints as you type",
  openpyxl: "openpyxl, for spreadsheets",
};
const STYLE = `position: fixed; inset: 4.5rem 0 auto; z-index: 10000; width: fit-content;
  max-width: 85vw; margin: auto; padding: 0.6rem 1.1rem; border-radius: 1.2rem;
  background: #ffe29a; color: #000; box-shadow: 0 2px 12px #0005;
  font: 600 15px/1.4 var(--fk-display, sans-serif); text-align: center; pointer-events: none`;
const TIME_TO_READ = 10_000;

/** @param {number} bytes */
const megabytes = (bytes) => Math.max(bytes / 1e6, 0.1).toFixed(1);

/** Gives a function to call with each piece of a worker's news. */
export function showImports() {
  const sign = Object.assign(document.createElement("p"), { className: "fk-importing" });
  sign.style.cssText = STYLE;
  sign.setAttribute("role", "status");
  let depth = 0; // one package may import another
  let hasFailed = false;
  let timer = 0;

  /** @param {string} text */
  function say(text) {
    clearTimeout(timer);
    document.body.append(sign);
    sign.textContent = text;
  }

  /** @param {{importing?: string, size?: number, imported?: true, missing?: string}} news */
  return ({ importing, size = 0, imported, missing }) => {
    if (importing && depth++ === 0) {
      hasFailed = false;
      say(`Loading ${TITLES[importing] ?? importing} (${megabytes(size)} MB)…`);
    }
    if (missing) {
      hasFailed = true;
      say(`Part of Python (${missing}) could not be downloaded. Check the connection, and reload.`);
    }
    if (imported && --depth === 0) {
      timer = setTimeout(() => sign.remove(), hasFailed ? TIME_TO_READ : 0);
    }
  };
}
