// Whose work this is, with Save and Open. On the dashboard it is in the header, and in a notebook
// it is at the top of the first widget.
import "./bar.css";
import { announce, download } from "../browser.js";
import { button, callout } from "../controls.js";
import { h, patch } from "../dom.js";
import { upload } from "../upload.js";
import { clashes, keepShown, swapVersions } from "./clashes.js";
import { saveFile } from "./file.js";
import { Follower } from "./follower.js";
import { Keeper } from "./keeper.js";
import { entriesFrom } from "./older.js";
import { arrivalDialog, CHOSE_TO_START, peopleDialog } from "./people.js";

/** @import {Entries} from "./entries.js" */
/** @import {Store} from "./store.js" */
/** @typedef {(message: object, buffers?: ArrayBuffer[]) => Promise<any>} Request */
/** @typedef {{student: string, name?: string, entries: Entries, isHandIn?: boolean}} Arrival */

export class Bar {
  /** @type {Map<Ui, Request>} Any of these widgets can reach the kernel. */
  requests = new Map();
  /** @type {"" | "people" | "arrival" | "clear"} */
  dialog = "";
  /** @type {Arrival | null} Work that was opened, and may be somebody else's. */
  arrival = null;
  problem = "";
  news = "";
  isLeaving = false;
  isQueued = false;

  /**
   * @param {Store} store
   * @param {string} home "binder", "hub", "lan", "site" or "plain".
   * @param {boolean} isApp Whether this is the dashboard, and not a notebook.
   */
  constructor(store, home, isApp) {
    this.store = store;
    this.home = home;
    this.isApp = isApp;
    this.hasFolder = home === "hub" || (home === "plain" && !isApp);
    /** @type {(request: string, args: object) => Promise<any>} */
    this.ask = async (request, args) => {
      const [send] = this.requests.values();
      return send?.({ action: "fk:work", args: { request, ...args } });
    };
    this.keeper =
      this.hasFolder || home === "lan" ? new Keeper(store, this.ask, home === "lan") : null;
    this.follower = ["binder", "site"].includes(home) ? null : new Follower(this);
    this.controls = Object.assign(document.createElement("div"), { className: "fk-work-place" });
    this.notices = Object.assign(document.createElement("div"), { className: "fk-work-notices" });
    store.listeners.add(() => this.redraw());
    this.watchTheDoor();
  }

  /**
   * @param {Ui} ui
   * @param {Request} request
   */
  add(ui, request) {
    const isFirst = !this.requests.size;
    this.requests.set(ui, request);
    ui.signal.addEventListener("abort", () => {
      this.requests.delete(ui);
      this.redrawHosts();
    });
    const header = this.isApp && document.querySelector("body > .fk-header");
    if (header && !header.contains(this.controls)) {
      for (const old of document.querySelectorAll(".fk-work-place, .fk-work-notices")) old.remove();
      header.append(this.controls);
      header.after(this.notices);
    }
    this.redraw();
    this.redrawHosts();
    this.follower?.listenTo(ui);
    if (isFirst) setTimeout(() => this.fetchCopy());
  }

  /**
   * What a widget shows of the bar.
   * @param {Ui} ui
   */
  within(ui) {
    if (this.isApp || this.host() !== ui) return null;
    return h("div.fk-work-top", this.controls, this.notices);
  }

  host() {
    const isBefore = Node.DOCUMENT_POSITION_PRECEDING;
    const shown = [...this.requests.keys()].filter(({ el }) => el.isConnected);
    return shown.reduce(
      (first, ui) => (first.el.compareDocumentPosition(ui.el) & isBefore ? ui : first),
      shown[0],
    );
  }

  redrawHosts() {
    if (!this.isApp) for (const ui of this.requests.keys()) ui.redraw();
  }

  redraw() {
    if (this.store.isClosed && this.isApp && !this.isLeaving) {
      this.isLeaving = true;
      location.reload(); // for a kernel that knows nothing of the last student
    }
    if (this.store.isClosed && !this.isApp)
      for (const { el } of this.requests.keys()) el.classList.add("fk-work-gone");
    if (this.isQueued) return;
    this.isQueued = true;
    setTimeout(() => {
      this.isQueued = false;
      patch(this.controls, this.drawControls(), () => this.redraw());
      patch(this.notices, this.drawNotices(), () => this.redraw());
    }, 30);
  }

  drawControls() {
    const { store } = this;
    if (store.isClosed) return null;
    const link = { kind: "quiet" };
    const show = () => {
      this.dialog = "people";
    };
    const isKnown = store.hasWork || store.name;
    return h(
      "div.fk-work",
      { role: "group", "aria-label": "Your work" },
      h(
        "span",
        isKnown && h("span.fk-work-name", store.name ? `${store.name}'s work` : "Your work"),
        isKnown
          ? button("Not you?", show, link)
          : (store.others().length > 0 || this.home === "lan") &&
              button("Been here before?", show, link),
      ),
      h(
        "span",
        button("Save my work", () => this.save(), link),
        button("Open my work", () => this.choose(), link),
      ),
      this.dialog === "arrival" ? arrivalDialog(this) : this.dialog && peopleDialog(this),
    );
  }

