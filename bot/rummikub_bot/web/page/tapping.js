// Moving without dragging: pick tiles, and then choose a place. Taps, keys and screen readers all come here.

import { freed, rowOf, tilesById } from "./moving.js";
import { fits } from "./sets.js";

/** @import {Seat} from "./seat.js" */
/** @import {Row} from "./types.js" */

/**
 * Picks a tile or puts it back. If the tiles that are picked fit its row, they go there instead.
 * @param {Seat} seat @param {number} id @param {boolean} after
 */
export function tapTile(seat, id, after) {
  const { picked, board } = seat;
  const row = rowOf(board, id);
  const place = { beside: id, after, isOn: true };
  if (!seat.canMove) return;
  const isRefused = picked.length && row?.judged.closed && !row.tiles.some((tile) => picked.includes(tile.id));
  if (row && (isRefused || takesPicked(seat, row) || freed(board, tilesById(board, picked), place)))
    return seat.move(picked, place);
  seat.pick(picked.includes(id) ? picked.filter((each) => each !== id) : [...picked, id]);
}

/** @param {Seat} seat @param {Row} row */
export function takesPicked({ picked, board }, row) {
  const isOpen = !row.judged.closed && !row.tiles.some((tile) => picked.includes(tile.id));
  return picked.length > 0 && isOpen && fits(row, tilesById(board, picked));
}

/** Moves the picked rack tiles one slot along, and leaves them picked. @param {Seat} seat @param {-1 | 1} step */
export function nudge(seat, step) {
  const slots = seat.board.rack.flatMap((tile, slot) => (tile && seat.picked.includes(tile.id) ? [slot] : []));
  const ids = slots.map((slot) => seat.board.rack[slot]?.id ?? 0);
  if (!ids.length || ids.length < seat.picked.length) return;
  seat.move(ids, { slot: Math.max(0, slots[0] + step) });
  seat.pick(ids);
}
