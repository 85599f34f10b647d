// The page's end of the line to a kernel. _line.py says how it gets each message through just once.

/**
 * @typedef {Record<string, any>} Message
 * @typedef {(message: Message, buffers: any[]) => void} Carry
 * @typedef {object} Pending
 * @property {Message} message
 * @property {ArrayBuffer[]} buffers
 * @property {(value: any) => void} resolve
 * @property {number} ticks How long it has waited.
 */

const HELLO_AFTER = 4; // ticks, which come once a second
const OVERDUE = 10;

export class Line {
  page = Math.random().toString(36).slice(2);
  /** @type {"open" | "broken" | "mending" | "closed"} */
  state = "open";
  /** @type {Map<string, Pending>} By id, oldest first. */
  pending = new Map();
  asked = 0;
  heard = 0;
  /** Counts the breaks, so that a welcome from before the last one is not believed. */
  breaks = 0;
  ticksSinceHello = 0;

  /**
   * @param {Carry} send
   * @param {{event: Carry, mended: () => void, lost: (to: string) => void}} listener
   */
  constructor(send, listener) {
    this.send = send;
    this.listener = listener;
  }

  /**
   * Resolves to Python's result, or to undefined if there will never be one.
   * @param {string} to The widget's id.
   * @param {Message} request
   * @param {ArrayBuffer[]} buffers
   * @returns {Promise<any>}
   */
  request(to, request, buffers = []) {
    const copy = JSON.parse(JSON.stringify(request)); // a view may change it before it is resent
    const number = ++this.asked;
    const message = { ...copy, to, number, id: `${this.page}:${number}` };
    return new Promise((resolve) => {
      this.pending.set(message.id, { message, buffers, resolve, ticks: 0 });
      if (this.state === "open") this.post(message, buffers);
      if (this.state === "closed") this.close();
    });
  }

  /** @type {Carry} */
  receive(message, buffers) {
    if (this.state === "mending" && message.welcome === this.hello()) this.resume(message);
    if (this.state !== "open" || !message.event || message.number <= this.heard) return;
    if (message.number > this.heard + 1) return this.mend();
    this.heard = message.number;
    if (message.event === "fk:reply") this.settle(message.data);
    else this.listener.event(message, buffers);
  }

  /** Messages may have been lost. Nothing more is sent or believed until `mend`. */
  break() {
    if (this.state === "closed") return;
    this.state = "broken";
    this.breaks += 1;
  }

  mend() {
    if (this.state === "closed") return;
    if (this.state === "open") this.break();
    // Ahead of the hello, so that Python has acted on them by the time that it answers.
    else if (this.state === "broken")
      for (const { message, buffers } of this.pending.values()) this.post(message, buffers);
    this.state = "mending";
    this.ticksSinceHello = 0;
    this.post({ hello: this.hello() }, []);
  }

  /** The kernel has gone for good. */
  close() {
    this.state = "closed";
    for (const each of this.pending.values()) this.fail(each);
  }

  /** A message can be lost with no break at all, as when Jupyter limits their rate. */
  tick() {
    for (const each of this.pending.values()) each.ticks += 1;
    const [oldest] = this.pending.values();
    if (this.state === "mending" && ++this.ticksSinceHello >= HELLO_AFTER) this.mend();
    else if (this.state === "open" && oldest && oldest.ticks % OVERDUE === 0) this.mend();
  }

  /** Whether something that the user did is unanswered. */
  isHolding() {
    return [...this.pending.values()].some(({ message }) => isTheUsers(message));
  }

  hello() {
    return `${this.page}:${this.breaks}`;
  }

  /** @param {Message} welcome */
  resume({ asked, told, is_whole: isWhole }) {
    this.state = "open";
    this.heard = told;
    for (const each of [...this.pending.values()]) {
      if (each.message.number > asked) this.post(each.message, each.buffers);
      else if (!isWhole) this.fail(each);
    }
    this.listener.mended();
  }

  /** @param {Pending} pending */
  fail({ message }) {
    if (isTheUsers(message)) this.listener.lost(message.to);
    this.settle({ id: message.id });
  }

  /** @param {Message} reply */
  settle({ id, ok, value }) {
    this.pending.get(id)?.resolve(ok ? value : undefined);
    this.pending.delete(id);
  }

  /** @type {Carry} */
  post(message, buffers) {
    // A copy of each, since JupyterLite hands a buffer over to its worker.
    const copies = buffers.map((buffer) => buffer.slice(0));
    this.send({ ...message, page: this.page, heard: this.heard }, copies);
  }
}

/** @param {Message} request */
const isTheUsers = ({ action }) => action === "fk:piece" || !action.startsWith("fk:");
