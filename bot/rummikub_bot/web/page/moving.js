// What a drag or a tap does to the board, before the service has had its say.
// A drop that the service would refuse is turned back here only so that the tile returns at once.

import { namesOf, take } from "./following.js";
import { spotFor, width } from "./placing.js";
import { chainFrom, inserted, returned, tilesOn } from "./rack.js";
import { facesIn, inOrder, isRun } from "./sets.js";

/** @import {Board, Grid, Place, Play, Row, Spot, Tile} from "./types.js" */

const NEAREST_THE_RACK = { x: 1, y: 0 };

/** @param {Board} board @param {number} id */
export const rowOf = (board, id) => board.rows.find((row) => row.tiles.some((tile) => tile.id === id));

/** @param {Board} board */
export const allTiles = (board) => [...board.rows.flatMap((row) => row.tiles), ...board.rack.filter((tile) => !!tile)];

/** Those that are on the board, in the order of the ids. @param {Board} board @param {number[]} ids */
export function tilesById(board, ids) {
  const all = allTiles(board);
  return ids.flatMap((id) => all.filter((tile) => tile.id === id));
}

/** The names of the tiles that have left the rack this turn. @param {Board} board @param {string[]} held */
export function laidNames(board, held) {
  const names = [...held];
  for (const { name } of tilesOn(board.rack)) take(names, (each) => each === name);
  return names;
}

/**
 * The table's tiles that are from the rack, and not played yet. Of twins, it is the one that was seen to leave it.
 * @param {Board} board @param {Play} play
 */
export function laidTiles(board, { held, start }) {
  const names = laidNames(board, held);
  const untouched = new Set(start.map((row) => String(row.tiles)));
  const changed = board.rows.filter((row) => !untouched.has(String(namesOf(row.tiles))));
  const all = board.rows.flatMap((row) => row.tiles);
  const likeliest = new Set([
    ...all.filter(({ slot }) => slot !== undefined),
    ...changed.flatMap((row) => row.tiles),
    ...all,
  ]);
  return [...likeliest].filter(({ name }) => take(names, (each) => each === name));
}

/**
 * What holding a tile lifts: it and the rest of its row.
 * @param {Board} board @param {number} id
 */
export function restFrom(board, id) {
  const row = rowOf(board, id);
  if (row) return row.tiles.slice(row.tiles.findIndex((tile) => tile.id === id));
  return chainFrom(
    board.rack,
    board.rack.findIndex((tile) => tile?.id === id),
  );
}

/**
 * The board with the tiles in a new place. Only rows that gain tiles can move.
 * @param {Board} board @param {Tile[]} tiles @param {Place} place @param {Grid} grid
 * @returns {Board}
 */
export function moved(board, tiles, place, grid) {
  const lifted = new Set(tiles.map((tile) => tile.id));
  const target = "beside" in place ? rowOf(board, place.beside) : undefined;
  const remains = board.rows.flatMap((row) => whatStays(row, lifted));
  const rows = remains.filter((row) => !target?.tiles.includes(row.tiles[0]));
  const rack = board.rack.map((tile, slot) => {
    if (!tile || !lifted.has(tile.id)) return tile;
    tile.slot = slot;
    return null;
  });
  if ("slot" in place) {
    const { slot } = place;
    return {
      rows,
      rack: slot === null ? returned(rack, tiles, grid) : inserted(rack, tiles, slot, grid),
    };
  }
  /** @type {Pick<Row, "tiles" | "judged">} */
  let row = { tiles, judged: board.rows.find((each) => isWhole(each, tiles))?.judged ?? {} };
  /** @type {Spot | null} */
  let wanted = "spot" in place ? (place.spot ?? NEAREST_THE_RACK) : null;
  const halves = bridged(remains, tiles, place);
  if (halves) {
    const [left, right] = halves;
    row = { tiles: [...left.tiles, ...inOrder(tiles), ...right.tiles], judged: { run: true } };
    const others = remains.filter((each) => !halves.includes(each));
    return { rows: withRow(others, row, left, grid), rack };
  }
  const joker = freed(board, tiles, place);
  if (target && joker) {
    const swapped = target.tiles
      .filter((tile) => !lifted.has(tile.id))
      .map((tile) => (tile === joker ? tiles[0] : tile));
    const down = withRow(rows, { tiles: swapped, judged: { run: target.judged.run } }, target, grid);
    return { rows: withRow(down, { tiles: [joker], judged: {} }, { x: target.x, y: 0 }, grid), rack };
  }
  if (target && "beside" in place) {
    const at = target.tiles.findIndex((tile) => tile.id === place.beside) + Number(place.after);
    const [before, after] = [target.tiles.slice(0, at), target.tiles.slice(at)].map((part) =>
      part.filter((tile) => !lifted.has(tile.id)),
    );
    const all = [...before, ...tiles, ...after];
    // What a joker means is for the service to say.
    const ordered = all.every(({ name }) => name !== "j") && isRun(inOrder(all)) ? inOrder(all) : all;
    row = { tiles: ordered, judged: { run: target.judged.run, flaw: target.judged.flaw } };
    wanted = { x: target.x - (lifted.has(ordered[0].id) ? width(row) - width(target) : 0), y: target.y };
  }
  return { rows: withRow(rows, row, wanted, grid), rack };
}

