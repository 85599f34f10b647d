// Keeps a card's saved form out of sight, and sends Python a picture of its interactive for it.
import { hideStill, replaceStill } from "../../kit/jupyter/outputs.js";

const PAUSE = 600; // with no change, before a picture is taken
const AT_REST =
  "*, *::before, *::after { animation: none !important; transition: none !important }";
const MARGIN = 8;

/** @param {any} ui */
export function keepStill(ui) {
  if (!ui.get("_has_still")) return;
  hideStill(ui.get("_sources").self, ui.signal);
  ui.on("still", (/** @type {any} */ output) => replaceStill(ui.model, output));
  if (ui.get("view").kind !== "explore") return;

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let last = "";
  function soon() {
    clearTimeout(timer);
    timer = setTimeout(() => send().catch(console.warn), PAUSE);
  }
  async function send() {
    const [shown, of] = [ui.el.querySelector(".fk-child"), ui.get("view").child];
    if (ui.signal.aborted || !shown?.offsetHeight) return;
    const svg = drawn(shown);
    if (of + svg === last) return;
    last = of + svg;
    // biome-ignore lint/performance/useDomNodeTextContent: only what is on show should be saved
    const words = shown.innerText;
    // Some browsers refuse to read such a picture back. The words are then all that is saved.
    const png = await asPng(svg).catch(() => "");
    if (of + svg === last) ui.model.send({ picture: { of, png, words } });
  }
  const changes = new MutationObserver(soon);
  const sizes = new ResizeObserver(soon); // a cell that is out of sight may have no size yet
  changes.observe(ui.el, { subtree: true, childList: true, attributes: true, characterData: true });
  sizes.observe(ui.el);
  ui.signal.addEventListener("abort", () => {
    changes.disconnect();
    sizes.disconnect();
  });
}

/**
 * A copy of an element as an SVG image, in the light theme. An image runs and fetches nothing.
 * @param {HTMLElement} element
 */
function drawn(element) {
  const copy = /** @type {HTMLElement} */ (element.cloneNode(true));
  const inputs = element.querySelectorAll("input");
  copy.querySelectorAll("input").forEach((input, index) => {
    input.setAttribute("value", inputs[index].value);
    input.toggleAttribute("checked", inputs[index].checked);
  });
  const page = document.createElement("div");
  page.className = "fk";
  page.style.cssText = `padding: ${MARGIN}px; background: white; min-height: 100%; box-sizing: border-box`;
  const textContent = styles(Boolean(element.querySelector(".fk"))) + AT_REST;
  page.append(Object.assign(document.createElement("style"), { textContent }), copy);
  const [width, height] = [element.offsetWidth + 2 * MARGIN, element.offsetHeight + 2 * MARGIN];
  const html = new XMLSerializer().serializeToString(page);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><foreignObject width="100%" height="100%">${html}</foreignObject></svg>`;
}

/** @param {boolean} onlyOurs A stock widget needs JupyterLab's too, which are far longer. */
function styles(onlyOurs) {
  const sheets = document.head.querySelectorAll(onlyOurs ? "style.fk-style" : "style");
  return [...sheets].map((sheet) => sheet.textContent).join("\n");
}

/** @param {string} svg */
async function asPng(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const { width, height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.toDataURL("image/png");
}
