// Takes the page from one table to another, by a press, by Back, or by itself when its player has a new one.

import { Session } from "./session.js";

/** @import {Connection} from "./connection.js" */
/** @import {Message, Screen} from "./types.js" */

export class Travel {
  session = new Session();
  /** @type {Screen | null} Null until the place that the page is at has answered. */ screen = null;
  /** @type {(() => void) | null} */ #waiting = null;
  #connection;
  #leaving;

  /** @param {Connection} connection @param {(isUnasked: boolean) => void} leaving */
  constructor(connection, leaving) {
    this.#connection = connection;
    this.#leaving = leaving;
    addEventListener("popstate", () => this.#onceSaved(() => this.start())); // so does a link that is pasted in
  }

  start() {
    this.session.restore();
    this.#connect(false);
  }

  /** @param {string} at @param {{isUnasked?: boolean, canGoBack?: boolean, key?: string}} how */
  go(at, { isUnasked = false, canGoBack = true, key } = {}) {
    this.#onceSaved(() => {
      this.session.goTo(at, canGoBack, key);
      this.#connect(isUnasked);
    });
  }

  /** Call it before anything is shown. @param {Message} message */
  receive({ state, signedIn }) {
    this.screen = state ?? this.screen;
    if (!signedIn || this.#waiting) return;
    this.session.signIn(signedIn);
    this.#connection.hello = this.session.hello;
  }

  /** And this afterwards. A hidden page waits, or it would take the seat from the one that they are using.
   * @param {Message} message */
  follow({ go, signedIn }) {
    if (go !== undefined) return this.go(go, { canGoBack: !signedIn });
    if (this.#waiting) return this.#onceSaved(this.#waiting);
    const next = !document.hidden && this.screen?.tables && this.session.newAmong(this.screen.tables);
    if (next && !this.screen?.busy) this.go(next, { isUnasked: true });
  }

  /** Moves that have yet to reach the bot would be lost. @param {() => void} action */
  #onceSaved(action) {
    const mustWait = !this.#connection.hasEnded && this.#connection.awaits("keep", "lay", "undo", "end", "draw");
    this.#waiting = mustWait ? action : null;
    if (!mustWait) action();
  }

  /** @param {boolean} isUnasked */
  #connect(isUnasked) {
    this.screen = null;
    this.#leaving(isUnasked);
    this.#connection.start(this.session.hello, isUnasked);
  }
}
