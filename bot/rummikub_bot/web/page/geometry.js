// Measures the window, and says what is under a point.
// It goes by coordinates, since a phone's browser aims a touch's events at whichever button is nearest.

import { byId, idOf } from "./tiles.js";

/** @import {Board, Grid, Place, Room, Tile} from "./types.js" */

const SHORT_WINDOW = 500;
const PADDING = 16; // of the felt and the shelf together, top and bottom

/** For the felt and the rack to share. Not from `innerHeight`, which a pinch can change. @returns {Room} */
export function room() {
  const shelf = byId("shelf").offsetHeight;
  return {
    width: byId("cloth").getBoundingClientRect().width,
    height: byId("felt").clientHeight + shelf - PADDING,
    rackLines: shelf && (document.documentElement.clientHeight > SHORT_WINDOW ? 2 : 1),
  };
}

/** The felt or the shelf, if the point is on one and not on anything that scrolls it. @param {number} x @param {number} y */
export function areaAt(x, y) {
  const found = document.elementFromPoint(x, y);
  return found?.closest("#strip") ? null : (found?.closest("#felt, #shelf") ?? null);
}

/** The id of the nearest tile within so many pixels, or 0. @param {Element} area @param {number} x @param {number} y
 * @param {number} reach */
export function tileAt(area, x, y, reach) {
  let id = 0;
  for (const tile of area.querySelectorAll("button.tile")) {
    const distance = distanceFrom(tile.getBoundingClientRect(), x, y);
    if (distance <= reach) [id, reach] = [idOf(tile), distance];
  }
  return id;
}

/** @param {DOMRect} box @param {number} x @param {number} y */
export const distanceFrom = ({ left, right, top, bottom }, x, y) =>
  Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));

/**
 * Where tiles would go if let go at a point. Null if that is neither the felt nor the rack.
 * @param {Board} board @param {Grid} grid @param {Tile[]} lifted @param {{clientX: number, clientY: number}} point
 * @param {number} reach In half tiles: a point this near to a row joins it.
 * @returns {Place | null}
 */
export function placeAt(board, { columns, across, down }, lifted, { clientX, clientY }, reach) {
  const [felt, shelf, cloth, rack] = ["felt", "shelf", "cloth", "rack"].map((id) => byId(id).getBoundingClientRect());
  if (clientX > felt.right + across || clientY < felt.top - down / 2) return null;
  const x = Math.max(0, (2 * (clientX - cloth.left)) / across);
  if (clientY >= shelf.top - down / 4) {
    const line = Math.floor((Math.max(shelf.top + 8, Math.min(clientY, shelf.bottom - 8)) - rack.top) / down);
    return { slot: Math.max(0, line) * columns + Math.min(columns - 1, Math.floor(x / 2)) };
  }
  if (clientY > felt.bottom + down / 4) return null;
  const y = Math.max(0, Math.floor((cloth.bottom - Math.max(felt.top + 8, Math.min(clientY, felt.bottom - 8))) / down));
  /** @type {Place} */
  let place = { spot: { x: Math.max(0, Math.round(x - 1)), y } };
  let nearest = reach;
  for (const row of board.rows.filter((each) => each.y === y)) {
    const half = Math.min(1, columns / row.tiles.length); // of a tile
    const isInside = x >= row.x && x <= row.x + 2 * half * row.tiles.length;
    for (const [at, tile] of row.tiles.entries()) {
      const offset = x - (row.x + half * (2 * at + 1));
      const distance = Math.abs(offset) - half - (isInside ? 100 : 0);
      if (distance < nearest && !lifted.includes(tile)) {
        [nearest, place] = [distance, { beside: tile.id, after: offset > 0, isOn: Math.abs(offset) <= half }];
      }
    }
  }
  return place;
}
