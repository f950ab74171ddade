// Finds room on the felt. A row that is already down is never moved to make it.

/** @import {Grid, Row, Spot} from "./types.js" */

const GAP = 1; // half tiles between rows
const ROOM_TO_GROW = 3;
const COST_OF_A_LINE = 5; // in half tiles sideways
const COST_OF_SCROLLING = 1000;

/** @param {{tiles: unknown[]}} row */
export const width = (row) => 2 * row.tiles.length;

/** @param {Row[]} rows */
export const linesUsed = (rows) => Math.max(0, ...rows.map((row) => row.y + 1));

/** @param {Spot} one @param {Spot} other */
export const inReadingOrder = (one, other) => one.y - other.y || one.x - other.x;

/**
 * The free spot nearest to the wanted one, or with none wanted, the first that leaves the row room to grow.
 * @param {Row[]} others @param {number} size @param {Spot | null} wanted @param {Grid} grid
 * @returns {Spot}
 */
export function spotFor(others, size, wanted, grid) {
  if (!wanted) {
    const roomy = [...freeSpots(others, size, grid, ROOM_TO_GROW)].find(({ x, y }) => x > 0 && y < grid.lines - 1);
    return roomy ?? [...freeSpots(others, size, grid, GAP)][0];
  }
  /** @param {Spot} spot */
  const cost = ({ x, y }) =>
    Math.abs(x - wanted.x) +
    COST_OF_A_LINE * Math.abs(y - wanted.y) +
    (y >= grid.lines && y > wanted.y ? COST_OF_SCROLLING : 0);
  return [...freeSpots(others, size, grid, GAP)].reduce((best, spot) => (cost(spot) < cost(best) ? spot : best));
}

/**
 * The rows afresh, in their order, as loosely as leaves a line free.
 * @param {Row[]} rows @param {Grid} grid
 */
export function packed(rows, grid) {
  const ordered = [...rows].sort(inReadingOrder);
  const loose = placedAll(ordered, (down, row) => spotFor(down, width(row), null, grid));
  if (linesUsed(loose) < grid.lines) return loose;
  return placedAll(ordered, (down, row) => [...freeSpots(down, width(row), grid, GAP)][0]);
}

/** @param {Row[]} rows @param {(down: Row[], row: Row) => Spot} choose */
function placedAll(rows, choose) {
  /** @type {Row[]} */
  const down = [];
  for (const row of rows) down.push({ ...row, ...choose(down, row) });
  return down;
}

/** @param {Row[]} others @param {number} size @param {Grid} grid @param {number} gap */
function* freeSpots(others, size, grid, gap) {
  for (let y = 0, last = Math.max(linesUsed(others), grid.lines - 1); y <= last; y++) {
    const line = others.filter((row) => row.y === y);
    for (let x = 0; x <= Math.max(0, 2 * grid.columns - size); x++) {
      if (line.every((row) => x >= row.x + width(row) + gap || row.x >= x + size + gap)) yield { x, y };
    }
  }
}
