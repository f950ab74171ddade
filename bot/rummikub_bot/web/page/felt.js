// Draws the table and the rack, and slides each tile from where it was.

import { take } from "./following.js";
import { laidTiles, rowOf } from "./moving.js";
import { inReadingOrder, linesUsed } from "./placing.js";
import { slotCount } from "./rack.js";
import { facesIn } from "./sets.js";
import { takesPicked } from "./tapping.js";
import { byId, element, showFaces, tileElement } from "./tiles.js";
import { tileNames, SAY, WORDS } from "./words.js";

/** @import {Seat} from "./seat.js" */
/** @import {Sounds} from "./sounds.js" */
/** @import {Board, Place, Row, Tile} from "./types.js" */

const MS_TO_SETTLE = 160;
const MS_TO_ARRIVE = 420;
const MS_BETWEEN_ARRIVALS = 170;
const MS_FOR_ALL_TO_SET_OFF = 800;

export class Felt {
  /** @type {Map<number, HTMLElement>} */ #tiles = new Map();
  /** @type {Map<number, DOMRect>} Where dragged tiles were let go. */ released = new Map();
  #drawn = "";
  /** @type {number[]} */ #touched = [];
  #stillness = matchMedia("(prefers-reduced-motion: reduce)");
  #sounds;

  /** @param {Sounds} sounds */
  constructor(sounds) {
    this.#sounds = sounds;
  }

  /** @param {number} id */
  elementOf(id) {
    return this.#tiles.get(id);
  }

