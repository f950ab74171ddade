// Fingers and mice. A press becomes a drag once it moves, lifts the rest of the row if it is held, and is otherwise a tap.

import { restFrom, tilesById } from "./moving.js";
import { tapTile } from "./tapping.js";
import { byId, idOf } from "./tiles.js";

/** @import {Felt} from "./felt.js" */
/** @import {Geometry} from "./geometry.js" */
/** @import {Seat} from "./seat.js" */
/** @import {Tile} from "./types.js" */

const MS_TO_HOLD = 400;
const MS_UNTIL_A_CLICK = 400;
const PIXELS_TO_DRAG = { touch: 8, other: 4 };
const SCROLLING_EDGE = 24;

/**
 * @typedef {object} Press
 * @property {PointerEvent} first
 * @property {PointerEvent} last
 * @property {Tile} tile
 * @property {Tile[]} lifted Empty until it is held or dragged.
 * @property {boolean} isDrag
 * @property {number} timer
 */

export class Pointer {
  /** @type {Press | null} */ #press = null;
  #releasedAt = -Infinity;
  #seat;
  #felt;
  #geometry;

  /** @param {Seat} seat @param {Felt} felt @param {Geometry} geometry */
  constructor(seat, felt, geometry) {
    this.#seat = seat;
    this.#felt = felt;
    this.#geometry = geometry;
    const table = byId("table");
    table.addEventListener("pointerdown", (event) => this.#down(event));
    table.addEventListener("pointermove", (event) => this.#moved(event));
    table.addEventListener("pointerup", (event) => this.#up(event));
    table.addEventListener("pointercancel", (event) => this.#isOurs(event) && this.cancel());
    // Or Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    table.addEventListener("touchmove", (event) => this.#press && event.preventDefault(), { passive: false });
    table.addEventListener("contextmenu", (event) => this.#press && event.preventDefault());
    // The browser follows a tap with a click, which must not count as another. Keys and screen readers send only that.
    const swallow = (/** @type {Event} */ event) =>
      event.timeStamp - this.#releasedAt < MS_UNTIL_A_CLICK && event.stopPropagation();
    table.addEventListener("click", swallow, true);
    for (const kind of ["pointerdown", "keydown"]) table.addEventListener(kind, () => (this.#releasedAt = -Infinity));
    addEventListener("blur", () => this.cancel());
    for (const area of [byId("felt"), byId("shelf")]) area.addEventListener("click", (event) => this.#tapPlace(event));
  }

  /** Any tiles in the hand go back. */
  cancel() {
    if (this.#release()) this.#seat.pick(this.#seat.picked);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const id = idOf(event.target);
    if (this.#press || event.button || !id) return;
    this.#seat.hold(true);
    const [tile] = tilesById(this.#seat.board, [id]);
    if (!tile || !this.#seat.canMove) return this.#seat.hold(false);
    byId("table").setPointerCapture(event.pointerId);
    const timer = setTimeout(() => this.#lift(restFrom(this.#seat.board, id)), MS_TO_HOLD);
    this.#press = { first: event, last: event, tile, lifted: [], isDrag: false, timer };
  }

  /** @param {PointerEvent} event */
  #moved(event) {
    const press = this.#press;
    if (!press || !this.#isOurs(event)) return;
    press.last = event;
    const distance = Math.hypot(event.clientX - press.first.clientX, event.clientY - press.first.clientY);
    if (!press.isDrag && distance >= PIXELS_TO_DRAG[event.pointerType === "touch" ? "touch" : "other"]) {
      press.isDrag = true;
      clearTimeout(press.timer);
      press.timer = setInterval(() => this.#scrollAtEdge(), 16);
      const { picked, board } = this.#seat;
      const handful = tilesById(board, picked);
      if (!press.lifted.length) this.#lift(handful.includes(press.tile) ? handful : [press.tile]);
    }
    this.#follow();
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (!press || !this.#isOurs(event)) return;
    const { tile, lifted, isDrag } = press;
    this.#releasedAt = event.timeStamp;
    const place = isDrag ? this.#place(event) : null;
    const box = this.#felt.elementOf(tile.id)?.getBoundingClientRect();
    this.#release();
    const ids = lifted.map((each) => each.id);
    if (place) this.#seat.move(ids, place);
    else if (lifted.length) this.#seat.pick(isDrag ? [] : ids);
    else tapTile(this.#seat, tile.id, !!box && event.clientX > box.x + box.width / 2);
  }

  /** @param {MouseEvent} event */
  #tapPlace(event) {
    const { picked, board } = this.#seat;
    if (!picked.length || (event.target instanceof Element && event.target.closest("button"))) return;
    const lifted = tilesById(board, picked);
    const place = this.#geometry.placeAt(board, lifted, event.clientX, event.clientY);
    if (place) this.#seat.move(picked, place);
  }

  /** @param {Tile[]} tiles */
  #lift(tiles) {
    if (!this.#press) return;
    this.#press.lifted = tiles;
    for (const tile of tiles.flatMap(({ id }) => this.#felt.elementOf(id) ?? [])) {
      byId("hand").append(tile.cloneNode(true));
      tile.classList.add("ghost");
    }
    byId("hand").classList.toggle("finger", this.#press.first.pointerType === "touch");
    this.#follow();
  }

  #follow() {
    const press = this.#press;
    if (!press?.lifted.length) return;
    byId("hand").style.translate = `${press.last.clientX}px ${press.last.clientY}px`;
    const place = press.isDrag ? this.#place(press.last) : null;
    this.#felt.aim(this.#seat.board, place, press.lifted.length, this.#geometry.columns);
  }

  #scrollAtEdge() {
    const felt = byId("felt");
    const { top, bottom } = felt.getBoundingClientRect();
    const y = this.#press?.last.clientY ?? NaN;
    const step =
      Math.abs(y - top) < SCROLLING_EDGE ? -6 : Math.abs(y - bottom - SCROLLING_EDGE / 2) < SCROLLING_EDGE ? 6 : 0;
    if (!step) return;
    felt.scrollTop += step;
    this.#follow();
  }

  /** @param {PointerEvent} event */
  #place(event) {
    return this.#geometry.placeAt(this.#seat.board, this.#press?.lifted ?? [], event.clientX, event.clientY);
  }

  /** @param {PointerEvent} event */
  #isOurs(event) {
    return event.pointerId === this.#press?.first.pointerId;
  }

  #release() {
    const press = this.#press;
    if (!press) return false;
    this.#press = null;
    clearTimeout(press.timer);
    const carried = [...byId("hand").children].map((tile) => tile.getBoundingClientRect());
    byId("hand").replaceChildren();
    this.#felt.aim(this.#seat.board, null, 0, 0);
    this.#seat.hold(false);
    for (const [at, { id }] of press.lifted.entries()) {
      this.#felt.elementOf(id)?.classList.remove("ghost");
      this.#felt.released.set(id, carried[at]);
    }
    return true;
  }
}
