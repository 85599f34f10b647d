// Shows the next page in place of this one, with the same kernel and the same scripts. Whenever
// that can't be done, the browser loads the page in the usual way. The kernel's half is turning.py.
// Leans on Voila 0.5, and on the kernel connection and the renderers of JupyterLab 4.

/**
 * @typedef {{title: string, width: string, cells: (string | null)[]}} Frame A code cell is null.
 * @typedef {{state: string, line: {breaks: number, state: string}}} Session
 */

const NOTE = "application/vnd.flipkit.turn+json";
const WIDGET = "application/vnd.jupyter.widget-view+json";
const PATIENCE = 15_000; // for the server, and for a kernel that is busy with the last page

/** What head.html and page.js offer. */
const page = () => /** @type {any} */ (window).flipkitPage;
const address = () => location.pathname + location.search;
/** @param {{pathname: string}} url */
const folderOf = ({ pathname }) => pathname.replace(/[^/]*$/, "");

/** @param {URL} url */
export const isAPage = (url) =>
  url.origin === location.origin &&
  folderOf(url) === folderOf(location) &&
  url.pathname.endsWith(".ipynb");

export class Turner {
  shown = address();
  /** The address of the page that is on its way, if any. */
  wanted = "";
  /** @type {{dispose(): void}[]} */
  drawn = [];

  /**
   * @param {Session} session
   * @param {any} model Any widget's.
   */
  constructor(session, model) {
    this.session = session;
    this.manager = model.widget_manager;
    this.lineId = model.get("_line_id");
    // A view may have tidied the address, and a link within the page is about to change its end.
    addEventListener("click", () => Object.assign(this, { shown: address() }), { capture: true });
  }

  isReady() {
    return !this.wanted && !isLoading && this.session.line.state === "open" && !page().warning;
  }

  /** After Back or Forward. */
  follow() {
    if (address() === this.shown) return;
    if (this.isReady()) this.turn(new URL(location.href), () => {});
    else load(location.href);
  }

  /**
   * The address changes only once the old views have gone, since they take it to be theirs.
   * @param {URL} url
   */
  open(url) {
    const left = { ...history.state, scroll: scrollY };
    this.turn(url, () => {
      if (url.href === location.href) return history.replaceState(null, "");
      history.replaceState(left, "");
      history.pushState(null, "", url);
    });
  }

  /**
   * @param {URL} url
   * @param {() => void} arrive Gives the page its address.
   */
  async turn(url, arrive) {
    const { line } = this.session;
    const { breaks } = line;
    this.wanted = url.href;
    this.shown = address();
    page().wait();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();

    // Whatever was sent during a break is lost, and only a load can make up for it.
    const watch = setInterval(() => {
      if (line.breaks === breaks || line.state !== "open") return;
      clearInterval(watch);
      load(url.href);
    }, 100);
    const isShown = await this.replace(url, arrive).catch(() => false);
    if (line.breaks !== breaks) return;
    clearInterval(watch);
    if (!isShown) return isLoading || load(url.href);
    this.wanted = "";
    page().settle(() => {
      if (history.state?.scroll) scrollTo(0, history.state.scroll);
      else if (location.hash) document.getElementById(location.hash.slice(1))?.scrollIntoView();
    });
  }

  /**
   * @param {URL} url
   * @param {() => void} arrive
   */
  async replace(url, arrive) {
    const main = /** @type {HTMLElement} */ (document.querySelector("body > main"));
    main.inert = true;
    const late = new Promise((_, reject) => setTimeout(reject, PATIENCE));
    // The old views stay until the kernel has closed them, so that their last save is heard.
    const both = Promise.all([fetchFrame(url), this.tell({})]);
    const [frame] = await /** @type {typeof both} */ (Promise.race([both, late]));
    for (const renderer of this.drawn.splice(0)) renderer.dispose();
    await new Promise((resume) => setTimeout(resume)); // views are removed a moment after models
    if (isLoading) return false;
    arrive();
    this.shown = address();
    const places = layOut(frame, main);
    dispatchEvent(new Event("fk:page"));

    let [place, isDone] = [places[0], false];
    const name = decodeURIComponent(location.pathname.slice(folderOf(location).length));
    const wanted = { page: name, query: location.search.slice(1), cells: places.length };
    await this.tell(wanted, ({ header, content }) => {
      const note = content.data?.[NOTE];
      if (!note) return place && this.show(header.msg_type, content, place);
      place = places[note.cell] ?? place;
      isDone = Boolean(note.is_done);
      if (note.error) stopAt(place, note.error);
    });
    return isDone;
  }

