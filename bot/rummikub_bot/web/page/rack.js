// The order of the rack: numbered slots, any of which can be empty.

import { isGroup, isRun, numberOf } from "./sets.js";

/** @import {Grid, Rack, Tile} from "./types.js" */

const FEWEST_WORTH_A_GAP = 3;
const SPARE_SLOTS = 2;

/** @param {Rack} rack */
export const tilesOn = (rack) => rack.filter((tile) => tile !== null);

/** Whole lines, with a few slots spare.
 * @param {Rack} rack @param {Grid} grid */
export function slotCount(rack, { columns, rackLines }) {
  return columns * Math.max(rackLines, linesFor(rack, tilesOn(rack).length, columns));
}

/**
 * With the tiles put in from a slot onward, pushing others toward the nearest gap.
 * @param {Rack} rack @param {Tile[]} tiles @param {number} slot @param {Grid} grid
 */
export function inserted(rack, tiles, slot, grid) {
  const size = slotCount(rack, grid);
  const slots = Array.from(
    { length: Math.max(size, tilesOn(rack).length + tiles.length) },
    (_, at) => rack[at] ?? null,
  );
  let at = Math.max(0, Math.min(slot, slots.length - 1));
  for (const [index, tile] of tiles.entries()) {
    const right = slots.indexOf(null, at);
    const left = at ? slots.lastIndexOf(null, at - 1) : -1;
    // Within one stretch of tiles, those in between close up over the slot that was left.
    const isOwnGap = (/** @type {number} */ gap) => tiles.some((each) => each.slot === gap);
    const prefersRight = right === at || isOwnGap(right) || (!isOwnGap(left) && right - at <= at - left);
    const goesRight = right >= 0 && (left < 0 || prefersRight);
    slots.splice(goesRight ? right : left, 1);
    // After another of the same handful, a slot further left keeps the handful in order.
    at -= !goesRight && index > 0 ? 1 : 0;
    slots.splice(at++, 0, tile);
  }
  return slots;
}

/**
 * With each tile back where it was, or else after the others.
 * @param {Rack} rack @param {Tile[]} tiles @param {Grid} grid
 */
export function returned(rack, tiles, grid) {
  const slots = [...rack];
  const homeless = [];
  for (const tile of tiles) {
    if (tile.slot === undefined || slots[tile.slot]) homeless.push(tile);
    else slots[tile.slot] = tile;
  }
  for (const tile of homeless) {
    const end = slots.findLastIndex(Boolean) + 1;
    const gap = slots.findLastIndex((each, at) => !each && at < end);
    slots[end % grid.columns || end < slotCount(slots.filter(Boolean), grid) || gap < 0 ? end : gap] = tile;
  }
  return Array.from(slots, (tile) => tile ?? null);
}

/** How many lines it takes, with so many tiles in all. @param {Rack} rack @param {number} tiles @param {number} columns */
export const linesFor = (rack, tiles, columns) =>
  Math.ceil(Math.max(tiles + SPARE_SLOTS, rack.findLastIndex(Boolean) + 1) / columns);

/**
 * For lines of another length. Tiles keep their places if they can, and otherwise their order and the gaps between.
 * @param {Rack} rack @param {number} from @param {number} columns @param {number} lines That are there to be used.
 * @returns {Rack}
 */
export function reflowed(rack, from, columns, lines) {
  if (!from || from === columns) return rack;
  const used = Math.ceil((rack.findLastIndex(Boolean) + 1) / from);
  if (rack.every((tile, slot) => !tile || slot % from < columns) && used <= lines) {
    const old = (/** @type {number} */ slot) => Math.floor(slot / columns) * from + (slot % columns);
    return Array.from({ length: used * columns }, (_, slot) => (slot % columns < from && rack[old(slot)]) || null);
  }
  /** @type {Tile[][]} */
  const blocks = [];
  for (const [slot, tile] of rack.entries()) {
    if (tile && rack[slot - 1]) blocks[blocks.length - 1].push(tile);
    else if (tile) blocks.push([tile]);
  }
  return spaced(blocks, columns, Math.max(lines * columns, blocks.flat().length + blocks.length - 1));
}

/**
 * Sorted by colour or by number, with gaps around tiles that go together while there is room.
 * @param {Tile[]} tiles @param {boolean} byNumber @param {Grid} grid
 * @returns {Rack}
 */
export function sorted(tiles, byNumber, grid) {
  /** @param {Tile} tile */
  const rank = (tile) => {
    const colour = "krboj".indexOf(tile.name[0]);
    return tile.name === "j" ? 1000 : byNumber ? 10 * numberOf(tile) + colour : 100 * colour + numberOf(tile);
  };
  const ordered = [...tiles].sort((one, other) => rank(one) - rank(other));
  /** @type {Tile[][]} */
  const blocks = [];
  for (const tile of ordered) {
    const block = blocks.at(-1);
    const step = block ? rank(tile) - rank(block[block.length - 1]) : Infinity;
    if (block && step <= (byNumber ? 3 : 1)) block.push(tile);
    else blocks.push([tile]);
  }
  /** @param {Tile[]} block */
  const standsOut = (block) => new Set(block.map((tile) => tile.name)).size >= FEWEST_WORTH_A_GAP;
  /** @type {Tile[][]} */
  const apart = [];
  for (const [at, block] of blocks.entries()) {
    if (!at || standsOut(block) || standsOut(blocks[at - 1])) apart.push(block.slice());
    else apart[apart.length - 1].push(...block);
  }
  return spaced(apart, grid.columns, slotCount(ordered, grid));
}

/**
 * With a gap after each block while there is room, and with none broken over two lines while there is more.
 * @param {Tile[][]} blocks @param {number} columns @param {number} size In slots.
 */
function spaced(blocks, columns, size) {
  /** @type {Rack} */
  const slots = [];
  let spare = size - blocks.flat().length;
  for (const [at, block] of blocks.entries()) {
    const rest = columns - (slots.length % columns);
    const canWrap = block.length >= rest && block.length <= columns && rest <= spare - (blocks.length - at - 1);
    const gaps = at ? (canWrap && rest < columns ? rest : Math.min(1, spare)) : 0;
    slots.push(...Array(gaps).fill(null), ...block);
    spare -= gaps;
  }
  return slots;
}

/**
 * The tile in a slot, and those after it that look as if they go with it.
 * @param {Rack} rack @param {number} slot
 */
export function chainFrom(rack, slot) {
  /** @type {Tile[]} */
  const chain = [];
  for (let tile; (tile = rack[slot + chain.length]); chain.push(tile)) {
    if (!isRun([...chain, tile]) && !isGroup([...chain, tile])) break;
  }
  return chain;
}
