// Keys, and the presses that a screen reader sends. The table and the rack are one Tab stop each, with arrows inside.

import { restFrom, rowOf } from "./moving.js";
import { nudge, tapTile } from "./tapping.js";
import { byId, idOf } from "./tiles.js";

/** @import {Seat} from "./seat.js" */

const AREAS = ["sets", "slots"];

/** @param {string} selector */
const tilesIn = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(`${selector} button.tile`)]);

/** @param {Seat} seat @param {() => void} cancelDrag */
export function listenToKeys(seat, cancelDrag) {
  for (const area of AREAS.map(byId)) {
    area.addEventListener("click", ({ target }) => {
      const id = idOf(target);
      if (id) tapTile(seat, id, rowOf(seat.board, id)?.tiles[0].id !== id);
    });
    area.addEventListener("focusin", keepTabStops);
    area.addEventListener("keydown", (event) => onTile(seat, event) && event.preventDefault());
  }
  addEventListener("keydown", (event) => {
    document.body.classList.add("has-keys");
    if (event.key === "Escape") {
      cancelDrag();
      seat.pick([]);
    } else if (isLetter(event, "Z") && (event.ctrlKey || event.metaKey) && seat.canUndo) seat.undo();
  });
}

/** Call it after drawing. */
export function keepTabStops() {
  for (const area of AREAS) {
    const tiles = tilesIn(`#${area}`);
    const stop =
      tiles.find((tile) => tile === document.activeElement) ??
      tiles.find((tile) => tile.getAttribute("tabindex") === "0") ??
      tiles[0];
    for (const tile of tiles) tile.tabIndex = tile === stop ? 0 : -1;
  }
}

/** By its place, which works in any alphabet, or by what it types. @param {KeyboardEvent} event @param {string} letter */
const isLetter = ({ code, key }, letter) => code === `Key${letter}` || key.toUpperCase() === letter;

/** Whether the key meant something. @param {Seat} seat @param {KeyboardEvent} event */
function onTile(seat, event) {
  const { key, shiftKey, ctrlKey, metaKey, altKey, target } = event;
  const id = idOf(target);
  const tiles = AREAS.flatMap((area) => tilesIn(`#${area}`));
  const here = tiles.find((tile) => idOf(tile) === id);
  if (!here || ctrlKey || metaKey || altKey) return false;
  const picked = seat.picked.length ? seat.picked : [id];
  const step = key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1;
  if (key === "ArrowLeft" || key === "ArrowRight") {
    if (!shiftKey) tiles[tiles.indexOf(here) + step]?.focus();
    else {
      seat.pick(picked);
      nudge(seat, step);
    }
  } else if (key === "ArrowUp" || key === "ArrowDown") nearestOnNextLine(tiles, here, step)?.focus();
  else if (key === "Enter" && shiftKey) seat.pick(restFrom(seat.board, id).map((tile) => tile.id));
  else if (isLetter(event, "N")) seat.move(picked, { spot: null });
  else if (isLetter(event, "R")) seat.move(picked, { slot: null });
  else return false;
  return true;
}

/** @param {HTMLElement[]} tiles @param {HTMLElement} here @param {number} step */
function nearestOnNextLine(tiles, here, step) {
  const from = here.getBoundingClientRect();
  const at = tiles.indexOf(here);
  const onward = step > 0 ? tiles.slice(at + 1) : tiles.slice(0, at).reverse();
  const boxes = onward.map((tile) => ({ tile, box: tile.getBoundingClientRect() }));
  const line = boxes.find(({ box }) => Math.abs(box.y - from.y) > from.height / 2)?.box.y ?? NaN;
  return boxes
    .filter(({ box }) => Math.abs(box.y - line) < from.height / 2)
    .sort((one, other) => Math.abs(one.box.x - from.x) - Math.abs(other.box.x - from.x))[0]?.tile;
}
