// What the widgets of one kernel share: the line to it, and whether it can be reached.

import { showAway } from "./away.js";
import { announce, download } from "./browser.js";
import { keepKernel } from "./go.js";
import { inVoila } from "./host.js";
import { Connection } from "./jupyter/connection.js";
import { kernelOf, lastingModel, unstick } from "./jupyter/model.js";
import { Line } from "./line.js";
import { comeBack, noteLoss } from "./returning.js";

/**
 * @typedef {"running" | "offline" | "stopped"} State
 * @typedef {object} Member One view of a widget.
 * @property {string} id
 * @property {(event: string, data: unknown) => void} hear
 * @property {() => void} redraw
 */

/** @type {Map<string, Promise<Session>>} */
const sessions = new Map();

/**
 * @param {{model: any, signal: AbortSignal}} view What anywidget gives it.
 * @param {Member} member
 */
export async function joinSession({ model, signal }, member) {
  const id = model.get("_line_id");
  const open = async () => new Session(await lastingModel(model, id), model);
  const opening = sessions.get(id) ?? open();
  sessions.set(id, opening);
  const session = await opening;
  if (!signal.aborted) session.members.add(member);
  signal.addEventListener("abort", () => session.members.delete(member));
  return session;
}

class Session {
  /** @type {Set<Member>} */
  members = new Set();
  /** @type {State} */
  state = "running";
  /** Whether the kernel stopped with something of the user's still unanswered. */
  hasLost = false;
  isServerAway = false;

  /**
   * @param {any} wire The model of _line.py's widget.
   * @param {any} model Any other.
   */
  constructor(wire, model) {
    const line = new Line((message, buffers) => this.send(wire, message, buffers), {
      event: (message, buffers) => this.deliver(message, buffers),
      mended: () => this.become("running"),
      lost: (id) => {
        if (line.state !== "closed") return this.deliver({ from: id, event: "fk:lost" }, []);
        this.hasLost = true;
        if (this.state === "stopped") this.show();
      },
    });
    this.line = line;
    keepKernel(this, model);
    wire.on("msg:custom", line.receive.bind(line));

    this.connection = Connection.to(kernelOf(model), {
      isWaiting: () => line.pending.size > 0 || line.state !== "open",
      tick: () => {
        line.tick();
        this.review();
      },
      broke: () => {
        line.break();
        this.review();
      },
      answered() {
        unstick(model);
        line.mend();
      },
      away: () => this.become("offline"),
      gone: (wasAway) => {
        line.close();
        this.become("stopped");
        if (!inVoila()) return;
        comeBack(wasAway, (isServerAway) => {
          this.isServerAway = isServerAway;
          showAway(this);
        });
      },
    });
    wire.on("destroy", () => {
      this.connection?.end();
      for (const { message } of line.pending.values()) line.settle({ id: message.id });
    });
  }

  /** @type {Line["request"]} */
  async request(to, request, buffers) {
    const reply = this.line.request(to, request, buffers);
    this.review();
    return reply.finally(() => this.review());
  }

  review() {
    noteLoss(this.hasLost || Boolean(this.connection?.isInDoubt() && this.line.isHolding()));
  }

  /**
   * @param {any} wire
   * @param {object} message
   * @param {ArrayBuffer[]} buffers
   */
  send(wire, message, buffers) {
    try {
      wire.send(message, undefined, buffers);
    } catch (error) {
      console.warn(error); // the kernel has just gone, and the connection is about to say so
    }
  }

  /**
   * @param {Record<string, any>} message
   * @param {any[]} buffers
   */
  deliver({ from, event, data }, buffers) {
    const views = [...this.members].filter(({ id }) => id === from);
    if (views.length && event === "fk:announce") announce(data);
    if (views.length && event === "fk:download") download(data.name, buffers[0], data.mime);
    for (const view of views) view.hear(event, data);
  }

  /** @param {State} state */
  become(state) {
    if (state === this.state || this.state === "stopped") return;
    Object.assign(this, { state, wasRefused: false });
    this.show();
  }

  show() {
    if (inVoila()) showAway(this);
    for (const member of this.members) member.redraw();
  }
}
