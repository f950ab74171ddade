// One player's game: the board as they have it, and how it keeps up with the service.
// The service keeps Undo's steps. The page remembers the latest too, so that Undo is instant and works offline.

import { Fit } from "./fitting.js";
import { following, fromArrangement, namesOf, take, toArrangement } from "./following.js";
import { allTiles, freed, isWhole, laidNames, moved, rowOf, tilesById } from "./moving.js";
import { packed } from "./placing.js";
import { sorted, tilesOn } from "./rack.js";
import { SAY, WORDS } from "./words.js";

/** @import {Connection} from "./connection.js" */
/** @import {Arrangement, Board, Judged, Message, Place, Request, Room, Row, State, Tile, Turn} from "./types.js" */

const MS_AFTER_A_PLAY = 1400;
const MS_AFTER_OTHER_TURNS = 500;
const MS_BEFORE_KEEPING = 400;
const MS_OF_A_DOUBLE_TAP = 1000;
const MS_BETWEEN_HINTS = 500;
const NO_NOTICE = { words: "", isFault: false, step: 0 };

export class Seat {
  /** @type {Board} */ board = { rows: [], rack: [] };
  /** @type {State | null} The one that the board shows. */ state = null;
  /** @type {Turn | null} One that is being shown on the way to a later state. */ passing = null;
  /** @type {number[]} By id, in the order of picking. */ picked = [];
  /** @type {string[]} */ hinted = [];
  /** @type {number[]} The tiles last moved. */ touched = [];
  notice = NO_NOTICE;
  /** A second tap now would be a slip, and could land on whatever button has just appeared. */ hasJustAsked = false;

  /** @type {State | null} */ #latest = null;
  /** @type {Board[]} */ #history = [];
  /** @type {Row[]} The table as it last lay with no draft. */ #resting = [];
  #step = 0;
  #isHeld = false;
  #pause = 0;
  #keeping = 0;
  #kept = ""; // the last arrangement to be sent
  #confirmed = ""; // and the last that the service is known to have
  #asked = 0;
  #fittedFor = ""; // the turn
  #fit = new Fit();
  #connection;
  #room;
  #changed;

  /** @param {Connection} connection @param {() => Room} room @param {() => void} changed */
  constructor(connection, room, changed) {
    this.#connection = connection;
    this.#room = room;
    this.#changed = changed;
  }

  get grid() {
    return this.#fit.grid;
  }

  /** Whether the service has judged the board as it lies. */
  get isJudged() {
    return !this.#connection.awaits("lay", "undo", "end", "draw") && this.state === this.#latest;
  }

  get isOffline() {
    return !this.#connection.isOpen;
  }

  get isBegun() {
    const play = this.state?.play;
    return !!play && !this.passing && !isSame(this.board, play.start, play.held);
  }

