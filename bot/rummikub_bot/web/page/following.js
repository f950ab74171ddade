// Brings the board into line with what the service says, disturbing as little as it can.

import { spotFor, width } from "./placing.js";
import { returned, sorted, tilesOn } from "./rack.js";

/** @import {Arrangement, Board, Grid, Judged, Row, Spot, Tile} from "./types.js" */

let lastId = 0;

/** @param {string} name @returns {Tile} */
const newTile = (name) => ({ id: ++lastId, name });

/** @param {Tile[]} tiles */
export const namesOf = (tiles) => tiles.map((tile) => tile.name);

/** @param {Arrangement} kept @returns {Board} */
export const fromArrangement = (kept) => ({
  rows: kept.rows.map(({ x, y, tiles }) => ({ x, y, tiles: tiles.map(newTile), judged: {} })),
  rack: kept.rack.map((name) => (name ? newTile(name) : null)),
});

/**
 * A tile that has been laid is listed in its old slot too, so that it can go back there after a reload.
 * @param {Board} board @param {number} columns @returns {Arrangement}
 */
export function toArrangement(board, columns) {
  const slots = [...board.rack];
  for (const tile of board.rows.flatMap((row) => row.tiles)) if (tile.slot !== undefined) slots[tile.slot] ??= tile;
  return {
    columns,
    rows: board.rows.map(({ x, y, tiles }) => ({ x, y, tiles: namesOf(tiles) })),
    rack: Array.from(slots.slice(0, slots.findLastIndex(Boolean) + 1), (tile) => tile?.name ?? null),
  };
}

/**
 * The board with exactly these rows and rack tiles. Tiles keep their identity, so that they can be seen to slide.
 * @param {Board} board @param {Judged[]} wanted @param {string[]} rack @param {Grid} grid
 * @param {Row[]} remembered Where to put a row that is among these, the earliest first.
 * @returns {Board}
 */
export function following(board, wanted, rack, grid, remembered = board.rows) {
  const toHold = [...rack];
  const slots = board.rack.map((tile) => (tile && take(toHold, (name) => name === tile.name) ? tile : null));
  /** @type {Tile[]} */
  const spare = board.rack.flatMap((tile, slot) => (tile && !slots[slot] ? [Object.assign(tile, { slot })] : []));

  const heirs = inherited(board.rows, wanted);
  const claimed = new Set(heirs.flatMap((heir) => heir.tiles));
  spare.unshift(...board.rows.flatMap((row) => row.tiles).filter((tile) => !claimed.has(tile)));
  /** @param {string} name */
  const fromSpare = (name) => take(spare, (tile) => tile.name === name) ?? newTile(name);

  const known = [...remembered];
  const unplaced = heirs.map(({ judged, tiles, spot }) => {
    const key = String(judged.tiles);
    const same = take(known, (row) => String(namesOf(row.tiles)) === key);
    const whole = judged.tiles.map((name, at) => tiles[at] ?? fromSpare(name));
    return { tiles: whole, judged, spot: same ?? spot, rank: same ? remembered.indexOf(same) : Infinity };
  });
  /** @type {Row[]} */
  const rows = [];
  unplaced.sort((one, other) => Number(!one.spot) - Number(!other.spot) || one.rank - other.rank || 0);
  for (const { tiles, judged, spot } of unplaced) {
    rows.push({ tiles, judged, ...spotFor(rows, width({ tiles }), spot, grid) });
  }

  const arriving = toHold.map(fromSpare);
  for (const { name, slot } of spare) {
    const laid = rows.flatMap((row) => row.tiles).find((tile) => tile.name === name && tile.slot === undefined);
    if (laid) laid.slot = slot;
  }
  // Twins are alike, so the one that comes back may not be the one that left.
  for (const tile of arriving)
    tile.slot ??= [...claimed].find((twin) => twin?.name === tile.name && twin.slot !== undefined)?.slot;
  const isDeal = !tilesOn(slots).length && arriving.every((tile) => tile.slot === undefined);
  return { rows, rack: isDeal ? sorted(arriving, false, grid) : returned(slots, arriving, grid) };
}

/**
 * Pairs each wanted row with the old one that has most of its tiles, the closest pairs first.
 * @param {Row[]} rows @param {Judged[]} wanted
 */
function inherited(rows, wanted) {
  const unclaimed = new Map(rows.map((row) => [row, [...row.tiles]]));
  const pairs = wanted.flatMap((judged) =>
    rows.map((row) => {
      const shared = row.tiles.filter((tile) => judged.tiles.includes(tile.name)).length;
      return { judged, row, shared, differences: row.tiles.length + judged.tiles.length - 2 * shared };
    }),
  );
  /** @type {Map<Judged, {judged: Judged, tiles: (Tile | undefined)[], spot: Spot | null}>} */
  const heirs = new Map();
  const likely = pairs.filter((pair) => pair.shared);
  likely.sort((one, other) => Number(!other.differences) - Number(!one.differences) || other.shared - one.shared);
  for (const { judged, row } of likely) {
    const left = unclaimed.get(row) ?? [];
    if (heirs.has(judged) || !left.some((tile) => judged.tiles.includes(tile.name))) continue;
    const tiles = judged.tiles.map((name) => take(left, (tile) => tile.name === name));
    const first = tiles.findIndex(Boolean);
    const shift = tiles.length === row.tiles.length ? 0 : row.tiles.findIndex((tile) => tile === tiles[first]) - first;
    heirs.set(judged, { judged, tiles, spot: { x: row.x + 2 * shift, y: row.y } });
  }
  return [
    ...heirs.values(),
    ...wanted.filter((each) => !heirs.has(each)).map((judged) => ({ judged, tiles: [], spot: null })),
  ];
}

/**
 * Removes and returns the first match.
 * @template T
 * @param {T[]} items @param {(item: T) => boolean} matches
 */
export function take(items, matches) {
  const at = items.findIndex(matches);
  return at < 0 ? undefined : items.splice(at, 1)[0];
}
