// Who this tab is, and where. The browser keeps a key for each person and server that it is signed in for. Each tab keeps
// its own key and its place in its history, so a reload and Back both work, while the bare address opens My games.

/** @import {Hello, SignedIn} from "./types.js" */

const STORED_AS = `keys ${location.pathname}`;
const MOST_KEYS = 8;

export class Session {
  link = "";
  #key = "";
  #offer = "";
  #at = "";
  /** @type {Record<string, number> | null} The stage of each of their other tables, when the page last looked. */
  #known = null;

  /** From the address and the history. */
  restore() {
    const { key = "", offer, at = "", known = null } = history.state ?? {};
    this.link = location.hash.slice(1);
    [this.#key, this.#offer, this.#at, this.#known] = [key, this.link && (offer || newKey()), at, known];
    this.#save();
  }

  /** This tab's first. */
  get keys() {
    const kept = stored((storage) => storage.getItem(STORED_AS)?.split(" ")) ?? [];
    return [...new Set([this.#key, ...kept])].filter(Boolean).slice(0, MOST_KEYS);
  }

  /** @returns {Hello} */
  get hello() {
    return { secret: this.link, keys: this.keys, offer: this.#offer, at: this.#at, language: navigator.language };
  }

  /** The link then leaves the address bar, since people share their screens. @param {SignedIn} signedIn */
  signIn({ at, key, dead }) {
    const living = this.keys.filter((each) => !dead.some((tag) => each.startsWith(tag)));
    this.#use(key);
    store([...new Set([this.#key, ...living])]);
    [this.link, this.#offer, this.#at] = ["", "", at];
    this.#save();
  }

  /** At a table the bot has refused this tab's key, and at My games every key. @param {string[]} tried */
  signOut(tried) {
    const dead = this.#at ? tried.slice(0, 1) : tried;
    store(this.keys.filter((each) => !dead.includes(each)));
    [this.#key, this.#at, this.#known] = ["", "", null];
    this.#save();
  }

  /** @param {string} at @param {boolean} canGoBack @param {string} [key] To go as someone else. */
  goTo(at, canGoBack, key) {
    if (canGoBack) history.pushState(null, "");
    if (key) this.#use(key);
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

  /** @param {string} tag How the key begins. */
  #use(tag) {
    this.#key = [this.#offer, ...this.keys].find((each) => each.startsWith(tag)) ?? this.#key;
  }

  #save() {
    const state = { ...history.state, key: this.#key, offer: this.#offer, at: this.#at, known: this.#known };
    history.replaceState(state, "", location.pathname + location.search + (this.link && `#${this.link}`));
  }
}

function newKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string[]} keys */
function store(keys) {
  stored((storage) => (keys.length ? storage.setItem(STORED_AS, keys.join(" ")) : storage.removeItem(STORED_AS)));
}

/** A browser that blocks storage is signed in for this tab only. @template T @param {(storage: Storage) => T} use */
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}
