// Which tiles look as if they go together. This only chooses what a gesture means: the service judges every set.

/** @import {Row, Tile} from "./types.js" */

const SHORTEST = 3;
const LONGEST_GROUP = 4;
const LONGEST_RUN = 13;

/** @param {Tile} tile */
export const numberOf = ({ name }) => Number(name.slice(1));

/** @param {Tile[]} tiles */
const withoutJokers = (tiles) => tiles.filter(({ name }) => name !== "j");

/** Whether they are a run, or part of one, just as they lie. @param {Tile[]} tiles */
export function isRun(tiles) {
  const starts = tiles.flatMap((tile, at) => (tile.name === "j" ? [] : [`${tile.name[0]} ${numberOf(tile) - at}`]));
  return new Set(starts).size <= 1 && tiles.length <= LONGEST_RUN;
}

/** Whether they are a group, or part of one. @param {Tile[]} tiles */
export const isGroup = (tiles) =>
  tiles.length <= LONGEST_GROUP && new Set(withoutJokers(tiles).map(numberOf)).size <= 1 && !hasTwins(tiles);

/** Whether the tiles would make a set with the row, or split it. @param {Row} row @param {Tile[]} tiles */
export function fits(row, tiles) {
  const all = [...row.tiles, ...tiles];
  const real = withoutJokers(all);
  const numbers = real.map(numberOf);
  const isOneColour = new Set(real.map(({ name }) => name[0])).size <= 1;
  const hasNoHole = Math.max(...numbers) - Math.min(...numbers) < all.length && all.length <= LONGEST_RUN;
  const splits =
    row.judged.run && tiles.length === 1 && row.tiles.slice(1, -1).some(({ name }) => name === tiles[0].name);
  return (all.length >= SHORTEST && (isGroup(all) || (isOneColour && hasNoHole && !hasTwins(all)))) || !!splits;
}

/** By number, with each joker where it was. @param {Tile[]} tiles */
export function inOrder(tiles) {
  const real = withoutJokers(tiles).sort((one, other) => numberOf(one) - numberOf(other));
  return tiles.map((tile) => (tile.name === "j" ? tile : (real.shift() ?? tile)));
}

/** The tiles that each of a row's jokers could be, by its id. @param {Row} row */
export function facesIn(row) {
  const jokers = row.tiles.filter(({ name }) => name === "j");
  return new Map(jokers.map(({ id }, at) => [id, row.judged.jokers?.[at] ?? []]));
}

/** @param {Tile[]} tiles */
function hasTwins(tiles) {
  const names = withoutJokers(tiles).map(({ name }) => name);
  return new Set(names).size < names.length;
}
