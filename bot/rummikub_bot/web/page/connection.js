// The socket, which mends itself. Requests go one at a time and are sent again until answered.
// That doubles nothing, since each says which moment of the game it is for.

/** @import {Hello, Message, Request} from "./types.js" */

/** @typedef {"online" | "offline" | "failing" | "busy" | "crowded" | typeof ENDINGS[number]} Status */

/** @type {Record<number, Status>} By the code with which the bot closes the socket. */
const WHY_CLOSED = {
  4001: "dead",
  4002: "crowded",
  4005: "setAside",
  4006: "removed",
  4007: "elsewhere",
  4008: "signedOut",
};
/** After these the page does not come back by itself. Each is the id of what it shows instead. */
const ENDINGS = /** @type {const} */ (["dead", "setAside", "removed", "elsewhere", "signedOut"]);
const BAD_MESSAGE = 4004;
const MS_TO_ANSWER = 6000;
const MS_TO_ANSWER_ON_WAKING = 2000;
const MS_BETWEEN_PINGS = 20_000;
const MS_BETWEEN_REQUESTS = 40; // keeps a held key within the bot's limit
const MS_OF_FAILING = 15_000;
const LONGEST_WAIT_MS = 5000;

/**
 * @typedef {object} Listener
 * @property {(message: Message, answered?: Request) => void} onMessage
 * @property {(status: Status) => void} onStatus
 */

export class Connection {
  /** @type {WebSocket | null} */ #socket = null;
  /** @type {Request[]} */ #queue = [];
  /** @type {Request | null} */ #sent = null;
  #welcomed = false;
  #ended = false;
  #failures = 0;
  #lostAt = Infinity;
  #draft = 0;
  #opened = 0; // by which the bot knows the newest of a seat's pages
  #timer = 0;
  #pause = 0;
  /** @type {Hello | undefined} What each new socket says first. */ hello;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    // A phone that has slept can leave a dead socket looking open.
    for (const event of ["visibilitychange", "online", "pageshow"]) addEventListener(event, () => this.#wake());
  }

  /** Drops whatever is waiting. @param {Hello} hello @param {boolean} givesWay To any page that has the seat open. */
  start(hello, givesWay) {
    this.#close();
    [this.hello, this.#queue, this.#ended, this.#failures, this.#opened] = [hello, [], false, 0, Number(givesWay)];
    this.#open();
  }

  get hasEnded() {
    return this.#ended;
  }

  get isOpen() {
    return this.#welcomed;
  }

  /** Whether a request of one of these kinds is still unanswered. @param {string[]} kinds */
  awaits(...kinds) {
    return this.#queue.some((request) => kinds.includes(request.do));
  }

  /** A `keep` that has yet to leave gives way to a later arrangement. Moves never do, since each is a step for Undo.
   * @param {Request} request */
  send(request) {
    if (request.do === "keep" && !this.#welcomed) return;
    const last = this.#queue.at(-1);
    if (last?.do === "keep" && request.arrangement && last !== this.#sent) this.#queue.pop();
    this.#queue.push(request);
    this.#flush();
  }

  /** Drops arrangements that were built on one that has been refused. */
  forgetArrangements() {
    this.#queue = this.#queue.filter(
      (request) => request === this.#sent || !(request.arrangement || request.do === "undo"),
    );
  }

  /** From another page that has this seat open. */
  takeOver() {
    [this.#ended, this.#opened] = [false, 0];
    if (!this.#socket) this.#open();
  }

  #open() {
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    socket.onopen = () =>
      socket.send(JSON.stringify({ ...this.hello, opened: this.#opened, visible: !document.hidden }));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => this.#lost(event.code);
    this.#after(MS_TO_ANSWER, () => this.#lost());
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.later) return this.#sendAgainLater();
    if (message.welcome) [this.#welcomed, this.#opened] = [true, message.welcome.opened];
    this.#lostAt = Infinity;
    if (message.state && "play" in message.state) this.#draft = message.state.play.revision;
    if (message.welcome || message.answer) this.#listener.onStatus("online");
    const answered = message.answer ? this.#queue.shift() : undefined;
    if (answered || message.welcome) {
      this.#sent = null;
      this.#failures = answered || !this.#queue.length ? 0 : this.#failures;
      this.#after(MS_BETWEEN_PINGS, () => this.send({ do: "ping" }));
    }
    this.#listener.onMessage(message, answered);
    this.#flush();
  }

  #flush() {
    if (!this.#welcomed || this.#sent || this.#pause || !this.#queue.length) return;
    this.#sent = this.#queue[0];
    if (this.#sent.do === "undo") this.#sent.draft ??= this.#draft; // known only once the moves before it are answered
    this.#socket?.send(JSON.stringify(this.#sent));
    this.#after(MS_TO_ANSWER, () => this.#lost());
    this.#pause = setTimeout(() => {
      this.#pause = 0;
      this.#flush();
    }, MS_BETWEEN_REQUESTS);
  }

  #sendAgainLater() {
    this.#listener.onStatus("busy");
    this.#failures = Math.max(this.#failures, 2);
    this.#after(this.#nextWait(), () => {
      this.#sent = null;
      this.#flush();
    });
  }

  #wake() {
    if (document.hidden || this.#ended) return;
    if (!this.#socket) return this.#open();
    if (!this.#welcomed) return;
    if (!this.#queue.length) this.send({ do: "ping" });
    this.#after(MS_TO_ANSWER_ON_WAKING, () => this.#lost());
  }

  /** @param {number} [code] */
  #lost(code) {
    if (code === BAD_MESSAGE && this.#sent) this.#queue.shift(); // as an old page's could be, after an upgrade
    this.#close();
    // A late one could overwrite what another page has done meanwhile. The page sends it afresh if need be.
    this.#queue = this.#queue.filter((request) => request.do !== "keep");
    this.#lostAt = navigator.onLine ? Math.min(this.#lostAt, Date.now()) : Infinity;
    const status = WHY_CLOSED[code ?? 0] ?? (Date.now() - this.#lostAt > MS_OF_FAILING ? "failing" : "offline");
    this.#ended = ENDINGS.some((each) => each === status);
    this.#after(this.#nextWait(), () => this.#ended || this.#open());
    this.#listener.onStatus(status);
  }

  #close() {
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = this.#sent = null;
    this.#welcomed = false;
  }

  /** Random, so that every page does not come back at once. */
  #nextWait() {
    return Math.min(LONGEST_WAIT_MS, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
  }

  /** @param {number} ms @param {() => unknown} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
