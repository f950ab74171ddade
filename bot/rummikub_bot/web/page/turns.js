// One of the last round's turns, with the sets that it changed as they were before and after.

import { element, showFaces, tileElement } from "./tiles.js";
import { tileName, WORDS } from "./words.js";

/** @import {Judged, Turn} from "./types.js" */

/** @param {Turn} turn */
export function turnElement({ words, removed, added }) {
  const item = element("li", "", words);
  if (removed.length) {
    item.append(element("small", "", WORDS.before), setsElement(removed), element("small", "", WORDS.after));
  }
  if (added.length) item.append(setsElement(added));
  return item;
}

/** @param {Judged[]} rows */
export function setsElement(rows) {
  const sets = element("div", "sets");
  sets.append(...rows.map(setElement));
  return sets;
}

/** @param {Judged} row */
function setElement({ tiles, jokers = [], fresh = [], moved = [], starred = [] }) {
  const set = element("div", "");
  set.setAttribute("role", "group");
  const faces = [...jokers];
  for (const [at, name] of tiles.entries()) {
    const tile = tileElement(name, "span");
    if (name === "j") showFaces(tile, faces.shift() ?? []);
    if (fresh.includes(at) || moved.includes(at)) {
      tile.classList.add(fresh.includes(at) ? "new" : "moved");
      tile.setAttribute("aria-label", `${tileName(name)}, ${fresh.includes(at) ? WORDS.fromRack : WORDS.moved}`);
    }
    if (starred.includes(at)) {
      tile.classList.add("starred");
      tile.setAttribute("aria-label", `${tile.getAttribute("aria-label")} ★`);
    }
    set.append(tile);
  }
  return set;
}
