// Fingers and mice. A press on a tile is a drag once it leaves that tile, lifts the rest of the row if it is held, and
// is otherwise a tap. Dragged tiles stay under the finger, so they land both where it is and where they are seen.

import { areaAt, distanceFrom, placeAt, tileAt } from "./geometry.js";
import { restFrom, tilesById } from "./moving.js";
import { tapTile } from "./tapping.js";
import { byId } from "./tiles.js";

/** @import {Felt} from "./felt.js" */
/** @import {Seat} from "./seat.js" */
/** @import {Tile} from "./types.js" */

const MS_TO_HOLD = 800; // longer than an unhurried finger rests before it sets off
const MS_UNTIL_A_CLICK = 400;
const MS_BEFORE_SCROLLING = 450;
const PIXELS_OF_A_WOBBLE = { touch: 10, other: 4 };
const PIXELS_OF_A_NEAR_MISS = 10;
const PIXELS_BETWEEN_TILES = 3;
const PIXELS_A_FRAME = 5;
const REACH_OF_A_DROP = 1.7; // in half tiles
const REACH_OF_A_TAP = 0.5;

/**
 * @typedef {object} Press
 * @property {PointerEvent} first
 * @property {PointerEvent} last
 * @property {PointerEvent} resting Where and when it last stopped.
 * @property {Tile | undefined} tile None on bare felt, or in a gap.
 * @property {DOMRect | undefined} box The tile's.
 * @property {Tile[]} lifted Empty until it is held or moves.
 * @property {boolean} isHeld
 * @property {boolean} isDrag
 * @property {number} timer
 */

export class Pointer {
  /** @type {Press | null} */ #press = null;
  #releasedAt = -Infinity;
  #seat;
  #felt;