  drawNotices() {
    const { store } = this;
    if (store.isClosed) {
      const fix = "Choose Kernel ▸ Restart Kernel and Run All Cells, and then reload the page.";
      return !this.isApp && notice("warn", `Somebody else has the keyboard. ${fix}`);
    }
    const save = () => button("Save my work to a file", () => this.save(), { kind: "primary" });
    /** @param {"problem" | "news"} what */
    const dismiss = (what) =>
      button("Dismiss", () => Object.assign(this, { [what]: "" }), { kind: "quiet" });
    const copyProblem = this.keeper?.about.problem;
    return [
      this.problem && notice("bad", this.problem, dismiss("problem")),
      this.follower?.notice(),
      this.news && notice("good", this.news, dismiss("news")),
      store.atRisk.size > 0 && h("div.fk-unsaved", notice("warn", FULL, save())),
      this.home === "binder" &&
        h(
          "div.fk-binder",
          this.hasUnsavedWork() ? notice("warn", UNSAVED, save()) : notice("info", BINDER),
        ),
      copyProblem &&
        notice("warn", `Your work is in this browser, but has no second copy: ${copyProblem}`),
      clashes(store).map(({ title, names }) =>
        notice(
          "warn",
          `Two tabs or devices changed ${title} in different ways. Both versions are kept.`,
          button("Show the other one", () => swapVersions(store, names)),
          button("Keep only this one", () => keepShown(store, names)),
        ),
      ),
    ].map((each) => each || null);
  }

  /**
   * For a save that Python could not open.
   * @param {string} why
   * @param {unknown} data
   * @param {() => void} dismiss
   */
  setAside(why, data, dismiss) {
    const save = () => download("set-aside.json", JSON.stringify(data), "application/json");
    const words = `${why} It has been set aside, not erased, and this is a fresh start.`;
    const buttons = [button("Download it", save), button("Dismiss", dismiss, { kind: "quiet" })];
    return h("div.fk-aside", notice("warn", words, ...buttons));
  }

  hasUnsavedWork() {
    return this.store.hasWork && !this.store.isInAFile;
  }

  save() {
    saveFile(this.store);
    announce("Your work is in your downloads.");
    this.redraw();
  }

  choose() {
    const accept = ".json,application/json";
    const input = Object.assign(document.createElement("input"), { type: "file", accept });
    input.hidden = true;
    input.onchange = () => this.open(input);
    input.addEventListener("cancel", () => input.remove());
    document.body.appendChild(input).click(); // Safari forgets one that isn't in the page
  }

  /** @param {HTMLInputElement} input */
  async open(input) {
    const [files, [request]] = [[...(input.files ?? [])], this.requests.values()];
    input.remove();
    if (!files.length) return;
    /** @param {string} problem */
    const refuse = (problem) => ({ problem });
    this.take(await upload({ request, problem: refuse }, "fk:work", files, { request: "read" }));
  }

  /** @param {string} code */
  async pickUp(code) {
    this.take(await this.ask("find", { code }));
  }

  /** @param {any} reply */
  take(reply) {
    const silence = "The work can't be opened while the server is away. Try again when it is back.";
    this.news = "";
    this.problem = reply?.student ? "" : (reply?.problem ?? silence);
    if (this.problem) return this.redraw();
    const entries = reply.entries ?? entriesFrom(reply.saves, reply.name);
    this.arrival = { ...reply, entries, isHandIn: !reply.entries };
    const { store } = this;
    const isTheirs = store.hasWork && reply.student !== store.student;
    const isSameName = Boolean(store.name) && store.name === reply.name && !reply.entries;
    if (isTheirs && !isSameName) this.dialog = "arrival";
    else this.addArrival();
    this.redraw();
  }

  /** Each hand-in from the first release has an id of its own, so one can't change who this is. */
  addArrival() {
    const { store, arrival } = this;
    if (!arrival) return;
    const student = arrival.isHandIn && store.hasWork ? store.student : arrival.student;
    if (this.hasFolder && student !== store.student) this.ask("forget", { student: store.student });
    const wasBlank = !store.hasWork;
    store.become(student, arrival.entries);
    store.isInAFile = wasBlank;
    Object.assign(this, { arrival: null, dialog: "", news: "Your work is open. Carry on." });
  }

  async fetchCopy() {
    const { store, keeper } = this;
    if (!keeper) return;
    const isNew = () => !store.hasWork && !store.value(CHOSE_TO_START);
    const found = this.hasFolder && isNew() && (await this.ask("find", {}));
    if (found?.student && isNew()) store.become(found.student, found.entries);
    await keeper.exchangeAll();
  }

  /** Ask before a tab closes with work that nothing else is keeping. */
  watchTheDoor() {
    let followedLinkAt = 0;
    addEventListener("click", ({ target }) => {
      const link = target instanceof Element && target.closest("a");
      if (link && link.origin === location.origin) followedLinkAt = Date.now();
    });
    /** @param {BeforeUnloadEvent} event */
    const warn = (event) => {
      const isKept = this.home !== "binder" && !this.store.atRisk.size;
      const isMovingOn = this.isLeaving || Date.now() - followedLinkAt < 1000;
      if (isKept || isMovingOn || !this.hasUnsavedWork()) return;
      event.preventDefault();
      event.returnValue = "unsaved"; // Chrome before 119 asks only for this
    };
    addEventListener("beforeunload", warn);
    // The dashboard keeps that event from Voila, and passes it on as this one.
    addEventListener("fk:leaving", (event) => warn(/** @type {CustomEvent} */ (event).detail));
    document.addEventListener("visibilitychange", () => this.keeper?.exchangeAll());
  }
}

const FULL = "This browser's storage is full or blocked, so closing this tab will lose your work.";
const UNSAVED = "You have work that isn't in a file yet, and this Binder will forget it.";
const BINDER =
  "This Binder forgets everything when it closes. Before you leave, press Save my work. " +
  "Next time, press Open my work.";

/**
 * @param {string} kind
 * @param {string} words
 * @param {...unknown} buttons
 */
function notice(kind, words, ...buttons) {
  const row = h("div.fk-row.fk-spread", h("span", words), h("span.fk-row", buttons));
  return h("div.fk-work-notice", { role: kind === "info" ? "note" : "alert" }, callout(kind, row));
}
