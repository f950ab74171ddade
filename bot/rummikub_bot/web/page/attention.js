// Tells the bot whether the player is looking, so that Discord need not ping them, and keeps the screen awake.

/** @import {Connection} from "./connection.js" */
/** @import {Message, State} from "./types.js" */

const MS_AWAKE = 10 * 60 * 1000; // after the last turn or touch, so that a slow or forgotten game lets the phone sleep

export class Attention {
  /** @type {State | null} */ #state = null;
  /** @type {Promise<WakeLockSentinel | void> | undefined} */ #lock;
  #touched = 0; // the revision that the bot was last told of
  #timer = 0;
  #connection;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    addEventListener("visibilitychange", () => {
      connection.send({ do: document.hidden ? "hide" : "show" });
      this.#stayAwake();
    });
    for (const kind of ["pointerdown", "pointerup", "keydown"]) addEventListener(kind, () => this.#touch(), true);
  }

  /** @param {Message<State>} message */
  receive({ state, welcome }) {
    if (welcome) this.#touched = 0;
    const isNews = state && state.seen.revision !== this.#state?.seen.revision;
    this.#state = state ?? this.#state;
    if (isNews || welcome) this.#stayAwake();
  }

  /** The page no longer shows a game. */
  end() {
    this.#state = null;
    this.#sleep();
  }

  #touch() {
    const { seen, can = [] } = this.#state ?? {};
    if (seen && seen.revision !== this.#touched && (can.includes("draw") || can.includes("ready"))) {
      this.#touched = seen.revision;
      this.#connection.send({ do: "touch", seen });
    }
    this.#stayAwake();
  }

  #stayAwake() {
    if (document.hidden || !this.#state || this.#state.turn === null || this.#state.paused) return this.#sleep();
    // There is none without HTTPS, and a phone may refuse until it is touched, or when its battery is low.
    this.#lock ??= navigator.wakeLock?.request("screen").catch(() => void (this.#lock = undefined));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#sleep(), MS_AWAKE);
  }

  #sleep() {
    this.#lock?.then((lock) => lock?.release());
    this.#lock = undefined;
  }
}
