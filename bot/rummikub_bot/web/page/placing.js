// Finds room on the felt. A row that is already down is never moved to make it.
// Lines count up from the rack, so that sets gather near the thumb. The nearest line is left for the player's own work.

/** @import {Grid, Row, Spot} from "./types.js" */

const GAP = 1; // half tiles between rows
const ROOM_TO_GROW = 3;
const COST_OF_A_LINE = 5; // in half tiles sideways
const COST_OF_SCROLLING = 1000;

/** @param {{tiles: unknown[]}} row */
export const width = (row) => 2 * row.tiles.length;

/** @param {Spot[]} rows */
export const linesUsed = (rows) => Math.max(0, ...rows.map((row) => row.y + 1));

/** @param {Spot} one @param {Spot} other */
export const inReadingOrder = (one, other) => other.y - one.y || one.x - other.x;

/**
 * The free spot nearest to the wanted one, or with none wanted, the first that leaves the row room to grow.
 * @param {Row[]} others @param {number} size @param {Spot | null} wanted @param {Grid} grid
 * @returns {Spot}
 */
export function spotFor(others, size, wanted, grid) {
  if (!wanted) {
    const spots = [ROOM_TO_GROW, GAP].map((gap) => firstSpot(others, size, grid.columns, gap));
    return spots.find(({ y }) => y < grid.lines) ?? spotFor(others, size, { x: 0, y: 0 }, grid);
  }
  /** @param {Spot} spot */
  const cost = ({ x, y }) =>
    Math.abs(x - wanted.x) +
    COST_OF_A_LINE * Math.abs(y - wanted.y) +
    (y >= grid.lines && y > wanted.y ? COST_OF_SCROLLING : 0);
  const lines = Array.from({ length: Math.max(linesUsed(others) + 1, grid.lines) }, (_, y) => y);
  const spots = lines.flatMap((y) => freeSpots(others, size, grid.columns, GAP, y));
  return spots.reduce((best, spot) => (cost(spot) < cost(best) ? spot : best));
}

/**
 * The rows afresh, as loosely as fits, and in their order if that fits. A table that scrolls anyway is loose.
 * @param {Row[]} rows @param {Grid} grid
 */
export function packed(rows, grid) {
  const ordered = [...rows].sort((one, other) => one.y - other.y || one.x - other.x);
  const ways = [ROOM_TO_GROW, GAP + 1, GAP].map((gap) => placedAll(ordered, grid.columns, gap));
  return ways.find((way) => grid.strip || linesUsed(way) <= grid.lines) ?? tightest(ordered, grid.columns);
}

/**
 * @template {{tiles: unknown[]}} T
 * @param {T[]} rows @param {number} columns
 */
export function tightest(rows, columns) {
  const longestFirst = [...rows].sort((one, other) => width(other) - width(one));
  return placedAll(longestFirst, columns, GAP);
}

/**
 * @template {{tiles: unknown[]}} T
 * @param {T[]} rows @param {number} columns @param {number} gap
 */
function placedAll(rows, columns, gap) {
  /** @type {(T & Spot)[]} */
  const down = [];
  for (const row of rows) down.push({ ...row, ...firstSpot(down, width(row), columns, gap) });
  return down;
}

/** @param {(Spot & {tiles: unknown[]})[]} others @param {number} size @param {number} columns @param {number} gap */
function firstSpot(others, size, columns, gap) {
  const margin = gap === ROOM_TO_GROW && size < 2 * columns ? 1 : 0;
  for (let y = 1; ; y++) {
    const spot = freeSpots(others, size, columns, gap, y).find(({ x }) => x >= margin);
    if (spot) return spot;
  }
}

/**
 * A row that is longer than a line has the line to itself.
 * @param {(Spot & {tiles: unknown[]})[]} others @param {number} size @param {number} columns @param {number} gap
 * @param {number} y
 */
function freeSpots(others, size, columns, gap, y) {
  const line = others.filter((row) => row.y === y);
  return Array.from({ length: Math.max(0, 2 * columns - size) + 1 }, (_, x) => ({ x, y })).filter(({ x }) =>
    line.every((row) => x >= row.x + width(row) + gap || row.x >= x + size + gap),
  );
}
