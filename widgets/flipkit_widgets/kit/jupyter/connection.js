// Follows whether the kernel can really be reached, which Voila and ipywidgets do not show, and
// reconnects without their long waits.
// Leans on the kernel connection of JupyterLab 4, which Voila 0.5 shares.
import { inLite, inVoila, pageConfig } from "./host.js";

/**
 * @typedef {object} Listener
 * @property {() => boolean} isWaiting Whether anything is expected from the kernel.
 * @property {() => void} tick
 * @property {() => void} broke Messages may be lost from now on.
 * @property {() => void} answered The kernel has been heard from since then.
 * @property {() => void} away It is time to tell the user.
 * @property {(wasAway: boolean) => void} gone
 */

// In ticks of a second. A page that is frozen misses its ticks, and so doesn't blame the network.
const PING_AFTER = 2;
const ASK_AFTER = 4;
const AWAY_AFTER = 6;
const PATIENCE = 3; // with a new WebSocket. It doubles, in case the network is only slow.
const MOST_PATIENCE = 48;
const TIMEOUT = 2500;
const ASLEEP = 30_000; // this long between ticks means that the lid was shut

export class Connection {
  /** Ticks since the kernel was last heard from. */
  silence = 0;
  isBroken = false;
  wasAway = false;
  isAsking = false;
  patience = PATIENCE;
  ticksToReconnect = 0;
  tickedAt = Date.now();

  /**
   * A static site's kernel is in the page, and needs no watching.
   * @param {any} kernel
   * @param {Listener} listener
   */
  static to(kernel, listener) {
    return kernel && !inLite() ? new Connection(kernel, listener) : null;
  }

  /**
   * @param {any} kernel
   * @param {Listener} listener
   */
  constructor(kernel, listener) {
    this.kernel = kernel;
    this.listener = listener;
    /** @type {ReturnType<typeof setInterval> | null} */
    this.timer = setInterval(() => this.tick(), 1000);
    /** @type {Record<string, (value: any) => unknown>} */
    const signals = {
      anyMessage: ({ direction }) => direction === "recv" && this.heard(),
      connectionStatusChanged: (status) => status !== "connected" && this.dropped(),
      statusChanged: (status) => /^dead$|restarting$/.test(status) && this.gone(),
      disposed: () => this.gone(),
    };
    for (const [name, hear] of Object.entries(signals))
      kernel[name].connect((/** @type {any} */ ...args) => this.timer && hear(args[1]));
    if (kernel.connectionStatus !== "connected") this.dropped();
  }

  end() {
    clearInterval(this.timer ?? undefined);
    this.timer = null;
  }

  /** Whether a ping has gone unanswered. */
  isInDoubt() {
    return this.isBroken || this.silence > PING_AFTER;
  }

  heard() {
    const { isBroken } = this;
    Object.assign(this, { silence: 0, isBroken: false, wasAway: false, ticksToReconnect: 0 });
    this.patience = PATIENCE;
    if (isBroken) this.listener.answered();
  }

  dropped() {
    if (this.isBroken) return;
    this.break();
    this.silence = ASK_AFTER;
    this.ticksToReconnect = 1; // Jupyter tries once by itself, at once
    this.ask();
  }

  break() {
    if (!this.isBroken) this.listener.broke();
    this.isBroken = true;
  }

  away() {
    this.break();
    this.wasAway = true;
    this.listener.away();
  }

  gone() {
    const wasAsleep = Date.now() - this.tickedAt > ASLEEP;
    this.end();
    this.listener.gone(this.wasAway || wasAsleep);
  }

  tick() {
    this.wasAway ||= Date.now() - this.tickedAt > ASLEEP && !document.hidden;
    this.tickedAt = Date.now();
    if (document.hidden && !this.listener.isWaiting()) return;
    this.silence += 1;
    this.ticksToReconnect -= 1;
    if (this.kernel.status !== "busy" || inVoila()) this.listener.tick();
    if (this.silence >= PING_AFTER && this.silence % PING_AFTER === 0) this.ping();
    if (this.silence >= ASK_AFTER) this.ask();
    if (this.silence >= AWAY_AFTER && this.expectsAnAnswer()) this.away();
  }

  /** A ping makes JupyterLab's busy light flicker, so there the server is mostly asked instead. */
  expectsAnAnswer() {
    const isInUse = this.listener.isWaiting() && this.kernel.status !== "busy";
    return inVoila() || this.isBroken || isInUse;
  }

  /** A kernel answers this even while it is busy, and a server doesn't count it as activity. */
  ping() {
    const { kernel } = this;
    if (!this.expectsAnAnswer() || kernel.connectionStatus !== "connected") return;
    const header = {
      msg_id: Math.random().toString(36).slice(2),
      msg_type: "kernel_info_request",
      session: kernel.clientId,
      username: "",
      date: new Date().toISOString(),
      version: "5.3",
    };
    const message = { channel: "control", header, parent_header: {}, metadata: {}, content: {} };
    kernel.sendControlMessage(message, true).done.catch(() => {});
  }

  async ask() {
    if (this.isAsking) return;
    this.isAsking = true;
    const answer = await askServer(this.kernel);
    this.isAsking = false;
    if (!this.timer) return;
    if (answer === "gone") return this.gone();
    if (this.silence < ASK_AFTER) return; // the kernel has spoken meanwhile
    if (answer === "silent") return this.away();
    if (!this.expectsAnAnswer()) this.silence = 0;
    else if (this.isBroken && this.ticksToReconnect <= 0) this.reconnect();
  }

  reconnect() {
    const isOpen = this.kernel.connectionStatus === "connected";
    this.patience = Math.min(isOpen ? this.patience * 2 : this.patience, MOST_PATIENCE);
    this.ticksToReconnect = this.patience;
    this.kernel.reconnect().catch(() => {});
  }
}

/**
 * A kernel that the server shut down for being idle sends no word of it.
 * @param {any} kernel
 */
async function askServer({ id, serverSettings: { baseUrl, token } }) {
  // JupyterHub takes a cookie's word only with the XSRF token, even for a GET.
  const xsrf = document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";
  const headers = new Headers({ "X-XSRFToken": xsrf });
  if (token) headers.set("Authorization", `token ${token}`);
  const reply = await get(`${baseUrl}api/kernels/${id}?no_track_activity=1`, { headers });
  if (reply?.ok) return "running";
  return reply && [401, 403, 404, 424].includes(reply.status) ? "gone" : "silent";
}

/** Whether a reload would find Voila, and not a hub's error or a network's sign-in page. */
export async function servesPages() {
  const reply = await get(`${pageConfig().fullStaticUrl}/voila-style.js`, { method: "HEAD" });
  return Boolean(reply?.ok && reply.headers.get("Content-Type")?.includes("javascript"));
}

/**
 * @param {string} url
 * @param {RequestInit} options
 */
function get(url, options) {
  const signal = AbortSignal.timeout(TIMEOUT);
  return fetch(url, { ...options, cache: "no-store", signal }).catch(() => null);
}
