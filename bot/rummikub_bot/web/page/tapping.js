// Moving without dragging: pick tiles, and then choose a place. Taps, keys and screen readers all come here.

import { rowOf } from "./moving.js";

/** @import {Seat} from "./seat.js" */

/**
 * Picks a tile or puts it back. If tiles from elsewhere are picked, its row is where they go.
 * @param {Seat} seat @param {number} id @param {boolean} after
 */
export function tapTile(seat, id, after) {
  const { picked, board } = seat;
  const row = rowOf(board, id);
  if (!seat.canMove) return;
  if (picked.length && row && !row.tiles.some((tile) => picked.includes(tile.id))) {
    return seat.move(picked, { beside: id, after });
  }
  seat.pick(picked.includes(id) ? picked.filter((each) => each !== id) : [...picked, id]);
}

/** Moves the picked rack tiles one slot along, and leaves them picked. @param {Seat} seat @param {-1 | 1} step */
export function nudge(seat, step) {
  const slots = seat.board.rack.flatMap((tile, slot) => (tile && seat.picked.includes(tile.id) ? [slot] : []));
  const ids = slots.map((slot) => seat.board.rack[slot]?.id ?? 0);
  if (!ids.length || ids.length < seat.picked.length) return;
  seat.move(ids, { slot: Math.max(0, slots[0] + step) });
  seat.pick(ids);
}
