// The bar that is shown until a page can be used. It moves only when something has happened.

/** How full the bar is once each step is done. The download and the cells fill theirs bit by bit. */
const FULL = { downloaded: 0.55, "handed over": 0.6, booted: 0.7, unpacked: 0.75, started: 0.85 };
const NEXT = {
  downloaded: "Loading the page’s scripts",
  "handed over": "Starting Python",
  booted: "Unpacking flipkit",
  unpacked: "Getting Python ready",
  started: "Setting the table",
};
const PATIENCE = 45_000;

const box = /** @type {HTMLElement} */ (document.querySelector(".fk-starting"));
const bar = /** @type {HTMLProgressElement} */ (box.querySelector("progress"));
const [words, figure, advice] = ["strong", "span", "small"].map(
  (tag) => /** @type {HTMLElement} */ (box.querySelector(tag)),
);
let stuck = 0;

/**
 * @param {number} value from 0 to 1
 * @param {string} text
 */
function show(value, text, count = "") {
  bar.value = value;
  if (words.textContent !== `${text}…`) words.textContent = `${text}…`; // it is read aloud
  figure.textContent = count;
  advice.hidden = true;
  clearTimeout(stuck);
  stuck = setTimeout(() => advice.removeAttribute("hidden"), PATIENCE);
}

/** @param {{got?: number, total?: number, step?: keyof typeof FULL}} news */
export function showNews({ got, total, step }) {
  if (got && total) {
    const count = `${(got / 1e6).toFixed(1)} of ${(total / 1e6).toFixed(1)} MB`;
    if (got < total) show((FULL.downloaded * got) / total, "Loading Python", count);
    else showNews({ step: "downloaded" });
  }
  if (step) show(FULL[step], NEXT[step]);
}

/**
 * @param {number} done
 * @param {number} total
 * @param {boolean} isFirstPage whether the bar has already counted Python's start
 */
export function showCells(done, total, isFirstPage) {
  const from = isFirstPage ? FULL.started : 0;
  const count = total > 1 ? `${done} of ${total} parts` : "";
  // The last stretch is for drawing them.
  show(from + ((1 - from) * done) / (total + 1), NEXT.started, count);
}

/** @param {boolean} isLoading */
export function setLoading(isLoading) {
  box.hidden = !isLoading;
}
