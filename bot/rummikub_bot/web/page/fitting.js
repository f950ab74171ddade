// How big tiles are: as big as lets the table and the rack fit the window. When the smallest do not, the table scrolls.

import { linesUsed, packed, spotFor, tightest, width } from "./placing.js";
import { linesFor, reflowed } from "./rack.js";

/** @import {Board, Grid, Rack, Room, Row} from "./types.js" */

const FEWEST_COLUMNS = 10;
const FEWEST_LINES = 4;
const WIDEST = 58; // these are pixels, and a tile is half a pixel narrower
const NARROWEST = 24.5;
const WORTH_SPARE_ROOM = 31; // bigger tiles than this are used only while sets have room to grow
const STRIP = 42;
const TALLNESS = 1.42;
const SPARE_SHARE = 4 / 3;
const ROOM_FOR_A_SET = 8; // in half tiles
const COLUMNS_WORTH_PACKING = 3;

export class Fit {
  /** @type {Grid} */
  grid = { columns: 0, lines: 0, rackLines: 0, shownRackLines: 0, across: 0, down: 0, strip: 0 };

  /** @type {{rack: Rack, columns: number, became: string} | null} So that turning the phone back restores the rack. */
  #arranged = null;
  #columnsOfRows = 0;

  /** For a board that was laid out elsewhere. @param {number} columns */
  adopt(columns) {
    this.grid = { ...this.grid, columns };
    this.#columnsOfRows = columns;
  }

  /**
   * Chooses the grid, and returns the board with its rack in it. `settled` must follow, once it has these rows.
   * @param {Board} board @param {{tiles: unknown[]}[]} rows @param {number} held @param {Room} room
   * @returns {Board}
   */
  resized(board, rows, held, room) {
    const before = this.grid.columns;
    const source = this.#arranged?.became === key(board.rack) ? this.#arranged : { rack: board.rack, columns: before };
    /** @param {number} columns */
    const rackIn = (columns) =>
      reflowed(source.rack, source.columns, columns, Math.max(room.rackLines, linesFor([], held, columns)));
    /** @param {number} columns @param {number} strip */
    const gridOf = (columns, strip) => {
      const across = (room.width - strip) / columns;
      const down = Math.floor(across * TALLNESS);
      const all = Math.floor(room.height / down);
      const rackLines = room.rackLines && Math.max(room.rackLines, linesFor(rackIn(columns), held, columns));
      const shownRackLines = Math.min(rackLines, Math.max(1, Math.floor(all / 2)));
      return { columns, lines: Math.max(1, all - shownRackLines), rackLines, shownRackLines, across, down, strip };
    };
    let grid;
    const fewest = Math.max(FEWEST_COLUMNS, Math.ceil(room.width / WIDEST));
    for (let columns = fewest; !grid && room.width / columns >= NARROWEST; columns++) {
      // Growing again takes a line to spare, or the size would flicker from turn to turn.
      if (holds(gridOf(columns, 0), rows, Number(columns === before - 1))) grid = gridOf(columns, 0);
    }
    this.grid = grid ?? gridOf(Math.max(FEWEST_COLUMNS, Math.floor((room.width - STRIP) / NARROWEST)), STRIP);
    if (this.grid.columns === before) return board;
    const rack = rackIn(this.grid.columns);
    this.#arranged = { rack: source.rack, columns: source.columns, became: key(rack) };
    for (const tile of board.rows.flatMap((row) => row.tiles)) delete tile.slot;
    return { ...board, rack };
  }

  /** The rows as they lie if they fit the grid with room for another, or else packed afresh. @param {Row[]} rows */
  settled(rows) {
    const { grid } = this;
    const isAlike = Math.abs(grid.columns - this.#columnsOfRows) <= COLUMNS_WORTH_PACKING;
    const lines = grid.strip ? linesUsed(packed(rows, grid)) + 2 : grid.lines;
    const isInside = rows.every((row) => row.y < lines && (!row.x || row.x + width(row) <= 2 * grid.columns));
    this.#columnsOfRows = grid.columns;
    return isAlike && isInside && spotFor(rows, ROOM_FOR_A_SET, null, grid).y < lines ? rows : packed(rows, grid);
  }
}

/** @param {Grid} grid @param {{tiles: unknown[]}[]} rows @param {number} spareLines */
function holds(grid, rows, spareLines) {
  const isLarge = grid.across > WORTH_SPARE_ROOM;
  if (isLarge && (grid.lines < FEWEST_LINES || rows.some((row) => row.tiles.length > grid.columns))) return false;
  const lines = Math.max(0, linesUsed(tightest(rows, grid.columns)) - 1);
  const needed = 1 + (isLarge ? Math.ceil(lines * SPARE_SHARE) + spareLines : lines);
  return grid.rackLines === grid.shownRackLines && needed <= grid.lines;
}

/** @param {Rack} rack */
const key = (rack) => String(rack.slice(0, rack.findLastIndex(Boolean) + 1).map((tile) => tile?.id));
