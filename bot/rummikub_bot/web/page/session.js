// Who this tab is, and where. The browser keeps its latest key. Each tab keeps its own key and its place in its history,
// so a reload and Back both work, while the bare address opens My games.

/** @import {Hello, SignedIn} from "./types.js" */

const STORED_AS = `key ${location.pathname}`;

export class Session {
  link = "";
  key = "";
  #offer = "";
  #at = "";
  /** @type {Record<string, number> | null} The stage of each of their other tables, when the page last looked. */
  #known = null;

  /** From the address and the history. */
  restore() {
    const { key, offer, at = "", known = null } = history.state ?? {};
    this.link = location.hash.slice(1);
    this.key = key || (stored((storage) => storage.getItem(STORED_AS)) ?? "");
    [this.#offer, this.#at, this.#known] = [this.link && (offer || newKey()), at, known];
    this.#save();
  }

  /** @returns {Hello} */
  get hello() {
    return { secret: this.link, key: this.key, offer: this.#offer, at: this.#at, language: navigator.language };
  }

  /** The link then leaves the address bar, since people share their screens. @param {SignedIn} signedIn */
  signIn({ at, isNew, isForThisTab }) {
    if (isNew) this.key = this.#offer;
    if (isNew && !isForThisTab) stored((storage) => storage.setItem(STORED_AS, this.key));
    [this.link, this.#offer, this.#at] = ["", "", at];
    this.#save();
  }

  signOut() {
    stored((storage) => storage.getItem(STORED_AS) === this.key && storage.removeItem(STORED_AS));
    [this.key, this.#at, this.#known] = ["", "", null];
    this.#save();
  }

  /** @param {string} at @param {boolean} canGoBack */
  goTo(at, canGoBack) {
    if (canGoBack) history.pushState(null, "");
    [this.link, this.#offer, this.#at, this.#known] = ["", "", at, null];
    this.#save();
  }

  /** One that they have joined, or that has been dealt, since the last call. @param {Record<string, number>} tables */
  newAmong(tables) {
    const known = this.#known ?? tables;
    if (JSON.stringify(tables) !== JSON.stringify(this.#known)) {
      this.#known = tables;
      this.#save(); // only then, since Safari limits how often
    }
    return Object.keys(tables).find((id) => tables[id] !== known[id]);
  }

  #save() {
    const state = { ...history.state, key: this.key, offer: this.#offer, at: this.#at, known: this.#known };
    history.replaceState(state, "", location.pathname + location.search + (this.link && `#${this.link}`));
  }
}

function newKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A browser that blocks storage is signed in for this tab only. @template T @param {(storage: Storage) => T} use */
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}