  /** @param {Seat} seat @param {Felt} felt */
  constructor(seat, felt) {
    this.#seat = seat;
    this.#felt = felt;
    // A second finger is a pinch.
    addEventListener("pointerdown", (event) => (event.isPrimary ? this.#down(event) : this.cancel()));
    addEventListener("pointermove", (event) => this.#moved(event));
    addEventListener("pointerup", (event) => this.#up(event));
    addEventListener("pointercancel", (event) => this.#isOurs(event) && this.cancel());
    addEventListener("blur", () => this.cancel());
    const table = byId("table");
    // Or Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    table.addEventListener("touchmove", (event) => this.#press?.tile && event.preventDefault(), { passive: false });
    table.addEventListener("contextmenu", (event) => this.#press && event.preventDefault());
    // The browser follows a tap with a click, which must not count as another. Keys and screen readers send only that.
    const swallow = (/** @type {Event} */ event) =>
      event.timeStamp - this.#releasedAt < MS_UNTIL_A_CLICK && event.stopPropagation();
    table.addEventListener("click", swallow, true);
    for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, () => (this.#releasedAt = -Infinity));
  }

  /** Any tiles in the hand go back. */
  cancel() {
    if (this.#release()) this.#seat.redraw();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    this.cancel();
    const seat = this.#seat;
    const area = areaAt(event.clientX, event.clientY);
    if (event.button || !area) return;
    const id = tileAt(
      area,
      event.clientX,
      event.clientY,
      seat.picked.length ? PIXELS_BETWEEN_TILES : PIXELS_OF_A_NEAR_MISS,
    );
    seat.hold(true);
    if (!seat.canMove) return seat.hold(false);
    this.#felt.stopSliding();
    const [tile] = tilesById(seat.board, [id]);
    const box = tile && this.#felt.elementOf(tile.id)?.getBoundingClientRect();
    const timer = tile ? setTimeout(() => this.#held(tile), MS_TO_HOLD) : 0;
    const events = { first: event, last: event, resting: event };
    this.#press = { ...events, tile, box, lifted: [], isHeld: false, isDrag: false, timer };
    if (tile) byId("table").setPointerCapture(event.pointerId);
  }

  /** With tiles picked already, it takes just the one: a tap there might have put them in its set. @param {Tile} tile */
  #held(tile) {
    if (!this.#press) return;
    const { picked, board } = this.#seat;
    this.#press.isHeld = true;
    this.#lift(picked.length ? tilesById(board, [...new Set([...picked, tile.id])]) : restFrom(board, tile.id));
  }

  /** @param {PointerEvent} event */
  #moved(event) {
    const press = this.#press;
    if (!press || !this.#isOurs(event)) return;
    press.last = event;
    if (isApart(event, press.resting)) press.resting = event;
    if (!press.isDrag && isApart(event, press.first)) {
      clearTimeout(press.timer);
      if (!press.tile || !press.box) return this.cancel(); // a swipe
      const handful = tilesById(this.#seat.board, this.#seat.picked);
      if (!press.lifted.length) this.#lift(handful.includes(press.tile) ? handful : [press.tile]);
      press.isDrag = distanceFrom(press.box, event.clientX, event.clientY) > 0;
      if (press.isDrag) press.timer = setInterval(() => this.#scrollAtEdge(), 16);
    }
    this.#follow();
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (!press || !this.#isOurs(event)) return;
    const seat = this.#seat;
    const { tile, box, lifted, isDrag, isHeld, first } = press;
    const handful = tilesById(seat.board, seat.picked);
    const place = tile ? this.#landing(event) : placeAt(seat.board, seat.grid, handful, first, REACH_OF_A_TAP);
    const ids = (tile ? lifted : handful).map((each) => each.id);
    this.#releasedAt = event.timeStamp;
    // The move is made before the finger counts as lifted, or a turn that came meanwhile could shift its place.
    this.#release(() => {
      if (place) seat.move(ids, place);
      else if (isDrag || isHeld) seat.pick(isDrag ? [] : ids);
      else if (tile && box) tapTile(seat, tile.id, first.clientX > box.x + box.width / 2);
    });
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
    this.#felt.aim(this.#seat.board, this.#landing(press.last), press.lifted.length, this.#seat.grid.columns);
  }

  /** Only beyond the felt's edge, and after a pause there, so that neither crossing it nor aiming moves the table. */
  #scrollAtEdge() {
    const press = this.#press;
    if (!press || performance.now() - press.resting.timeStamp < MS_BEFORE_SCROLLING) return;
    const [felt, y] = [byId("felt"), press.last.clientY];
    const { top, bottom } = felt.getBoundingClientRect();
    const direction = y < top ? -1 : y > bottom && y < byId("shelf").getBoundingClientRect().top ? 1 : 0;
    if (!direction) return;
    felt.scrollTop += direction * PIXELS_A_FRAME;
    this.#follow();
  }

  /** @param {PointerEvent} event */
  #landing(event) {
    const { board, grid } = this.#seat;
    return this.#press?.isDrag ? placeAt(board, grid, this.#press.lifted, event, REACH_OF_A_DROP) : null;
  }

  /** @param {PointerEvent} event */
  #isOurs(event) {
    return event.pointerId === this.#press?.first.pointerId;
  }

  /** @param {() => void} [act] */
  #release(act) {
    const press = this.#press;
    if (!press) return false;
    this.#press = null;
    clearTimeout(press.timer);
    const carried = [...byId("hand").children].map((tile) => tile.getBoundingClientRect());
    byId("hand").replaceChildren();
    this.#felt.aim(this.#seat.board, null, 0, 0);
    for (const [at, { id }] of press.lifted.entries()) {
      this.#felt.elementOf(id)?.classList.remove("ghost");
      this.#felt.released.set(id, carried[at]);
    }
    act?.();
    this.#seat.hold(false);
    return true;
  }
}

/** @param {PointerEvent} one @param {PointerEvent} other */
const isApart = (one, other) =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) >=
  PIXELS_OF_A_WOBBLE[one.pointerType === "touch" ? "touch" : "other"];
