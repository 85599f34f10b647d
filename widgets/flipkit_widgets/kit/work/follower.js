// Follows the teacher of the student's class: a pause, and being sent to a page. It also says which
// page this is, and how long it has lain untouched. Its other half is classroom/following.py.
import "./follower.css";
import { button, callout } from "../controls.js";
import { h, patch } from "../dom.js";
import { goTo } from "../go.js";
import { keyOf } from "./entries.js";

/** @import {Bar} from "./bar.js" */
/** @typedef {{pause?: string | null, sending?: {page: string, at: number} | null}} Orders */

const ASK_EVERY = 15_000;
const CUT_OFF_AFTER = 75_000; // a hidden tab's timers may run only once a minute
const OBEYED = "teacher-sent"; // so that Back, a reload or a second tab isn't sent again

let touchedAt = Date.now();
/** @type {Set<Follower>} A notebook has one for each kernel. */
const followers = new Set();
const screen = Object.assign(document.createElement("div"), { className: "fk" });

for (const type of ["pointerdown", "keydown", "wheel"])
  addEventListener(type, touch, { capture: true, passive: true });
document.addEventListener("visibilitychange", () => document.hidden || everyoneAsks());
setInterval(everyoneAsks, ASK_EVERY);

function touch() {
  const wasIdle = Date.now() - touchedAt > 2 * ASK_EVERY;
  touchedAt = Date.now();
  if (wasIdle) everyoneAsks();
}

function everyoneAsks() {
  for (const follower of followers) follower.askSoon();
  drawPause();
}

export class Follower {
  /** @type {Orders} */
  orders = {};
  heardAt = 0;
  /** Whether this browser also teaches the class, and so must be able to reach its controls. */
  isTeacher = false;
  isDue = false;
  isAsking = false;
  /** @type {Ui | undefined} The widget by which orders come. */
  carrier = undefined;

  /** @param {Bar} bar */
  constructor(bar) {
    this.bar = bar;
    followers.add(this);
    bar.store.listeners.add((names) => names.map(keyOf).includes("student") && this.askSoon());
  }

  /** @param {Ui} ui */
  listenTo(ui) {
    ui.on("fk:orders", (orders) => this.hear(orders));
    ui.signal.addEventListener("abort", () => ui === this.carrier && this.askSoon());
    if (!this.carrier) this.askSoon();
  }

  /** One request at a time, and one more after it if anything has changed meanwhile. */
  async askSoon() {
    this.isDue = true;
    if (this.isAsking) return;
    this.isAsking = true;
    while (this.isDue) {
      await new Promise((resume) => setTimeout(resume, 50));
      this.isDue = false;
      await this.ask().catch(console.warn);
    }
    this.isAsking = false;
  }

  async ask() {
    const { store, requests } = this.bar;
    [this.carrier] = requests.keys();
    const member = store.read("student");
    if (!this.carrier || !member?.joined || store.isClosed) return this.hear({});
    const reply = await this.bar.ask("follow", {
      member,
      carrier: this.carrier.get("_sources").self,
      page: this.page(),
      idle: document.hidden ? null : (Date.now() - touchedAt) / 1000,
    });
    if (!reply?.orders) return;
    this.isTeacher = Boolean(reply.isTeacher);
    this.hear(reply.orders);
  }

  /** @param {Orders} orders */
  hear(orders) {
    const was = this.sentTo();
    Object.assign(this, { orders, heardAt: Date.now() });
    const page = this.sentTo();
    if (page && (this.bar.isApp || page === this.page())) this.obey();
    else if (page !== was) this.bar.redraw();
    drawPause();
  }

  /** The page that the teacher has sent everyone to, until this browser has gone there. */
  sentTo() {
    const { sending } = this.orders;
    const isDue = sending && sending.at !== this.bar.store.value(OBEYED);
    return isDue && !document.hidden && !this.isTeaching() ? sending.page : null;
  }

  obey() {
    const page = this.sentTo();
    this.dismiss();
    if (page && page !== this.page() && this.carrier) goTo(this.carrier.link(page));
  }

  dismiss() {
    this.bar.store.write(OBEYED, this.orders.sending?.at);
  }

  /** Leaving a notebook could lose a student's unsaved cells, so there they are only asked. */
  notice() {
    const page = this.sentTo();
    if (!page || !this.carrier) return null;
    const link = { href: this.carrier.link(page), onclick: () => this.dismiss() };
    const row = h(
      "div.fk-row.fk-spread",
      h("span", "Your teacher wants everyone on another page. Save this notebook first."),
      h("span.fk-row", h("a.fk-button.fk-primary", link, `Open ${page}`)),
    );
    return h("div.fk-work-notice", { role: "alert" }, callout("info", row));
  }

  page() {
    const file = location.pathname.split("/").at(-1) ?? "";
    return decodeURIComponent(file).replace(/\.(ipynb|html)$/, "");
  }

  /** A page that has lost its kernel would never hear that the pause is over. */
  isPaused() {
    const isInTouch = Date.now() - this.heardAt < CUT_OFF_AFTER;
    return typeof this.orders.pause === "string" && isInTouch && !this.isTeaching();
  }

  isTeaching() {
    return this.isTeacher && this.page() === "class";
  }
}

/** The page stays as it is underneath, with whatever was half typed. */
function drawPause() {
  const paused = [...followers].find((each) => each.isPaused());
  if (!paused) {
    const dialog = screen.querySelector("dialog");
    patch(screen, null);
    if (dialog) restoreFocus();
    return screen.remove();
  }
  if (!screen.isConnected) {
    const focused = document.activeElement;
    restoreFocus = () => focused instanceof HTMLElement && focused.focus({ preventScroll: true });
    document.body.append(screen);
  }
  patch(screen, pauseScreen(paused));
}

/** @type {() => unknown} */
let restoreFocus = () => {};

/** @param {Follower} follower */
function pauseScreen(follower) {
  const props = {
    "aria-labelledby": "fk-paused-title",
    tabindex: -1,
    ref: (/** @type {HTMLDialogElement} */ dialog) => dialog.showModal(),
    oncancel: (/** @type {Event} */ event) => event.preventDefault(),
    // A second Escape closes a dialog, whatever the page says.
    onclose: (/** @type {any} */ { target }) => target.isConnected && target.showModal(),
    onkeydown: (/** @type {Event} */ event) => event.stopPropagation(),
  };
  const teach = () => goTo(follower.carrier?.link("class", { show: "teacher" }) ?? "");
  return h(
    "dialog.fk-paused",
    props,
    h("span.fk-coin-mark"),
    h("h1", { id: "fk-paused-title" }, "Eyes up"),
    h("p.fk-paused-words", follower.orders.pause || "Your teacher has paused the class."),
    h("p", "Your work is safe, and will be just as you left it."),
    follower.isTeacher && button("I am the teacher", teach),
  );
}