  /**
   * Resolves once the kernel has dealt with it.
   * @param {object} turn
   * @param {(message: any) => void} [hear]
   */
  tell(turn, hear = () => {}) {
    const { kernel } = this.manager;
    const header = {
      msg_id: Math.random().toString(36).slice(2),
      msg_type: "comm_msg",
      session: kernel.clientId,
      username: "",
      date: new Date().toISOString(),
      version: "5.3",
    };
    const content = { comm_id: this.lineId, data: { method: "custom", content: { turn } } };
    const message = { channel: "shell", header, parent_header: {}, metadata: {}, content };
    return Object.assign(kernel.sendShellMessage(message, false), { onIOPub: hear }).done;
  }

  /**
   * @param {string} kind
   * @param {any} output
   * @param {Comment} place
   */
  show(kind, { data, metadata, name, text }, place) {
    if (kind === "stream" && name === "stdout") {
      // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours start so
      place.before(element("pre", "fk-well", text.replace(/\x1b\[[\d;]*m/g, "")));
    }
    if (kind !== "execute_result" && kind !== "display_data") return;
    const { rendermime } = this.manager;
    const type = rendermime.preferredMimeType(data, "any");
    if (!type) return;
    const holder = element("div", type === WIDGET ? "fk-output fk-live" : "fk-output");
    place.before(holder);
    const renderer = rendermime.createRenderer(type);
    renderer.addClass("jp-OutputArea-output");
    renderer.constructor.attach(renderer, holder);
    renderer.renderModel(rendermime.createModel({ data, metadata, trusted: true }));
    this.drawn.push(renderer);
  }
}

let isLoading = false;

/**
 * Goes to a page in the usual way. It is only a move within flipkit, so nobody need be warned.
 * @param {string} href
 */
export function load(href) {
  isLoading = true;
  const hush = (/** @type {Event} */ event) => event.stopImmediatePropagation();
  addEventListener("beforeunload", hush, { capture: true, once: true });
  if (href === location.href) location.reload();
  else location.assign(href);
}

/**
 * @param {URL} url
 * @returns {Promise<Frame>}
 */
async function fetchFrame(url) {
  const xsrf = document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";
  const headers = { "X-Flipkit-Frame": "1", "X-XSRFToken": xsrf };
  const reply = await fetch(url, { headers, cache: "no-store" });
  const frame = await reply.json();
  if (!frame.cells) throw new Error("This page needs a load of its own.");
  return frame;
}

/**
 * Puts in the prose, and gives a mark for each code cell, before which its output goes.
 * @param {Frame} frame
 * @param {HTMLElement} main
 */
function layOut({ title, width, cells }, main) {
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const fault of document.querySelectorAll(".fk-banner > .fk-fault")) fault.remove();
  document.title = title;
  document.body.className = `fk fk-page fk-${width}`;
  for (const link of document.querySelectorAll("body > .fk-header a")) {
    if (!(link instanceof HTMLAnchorElement) || link.closest(".fk-work-place")) continue;
    link.search = "";
    const isHere = link.pathname === location.pathname && link.closest("nav");
    if (isHere) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  page().carrySeed();
  const parts = cells.map((innerHTML) =>
    innerHTML === null
      ? new Comment()
      : Object.assign(element("div", "fk-prose jp-MarkdownOutput"), { innerHTML }),
  );
  const next = Object.assign(element("main"), { id: main.id, tabIndex: -1 });
  next.append(...parts);
  document.head.append(...main.querySelectorAll("#jupyter-config-data")); // it names the kernel
  main.replaceWith(next);
  next.focus({ preventScroll: true });
  scrollTo(0, 0);
  return parts.filter((part) => part instanceof Comment);
}

/**
 * @param {Comment} place
 * @param {string} error
 */
function stopAt(place, error) {
  const box = element("div", "fk-callout fk-bad fk-cell-error");
  box.setAttribute("role", "alert");
  box
    .appendChild(element("div"))
    .append(element("strong", "", "This page stopped here."), ` ${error}`);
  while (place.nextSibling) place.nextSibling.remove();
  place.before(box);
}

/** @param {string} tag */
const element = (tag, className = "", textContent = "") =>
  Object.assign(document.createElement(tag), { className, textContent });