  get canUndo() {
    const hasOlderSteps = !!this.#latest?.play.undos && !this.#connection.awaits("undo");
    return this.canMove && (this.#history.length > 0 || hasOlderSteps);
  }

  get canMove() {
    return this.can("lay");
  }

  /** @param {string} request */
  can(request) {
    return !this.passing && !!this.state?.can.includes(request) && !this.#connection.awaits("end", "draw");
  }

  /** @param {Message<State>} message @param {Request} [answered] */
  receive(message, answered) {
    if (message.welcome) this.#adopt(message.welcome.kept);
    if (answered?.arrangement && !message.refusal) this.#confirmed = JSON.stringify(answered.arrangement);
    if (message.state?.result && !this.#latest?.result) this.notice = NO_NOTICE;
    const isFromElsewhere = !answered && !this.#connection.awaits("lay", "undo");
    if (isFromElsewhere && message.state?.play.revision !== this.#latest?.play.revision) this.#history = [];
    this.#latest = message.state ?? this.#latest;
    if (message.refusal && answered?.do === "lay") {
      this.#connection.forgetArrangements();
      this.#history = [];
    }
    if (message.refusal || message.notice) this.say(message.refusal ?? message.notice ?? "", !!message.refusal);
    this.hinted = message.hinted ?? this.hinted;
    this.#catchUp();
  }

  /** Nothing moves under a finger, and one that comes down skips any turns that are waiting to be shown.
   * @param {boolean} isHeld */
  hold(isHeld) {
    this.#isHeld = false;
    if (isHeld ? this.passing : this.state !== this.#latest) this.#catchUp(true);
    this.#isHeld = isHeld;
  }

  redraw() {
    this.#changed();
  }

  /** @param {string} words @param {boolean} isFault */
  say(words, isFault) {
    this.notice = { words, isFault, step: this.#latest?.seen.step ?? 0 };
    this.#changed();
  }

  /** @param {number[]} ids */
  pick(ids) {
    this.picked = ids;
    this.say("", false);
  }

  /** @param {number[]} ids @param {Place} place */
  move(ids, place) {
    const { board, state } = this;
    const tiles = tilesById(board, ids);
    this.picked = [];
    if (!state || !this.canMove || !tiles.length || tiles.length < ids.length) return this.#changed();
    const objection = this.#objection(tiles, place, state.play.held);
    if (objection) return this.say(objection, true);
    const joker = freed(board, tiles, place);
    this.touched = ids;
    this.#rearrange(moved(board, tiles, place, this.grid));
    if (!joker) return;
    this.picked = [joker.id];
    this.say(WORDS.freedJoker, false);
  }

  undo() {
    const earlier = this.#history.pop();
    this.#connection.send({ do: "undo", seen: this.state?.seen });
    if (!earlier) return this.pick([]);
    const rows = earlier.rows.map((row) => ({ ...row.judged, tiles: namesOf(row.tiles) }));
    this.#put(following(this.board, rows, namesOf(tilesOn(earlier.rack)), this.grid, earlier.rows));
  }

  reset() {
    if (!this.state) return;
    const { start, held } = this.state.play;
    const remembered = [...this.#resting, ...this.board.rows];
    this.#rearrange(following(this.board, start, held, this.grid, remembered));
  }

  /** @param {boolean} byNumber */
  sort(byNumber) {
    this.#put({ ...this.board, rack: sorted(tilesOn(this.board.rack), byNumber, this.grid) });
  }

  tidy() {
    this.refit();
    this.#put({ ...this.board, rows: packed(this.board.rows, this.grid) });
  }

  /** After the window has changed. */
  refit() {
    if (!this.state) return;
    const { rows, rack } = this.#resized(this.board.rows);
    this.#show({ rows: this.#fit.settled(rows), rack });
  }

  /** @param {string} request */
  ask(request) {
    if (!this.state) return;
    if (request === "draw" && this.isBegun) this.reset();
    const arrangement = request === "end" ? toArrangement(this.board, this.grid.columns) : undefined;
    const stage = request === "hint" ? this.state.hint : undefined;
    this.#connection.send({ do: request, seen: this.state.seen, arrangement, stage });
    this.guard(request === "hint" ? MS_BETWEEN_HINTS : MS_OF_A_DOUBLE_TAP);
    this.pick([]);
  }

  /** Against a second tap. */
  guard(ms = MS_OF_A_DOUBLE_TAP) {
    this.hasJustAsked = true;
    clearTimeout(this.#asked);
    this.#asked = setTimeout(() => {
      this.hasJustAsked = false;
      this.#changed();
    }, ms);
  }

  /** Before the page goes to another table. */
  forget() {
    for (const timer of [this.#pause, this.#keeping]) clearTimeout(timer);
    this.state = this.#latest = this.passing = null;
    [this.picked, this.hinted, this.touched, this.#history, this.#resting] = [[], [], [], [], []];
    [this.notice, this.#pause, this.#confirmed, this.#isHeld] = [NO_NOTICE, 0, "", false];
  }

  /**
   * What the service has said cannot be done, so that the tile goes back at once. It would refuse these too.
   * @param {Tile[]} tiles @param {Place} place @param {string[]} held
   */
  #objection(tiles, place, held) {
    const isOnlyShifted = "spot" in place && this.board.rows.some((row) => isWhole(row, tiles));
    const ids = [...(isOnlyShifted ? [] : tiles.map((tile) => tile.id)), ...("beside" in place ? [place.beside] : [])];
    const closed = ids.map((id) => rowOf(this.board, id)?.judged.closed).find(Boolean);
    if (closed || !("slot" in place)) return closed;
    const laid = laidNames(this.board, held);
    const others = tiles.filter((tile) => rowOf(this.board, tile.id) && !take(laid, (name) => name === tile.name));
    return others.length ? SAY.staysOnTable(others) : "";
  }

  /** Unless the service has only what this page gave it, or moves are waiting to go. @param {Arrangement} kept */
  #adopt(kept) {
    this.#kept = JSON.stringify(kept);
    if (this.#kept !== this.#confirmed && !this.#connection.awaits("lay", "undo", "end")) {
      [this.board, this.#history, this.#fittedFor] = [fromArrangement(kept), [], ""];
      this.#fit.adopt(kept.columns);
    }
    this.#confirmed = this.#kept;
  }

  /** The player's own change. @param {Board} board */
  #rearrange(board) {
    const rows = board.rows.map((row) => ({ tiles: namesOf(row.tiles) }));
    const isAMove = !isSame(this.board, rows, namesOf(tilesOn(board.rack)));
    if (isAMove && this.state) {
      this.#history.push(this.board);
      const arrangement = toArrangement(board, this.grid.columns);
      this.#kept = JSON.stringify(arrangement);
      this.#connection.send({ do: "lay", seen: this.state.seen, arrangement });
    }
    this.#put(board);
  }

  /** @param {Board} board */
  #put(board) {
    this.picked = [];
    this.notice = NO_NOTICE;
    this.#show(board);
  }

  #catchUp(atOnce = false) {
    const latest = this.#latest;
    if (!latest || this.#isHeld || this.#connection.awaits("lay", "undo", "end")) return this.#changed();
    const shown = this.state;
    const isSameGame = shown?.seen.game === latest.seen.game;
    const unseen = isSameGame ? latest.turns.filter((turn) => turn.step > this.#step) : [];
    const isOthers = unseen.length > 0 && !latest.players[unseen[0].seat].you;
    if (this.#pause && isOthers && !atOnce) return this.#changed();
    if (unseen.length || (shown && !isSameGame)) this.#beginTurn(isSameGame, unseen[0], latest);
    const [next, ...later] = unseen;
    this.passing = later.length && !atOnce && !latest.play.begun ? next : null;
    this.#step = this.passing?.step ?? latest.seen.step;
    this.state = latest;
    const rows = this.passing ? tableBefore(latest.play.start, later) : latest.play.rows;
    // Tiles change size, and sets are packed, only between turns.
    const turn = `${latest.seen.game} ${this.#step} ${!!latest.result}`;
    const before = turn === this.#fittedFor ? this.board : this.#resized(rows);
    const board = following(before, rows, latest.play.rack, this.grid, [...before.rows, ...this.#resting]);
    if (turn !== this.#fittedFor) board.rows = this.#fit.settled(board.rows);
    this.#fittedFor = turn;
    this.#show(board);
  }

  /** @param {{tiles: unknown[]}[]} rows That it is to hold. */
  #resized(rows) {
    const { columns } = this.grid;
    const board = this.#fit.resized(this.board, rows, this.state?.play.held.length ?? 0, this.#room());
    if (this.grid.columns !== columns) this.#resting = [];
    return board;
  }

  /** @param {boolean} isSameGame @param {Turn | undefined} turn @param {State} latest */
  #beginTurn(isSameGame, turn, latest) {
    if (!isSameGame) [this.board, this.#resting] = [{ rows: [], rack: [] }, []];
    const isOwn = !turn || latest.players[turn.seat].you;
    if (isOwn || turn.added.length || turn.undoes) this.#history = [];
    if (isOwn && turn?.added.length) for (const row of this.board.rows) for (const tile of row.tiles) delete tile.slot;
    if (isOwn) this.hinted = this.touched = [];
    if (!this.notice.isFault || !turn || turn.step > this.notice.step) this.notice = NO_NOTICE;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(
      () => {
        this.#pause = 0;
        if (this.passing || this.state !== this.#latest) this.#catchUp();
      },
      turn?.added.length && !isOwn ? MS_AFTER_A_PLAY : MS_AFTER_OTHER_TURNS,
    );
  }

  /** @param {Board} board */
  #show(board) {
    this.board = board;
    const ids = new Set(allTiles(board).map((tile) => tile.id));
    this.picked = this.picked.filter((id) => ids.has(id));
    if (!this.isBegun) this.#resting = board.rows;
    clearTimeout(this.#keeping);
    this.#keeping = setTimeout(() => this.keep(), MS_BEFORE_KEEPING);
    this.#changed();
  }

  /** Saves where things lie, which changes no draft. */
  keep() {
    const arrangement = toArrangement(this.board, this.grid.columns);
    if (!this.canMove || JSON.stringify(arrangement) === this.#kept) return;
    this.#kept = JSON.stringify(arrangement);
    this.#connection.send({ do: "keep", seen: this.state?.seen, arrangement });
  }
}

/** Whether the board has just these rows and this rack, wherever they lie.
 * @param {Board} board @param {Judged[]} rows @param {string[]} rack */
function isSame(board, rows, rack) {
  /** @param {unknown[]} items */
  const key = (items) => items.map(String).sort().join(" ");
  return (
    key(board.rows.map((row) => namesOf(row.tiles))) === key(rows.map((row) => row.tiles)) &&
    key(namesOf(tilesOn(board.rack))) === key(rack)
  );
}

/** @param {Judged[]} table @param {Turn[]} turns */
function tableBefore(table, turns) {
  const rows = [...table];
  for (const turn of [...turns].reverse()) {
    for (const added of turn.added) take(rows, (row) => String(row.tiles) === String(added.tiles));
    rows.push(...turn.removed);
  }
  return rows;
}