  clear() {
    [this.#tiles, this.#drawn] = [new Map(), ""];
    for (const id of ["sets", "slots"]) byId(id).replaceChildren();
  }

  /** @param {Seat} seat */
  draw(seat) {
    if (!seat.state) return;
    // Laying the same tiles again would cut their slide short.
    const lie = JSON.stringify([seat.grid, seat.board], (name, value) => (name === "judged" ? undefined : value));
    if (lie !== this.#drawn || this.released.size) this.#lay(seat);
    this.#drawn = lie;
    const { play } = seat.state;
    const marked = [...(seat.hinted.length ? seat.hinted : play.drawn)];
    for (const tile of [...seat.board.rack].reverse()) {
      if (tile) this.#mark(seat, tile, !!take(marked, (name) => name === tile.name), []);
    }
    for (const row of seat.board.rows) this.#markRow(seat, row);
    const own = laidTiles(seat.board, play).map(({ id }) => id);
    for (const [id, tile] of this.#tiles) tile.classList.toggle("own", own.includes(id));
    byId("cloth").dataset.empty = !seat.board.rows.length && seat.canMove ? WORDS.emptyFelt : "";
    this.showOverflow();
  }

  /** Marks where a drop would land. @param {Board} board @param {Place | null} place @param {number} count @param {number} columns */
  aim(board, place, count, columns) {
    const row = place && "beside" in place ? rowOf(board, place.beside) : undefined;
    const marker = byId("marker");
    marker.hidden = !place;
    if (place && "slot" in place && place.slot !== null) {
      byId("rack").append(put(marker, 2 * (place.slot % columns), Math.floor(place.slot / columns), count));
    } else if (place) {
      const { x, y } = row ?? (("spot" in place && place.spot) || { x: 0, y: 0 });
      byId("cloth").append(put(marker, x, y, Math.min(columns, row?.tiles.length ?? count)));
    }
  }

  showOverflow() {
    const { scrollTop, clientHeight } = byId("felt");
    // It scrolls from the bottom, so scrollTop is never positive. Sliding tiles would stretch scrollHeight.
    byId("up").hidden = byId("cloth").offsetHeight + scrollTop - clientHeight < 8;
    byId("down").hidden = scrollTop > -4;
  }

  stopSliding() {
    for (const tile of this.#tiles.values()) tile.getAnimations().forEach((animation) => animation.finish());
  }

  /** @param {Seat} seat */
  #lay({ board, grid, state, passing, touched }) {
    const focused = document.activeElement;
    const before = new Map([...this.#tiles].map(([id, tile]) => [id, tile.getBoundingClientRect()]));
    for (const name of /** @type {const} */ (["across", "down", "strip"])) {
      document.body.style.setProperty(`--${name}`, `${grid[name]}px`);
    }
    const old = this.#tiles;
    this.#tiles = new Map();
    /** @param {Tile} tile */
    const made = ({ id, name }) => {
      const tile = old.get(id) ?? tileElement(name, "button");
      tile.dataset.id = String(id);
      tile.getAnimations().forEach((animation) => animation.cancel());
      this.#tiles.set(id, tile);
      return tile;
    };
    const sets = [...board.rows].sort(inReadingOrder).map((row) => {
      const set = put(element("div", "set"), row.x, row.y, row.tiles.length);
      set.style.setProperty("--squeeze", String(Math.min(1, grid.columns / row.tiles.length)));
      set.setAttribute("role", "group");
      set.append(...row.tiles.map((tile, at) => put(made(tile), 2 * at, 0, 1)));
      return set;
    });
    byId("sets").replaceChildren(...sets);
    const { columns } = grid;
    byId("slots").replaceChildren(
      ...board.rack.flatMap((tile, at) =>
        tile ? [put(made(tile), 2 * (at % columns), Math.floor(at / columns), 1)] : [],
      ),
    );
    byId("cloth").style.setProperty("--lines", String(linesUsed(board.rows) + (grid.strip ? 1 : 0)));
    byId("shelf").style.setProperty("--shown", String(grid.shownRackLines));
    byId("rack").style.setProperty("--lines", String(slotCount(board.rack, grid) / columns));
    if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
    const newcomer = [...this.#tiles].find(([id, tile]) => !old.has(id) && tile.closest(".set"))?.[1];
    const latest = touched === this.#touched ? newcomer : this.#tiles.get(touched[0]);
    if (this.#drawn) (latest ?? newcomer)?.scrollIntoView({ block: "nearest" });
    if (touched !== this.#touched && touched.length) this.#sounds.click();
    this.#touched = touched;
    const mover = byId("players").children[(passing ?? state?.turns.at(-1))?.seat ?? -1];
    if (this.#drawn) this.#slide(before, mover);
    this.released.clear();
  }

  /** @param {Map<number, DOMRect>} before @param {Element | undefined} mover */
  #slide(before, mover) {
    const [player, pool] = [mover, byId("pool")].map((source) => source?.getBoundingClientRect());
    const after = [...this.#tiles].map(([id, tile]) => ({ id, tile, to: tile.getBoundingClientRect() }));
    const arrivals = after.filter(({ id }) => !before.has(id)).map(({ id }) => id);
    const between = Math.min(MS_BETWEEN_ARRIVALS, MS_FOR_ALL_TO_SET_OFF / arrivals.length);
    if (this.#stillness.matches) return arrivals.length && this.#sounds.click();
    for (const { id, tile, to } of after) {
      const from = this.released.get(id) ?? before.get(id) ?? (tile.closest("#rack") ? pool : player);
      if (!from?.width) continue;
      const [x, y] = [from.x + (from.width - to.width) / 2 - to.x, from.y + (from.height - to.height) / 2 - to.y];
      const start = { translate: `${x}px ${y}px`, zIndex: 3 };
      const end = { translate: "0 0", zIndex: 3 };
      if (arrivals.includes(id)) {
        const delay = between * arrivals.indexOf(id);
        this.#fly(tile, to, start, delay);
        this.#sounds.click(delay + MS_TO_ARRIVE);
      } else if (Math.hypot(x, y) >= 1) {
        tile.animate([start, end], { duration: arrivals.length ? MS_TO_ARRIVE : MS_TO_SETTLE, easing: "ease-out" });
      }
    }
  }

  /**
   * The felt would cut the tile off on its way in, so a copy flies, and the tile itself shows when that lands.
   * @param {HTMLElement} tile @param {DOMRect} to @param {Keyframe} start @param {number} delay
   */
  #fly(tile, to, start, delay) {
    const copy = byId("air").appendChild(element("span", tile.className));
    copy.append(...tile.cloneNode(true).childNodes);
    Object.assign(copy.style, { left: `${to.x}px`, top: `${to.y}px` });
    copy.animate([{ ...start, scale: 0.5, opacity: 0 }, { opacity: 1, offset: 0.15 }, { translate: "0 0" }], {
      delay,
      duration: MS_TO_ARRIVE,
      easing: "ease-out",
      fill: "backwards",
    });
    const wait = tile.animate([{ opacity: 0 }, { opacity: 0 }], delay + MS_TO_ARRIVE);
    wait.onfinish = wait.oncancel = () => copy.remove();
  }

  /** @param {Seat} seat @param {Row} row */
  #markRow(seat, row) {
    const { flaw, lock, closed, fresh = [] } = row.judged;
    const [faces, isTarget] = [facesIn(row), takesPicked(seat, row)];
    for (const [at, tile] of row.tiles.entries()) {
      this.#mark(seat, tile, fresh.includes(at), faces.get(tile.id) ?? [], isTarget ? WORDS.putHere : "");
    }
    const set = this.#tiles.get(row.tiles[0].id)?.parentElement;
    if (!set) return;
    set.classList.toggle("unfinished", !!flaw);
    set.classList.toggle("takes", isTarget);
    set.classList.toggle("locked", !!lock);
    set.title = flaw ?? closed ?? lock ?? "";
    set.setAttribute("aria-label", tileNames(row.tiles));
  }

  /** @param {Seat} seat @param {Tile} tile @param {boolean} isNew @param {string[]} faces */
  #mark(seat, { id, name }, isNew, faces, help = "") {
    const tile = this.#tiles.get(id);
    if (!tile) return;
    tile.classList.toggle("new", isNew);
    tile.setAttribute("aria-pressed", String(seat.picked.includes(id)));
    tile.title = [faces.length ? SAY.standsFor(faces) : "", help].join(" ").trim();
    if (name === "j") showFaces(tile, faces);
  }
}

/** @param {HTMLElement} item @param {number} x @param {number} y @param {number} tiles */
function put(item, x, y, tiles) {
  for (const [name, value] of Object.entries({ x, y, tiles })) item.style.setProperty(`--${name}`, String(value));
  return item;
}
