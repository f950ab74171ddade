// How big tiles are in this window, and which place is under a point.

import { width } from "./placing.js";
import { byId } from "./tiles.js";

/** @import {Board, Grid, Place, Tile} from "./types.js" */

const FEWEST_COLUMNS = 13; // the longest run
const MOST_COLUMNS = 40;
const NARROWEST = 29;
const WIDEST = 54;
const TALLNESS = 1.46;
const PIXELS_PER_SQUARE_PIXEL_OF_TILE = 330; // leaves the felt room for some 140 tiles
const SHORT_WINDOW = 500;
const REACH = 1.7; // in half tiles: a drop this near to a row joins it

export class Geometry {
  columns = FEWEST_COLUMNS;
  #across = NARROWEST;
  #down = NARROWEST * TALLNESS;

  /** Call it when the window changes. */
  measure() {
    const room = byId("cloth").clientWidth;
    const ideal = Math.sqrt((innerWidth * innerHeight) / PIXELS_PER_SQUARE_PIXEL_OF_TILE);
    const fitting = Math.floor(room / Math.max(NARROWEST, Math.min(WIDEST, ideal)));
    this.columns = Math.max(FEWEST_COLUMNS, Math.min(MOST_COLUMNS, fitting));
    this.#across = room / this.columns;
    this.#down = Math.floor(this.#across * TALLNESS);
    document.body.style.setProperty("--across", `${this.#across}px`);
    document.body.style.setProperty("--down", `${this.#down}px`);
  }

  /** @returns {Grid} */
  grid() {
    const lines = Math.max(2, Math.floor((byId("felt").clientHeight - 6) / this.#down));
    return { columns: this.columns, lines, rackLines: innerHeight > SHORT_WINDOW ? 2 : 1 };
  }

  /**
   * Where tiles would go if let go at a point. Null if that is neither the felt nor the rack.
   * @param {Board} board @param {Tile[]} lifted @param {number} clientX @param {number} clientY
   * @returns {Place | null}
   */
  placeAt(board, lifted, clientX, clientY) {
    const felt = byId("felt").getBoundingClientRect();
    const shelf = byId("shelf").getBoundingClientRect();
    if (clientX > felt.right + this.#across || clientY < felt.top - this.#down / 2) return null;
    if (clientY >= shelf.top - this.#down / 4) {
      const { x, y } = this.#within("rack", clientX, Math.max(shelf.top + 8, Math.min(clientY, shelf.bottom - 8)));
      return { slot: y * this.columns + Math.min(this.columns - 1, Math.floor(x / 2)) };
    }
    if (clientY > felt.bottom + this.#down / 4) return null;
    const { x, y } = this.#within("cloth", clientX, Math.min(clientY, felt.bottom - 8));
    /** @type {Place} */
    let place = { spot: { x: Math.max(0, Math.round(x - 1)), y } };
    let nearest = REACH;
    for (const row of board.rows.filter((each) => each.y === y)) {
      for (const [at, tile] of row.tiles.entries()) {
        const offset = x - (row.x + 2 * at + 1);
        const isInside = x >= row.x && x <= row.x + width(row);
        const distance = Math.abs(offset) - 1 - (isInside ? 100 : 0);
        if (distance < nearest && !lifted.includes(tile)) {
          [nearest, place] = [distance, { beside: tile.id, after: offset > 0 }];
        }
      }
    }
    return place;
  }

  /** @param {string} id @param {number} clientX @param {number} clientY */
  #within(id, clientX, clientY) {
    const { left, top } = byId(id).getBoundingClientRect();
    return {
      x: Math.max(0, (2 * (clientX - left)) / this.#across),
      y: Math.max(0, Math.floor((clientY - top) / this.#down)),
    };
  }
}
