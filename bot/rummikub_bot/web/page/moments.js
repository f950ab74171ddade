// Marks the moments that a player must not miss: their turn, its last seconds, and someone going out.

import { byId, element } from "./tiles.js";
import { SAY, WORDS } from "./words.js";

/** @import {Seat} from "./seat.js" */
/** @import {Sounds} from "./sounds.js" */

export const LAST_SECONDS = 15;
const MS_OF_A_BANNER = 2200;
const SCRAPS = 36;

export class Moments {
  /** @type {string | null} The one that is showing, or null before the first state. */ #moment = null;
  #hurried = "";
  #timer = 0;
  #sounds;

  /** @param {Sounds} sounds */
  constructor(sounds) {
    this.#sounds = sounds;
  }

  /** For another table. @param {boolean} isUnasked If so, a turn that is waiting there is announced. */
  forget(isUnasked) {
    [this.#moment, this.#hurried] = [isUnasked ? "" : null, ""];
    this.#show("", "");
  }

  /** Call it after drawing, and as the clock runs. @param {Seat} seat @param {number | null} secondsLeft */
  follow({ state, passing }, secondsLeft) {
    if (!state || passing) return;
    const cheer = state.result?.cheer;
    const isOnTurn = state.can.includes("draw") && !state.paused;
    const moment = cheer || isOnTurn ? `${state.seen.game} ${state.seen.step}` : "";
    if (moment !== this.#moment && this.#moment !== null) {
      if (cheer) this.#sounds.rummikub();
      else if (isOnTurn) this.#sounds.yourTurn();
      this.#show(cheer || (isOnTurn ? WORDS.yourTurn : ""), cheer ? "cheer" : "");
    }
    this.#moment = moment;
    if (isOnTurn && secondsLeft && secondsLeft <= LAST_SECONDS && this.#hurried !== moment) {
      this.#hurried = moment;
      this.#sounds.hurry();
      this.#show(SAY.hurry(secondsLeft), "hurry");
    }
  }

  /** @param {string} words @param {string} kind */
  #show(words, kind) {
    const scraps = Array.from({ length: kind === "cheer" ? SCRAPS : 0 }, (_, at) => scrap(at));
    byId("banner").replaceChildren(...(words ? [element("p", kind, words), ...scraps] : []));
    clearTimeout(this.#timer);
    if (words) this.#timer = setTimeout(() => this.#show("", ""), MS_OF_A_BANNER);
  }
}

/** @param {number} at */
function scrap(at) {
  const made = element("i", "krbo"[at % 4]);
  made.style.setProperty("--left", `${(100 * at) / SCRAPS}%`);
  made.style.setProperty("--chance", String(Math.random()));
  return made;
}