/**
 * The joker that is handed over, if the tile that it stands for is put right on it. A lock opens only to a rack's tile.
 * @param {Board} board @param {Tile[]} tiles @param {Place} place
 */
export function freed(board, tiles, place) {
  const row = "beside" in place && place.isOn && tiles.length === 1 ? rowOf(board, place.beside) : undefined;
  if (row?.judged.lock && rowOf(board, tiles[0].id) && tiles[0].slot === undefined) return undefined;
  return row?.tiles.find(
    ({ id }) => "beside" in place && id === place.beside && facesIn(row).get(id)?.includes(tiles[0].name),
  );
}

/**
 * The two rows that the tiles would join into one run, if they are put in the gap or on either.
 * @param {Row[]} rows @param {Tile[]} tiles @param {Place} place
 */
function bridged(rows, tiles, place) {
  const open = rows.filter((row) => !row.judged.closed);
  const pairs = open.flatMap((left) => open.filter((right) => right.y === left.y).map((right) => [left, right]));
  return pairs.find(([left, right]) => {
    const end = left.x + width(left);
    const { spot } = "spot" in place ? place : {};
    const isAimed = spot
      ? spot.y === left.y && spot.x + 1 >= end && spot.x + 1 <= right.x
      : [...left.tiles, ...right.tiles].some(({ id }) => "beside" in place && id === place.beside);
    const isNext = right.x > end && right.x - end <= width({ tiles }) + 1;
    return isAimed && isNext && isRun([...left.tiles, ...inOrder(tiles), ...right.tiles]);
  });
}

/** @param {Row[]} rows @param {Pick<Row, "tiles" | "judged">} row @param {Spot | null} wanted @param {Grid} grid */
const withRow = (rows, row, wanted, grid) => [...rows, { ...row, ...spotFor(rows, width(row), wanted, grid) }];

/** @param {Row} row @param {Tile[]} tiles */
export const isWhole = (row, tiles) =>
  row.tiles.length === tiles.length && row.tiles.every((tile, at) => tile.id === tiles[at].id);

/**
 * A run parts where a tile was taken, and any other row closes up.
 * @param {Row} row @param {Set<number>} lifted
 * @returns {Row[]}
 */
function whatStays(row, lifted) {
  if (!row.tiles.some((tile) => lifted.has(tile.id))) return [row];
  /** @type {Row[]} */
  const parts = [];
  for (const [at, tile] of row.tiles.entries()) {
    if (lifted.has(tile.id)) continue;
    const part = parts.at(-1);
    if (part && !(row.judged.run && lifted.has(row.tiles[at - 1].id))) part.tiles.push(tile);
    else
      parts.push({
        x: row.x + 2 * at,
        y: row.y,
        tiles: [tile],
        judged: { run: row.judged.run, flaw: row.judged.flaw },
      });
  }
  return parts;
}
