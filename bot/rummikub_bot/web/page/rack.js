// The order of the rack: numbered slots, any of which can be empty.

/** @import {Grid, Rack, Tile} from "./types.js" */

const FEWEST_WORTH_A_GAP = 3;
const SPARE_SLOTS = 2;

/** @param {Rack} rack */
export const tilesOn = (rack) => rack.filter((tile) => tile !== null);

/** Whole lines, with a few slots spare.
 * @param {Rack} rack @param {Grid} grid */
export function slotCount(rack, { columns, rackLines }) {
  const needed = Math.max(tilesOn(rack).length + SPARE_SLOTS, rack.findLastIndex(Boolean) + 1, rackLines * columns);
  return columns * Math.ceil(needed / columns);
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

/**
 * In the same order, giving up gaps until it takes no more lines than its tiles need.
 * @param {Rack} rack @param {Grid} grid
 */
export function squeezed(rack, grid) {
  const narrower = rack.filter((tile, slot) => tile || rack[slot - 1]);
  const room = slotCount(tilesOn(rack), grid);
  return [rack, narrower].find((each) => slotCount(each, grid) <= room) ?? tilesOn(rack);
}

/**
 * Sorted by colour or by number, with gaps around tiles that go together while there is room.
 * @param {Tile[]} tiles @param {boolean} byNumber @param {Grid} grid
 * @returns {Rack}
 */
export function sorted(tiles, byNumber, grid) {
  /** @param {Tile} tile */
  const rank = ({ name }) => {
    const colour = "krboj".indexOf(name[0]);
    return name === "j" ? 1000 : byNumber ? 10 * numberOf(name) + colour : 100 * colour + numberOf(name);
  };
  const ordered = [...tiles].sort((one, other) => rank(one) - rank(other));
  const size = slotCount(ordered, grid);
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
  /** @type {Rack} */
  const slots = [];
  let spare = size - ordered.length;
  for (const [index, block] of blocks.entries()) {
    const column = slots.length % grid.columns;
    const isApart = column > 0 && (standsOut(block) || standsOut(blocks[index - 1]));
    const wouldWrap = standsOut(block) && column + 1 + block.length > grid.columns;
    const gaps = isApart
      ? wouldWrap && grid.columns - column <= spare
        ? grid.columns - column
        : Math.min(1, spare)
      : 0;
    slots.push(...Array(gaps).fill(null), ...block);
    spare -= gaps;
  }
  return slots;
}

/**
 * The tile in a slot, and those after it that look as if they go with it. This only chooses what a hold lifts.
 * @param {Rack} rack @param {number} slot
 */
export function chainFrom(rack, slot) {
  /** @type {Tile[]} */
  const chain = [];
  for (let tile; (tile = rack[slot + chain.length]); chain.push(tile)) {
    const { name } = tile;
    const real = chain.map((each, at) => ({ name: each.name, at })).filter((each) => each.name !== "j");
    const goesOn = real.every((each) => each.name === name[0] + (numberOf(name) - chain.length + each.at));
    const matches = real.every((each) => each.name !== name && numberOf(each.name) === numberOf(name));
    if (name !== "j" && !goesOn && !matches) break;
  }
  return chain;
}

/** @param {string} name */
const numberOf = (name) => Number(name.slice(1));
