// Everything around the tiles: the players, the clock, the news, the verdict, buttons and scores.

import { buttonElement, drawCards, linesElement, replace } from "./cards.js";
import { LAST_SECONDS } from "./moments.js";
import { laidTiles, rowOf, tilesById } from "./moving.js";
import { byId, element } from "./tiles.js";
import { turnElement } from "./turns.js";
import { SAY, WORDS } from "./words.js";

/** @import {Seat} from "./seat.js" */
/** @import {Player, Result, State} from "./types.js" */

/** @param {Seat} seat */
export function drawSurround(seat) {
  const { state, passing } = seat;
  if (!state) return;
  const turn = passing?.seat ?? state.turn;
  const isOnTurn = !passing && state.can.includes("draw");
  document.title = state.title;
  document.body.classList.toggle("on-turn", isOnTurn);
  document.body.classList.toggle("watching", !!state.watching);
  replace("players", [state.players, turn], () => state.players.map((player, at) => chip(player, at === turn)));
  byId("players").classList.toggle("moving", !!state.moving && !passing);
  write("happened", passing ? `${passing.words}.` : state.result ? "" : `${state.news} ${state.moving}`.trim());
  write("warning", passing ? "" : state.warning);
  write("rules-name", state.rules.name);
  replace("rules", state.rules, () => state.rules.paragraphs.map(rule));
  replace("standings", state.players, () => state.players.map(standing));
  replace("log", state.turns, () => state.turns.map(turnElement));
  write("heading", state.players.length ? "" : state.title);
  write("task", state.task);
  write("pool-count", String(state.pool ?? ""));
  byId("pool").hidden = state.pool === null;
  drawStatus(seat, state);
  drawButtons(seat, state);
  const result = passing ? null : state.result;
  byId("result").hidden = !result;
  document.body.classList.toggle("is-over", !!result);
  replace("scores", result, () => (result ? scores(result) : []));
  write("note", result?.note ?? "");
  replace("besides", result?.buttons ?? [], () => result?.buttons.map(buttonElement) ?? []);
  drawCards("choices", state.menu);
  drawCards("prompted", state.prompt ? [state.prompt] : []);
  if (state.prompt?.text !== dismissed) dismissed = undefined;
  byId("prompt").hidden = state.prompt?.text === dismissed;
}

/** @type {string | undefined} */
let dismissed;

/** Until it has something else to say. @param {Seat} seat */
export function dismissPrompt(seat) {
  dismissed = seat.state?.prompt?.text;
  drawSurround(seat);
}

/** @param {State | null} state @param {number | null} left In seconds. */
export function drawClock(state, left) {
  write("clock", state?.paused ? WORDS.paused : left === null ? "" : SAY.timeLeft(left));
  byId("clock").classList.toggle("urgent", !state?.paused && left !== null && left <= LAST_SECONDS);
}

/** @param {string} id @param {string} text */
export function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text; // or a screen reader would say it again
}

/** @param {Seat} seat @param {State} state */
function drawStatus(seat, state) {
  const { board, notice, passing, picked } = seat;
  const { verdict, playable, opening } = state.play;
  const flawed = [...seat.touched.map((id) => rowOf(board, id)), ...board.rows].find((row) => row?.judged.flaw);
  const handful = tilesById(board, picked);
  const isDraft = seat.isBegun && !state.result;
  const fault = flawed ? SAY.unfinished(flawed.tiles, flawed.judged.flaw ?? "") : "";
  if (handful.length) write("status", notice.words || SAY.picked(handful));
  else if (notice.words || passing || !isDraft) write("status", notice.words || (passing ? "" : state.status));
  else if (seat.isJudged) write("status", verdict || fault);
  else if (seat.isOffline) write("status", "");
  byId("status").setAttribute("aria-busy", String(!seat.isJudged));
  const isFault = notice.words ? notice.isFault : isDraft && !!flawed;
  byId("status").className = handful.length ? "" : isFault ? "fault" : isDraft && playable ? "good" : "";
  const meter = byId("opening");
  meter.hidden = !opening || !!state.result || handful.length > 0;
  if (!opening) return;
  const [points, needed] = opening;
  write("opening", `${points}/${needed}`);
  meter.setAttribute("aria-label", SAY.opening(points, needed));
  meter.style.setProperty("--share", `${Math.min(100, (100 * points) / needed)}%`);
}

/** @param {Seat} seat @param {State} state */
function drawButtons(seat, state) {
  const isSeat = state.players.length > 0;
  const hasPlays = state.turns.some((turn) => turn.added.length);
  const isFromRack = seat.picked.every((id) => !rowOf(seat.board, id));
  const own = laidTiles(seat.board, state.play).map(({ id }) => id);
  const offer = seat.isBegun ? null : state.offer;
  replace("offer", offer, () => (offer ? [buttonElement(offer)] : []));
  /** @type {Record<string, [shown: boolean, enabled?: boolean]>} */
  const buttons = {
    undo: [true, seat.canUndo],
    reset: [!offer, seat.canMove && seat.isBegun],
    offer: [!!offer],
    hint: [state.can.includes("assisted"), seat.can("hint") && !seat.hasJustAsked],
    draw: [isSeat, seat.can("draw") && !seat.hasJustAsked], // it appears where Start and Ready were
    end: [true, seat.can("end") && seat.isBegun],
    "see-plays": [hasPlays && !seat.picked.length && (!seat.isBegun || !!state.result)],
    runs: [!seat.picked.length && !state.result, seat.canMove],
    groups: [!seat.picked.length && !state.result, seat.canMove],
    "new-set": [seat.picked.length > 0],
    "to-rack": [!isFromRack && seat.picked.every((id) => own.includes(id) || !rowOf(seat.board, id))],
    left: [seat.picked.length > 0 && isFromRack],
    right: [seat.picked.length > 0 && isFromRack],
    unpick: [seat.picked.length > 0],
    tidy: [seat.canMove],
  };
  for (const request of ["start", "ready", "rematch", "next", "easy", "resume"]) {
    buttons[request] = [seat.can(request), !seat.hasJustAsked];
  }
  for (const [id, [shown, enabled = true]] of Object.entries(buttons)) {
    byId(id).hidden = !shown;
    // Not `disabled`, which would drop the keyboard's focus.
    byId(id).setAttribute("aria-disabled", String(!enabled));
  }
  write("draw", state.pool === 0 ? WORDS.pass : WORDS.draw);
  write("draw-anyway", state.pool === 0 ? WORDS.passAnyway : WORDS.drawAnyway);
  byId("end").classList.toggle("main", seat.can("end") && seat.isBegun && state.play.playable);
}

/** @param {Player} player @param {boolean} isOnTurn */
function chip({ name, detail, you, left, few, here }, isOnTurn) {
  const item = element("li", [you && "you", left && "left", few && "few"].filter(Boolean).join(" "));
  const dot = here ? [Object.assign(element("i", ""), { title: WORDS.here })] : [];
  dot[0]?.setAttribute("role", "img");
  if (isOnTurn) item.setAttribute("aria-current", "true");
  item.append(element("bdi", "", you ? WORDS.you : name), element("small", "", detail), ...dot);
  return item;
}

/** @param {string} paragraph */
function rule(paragraph) {
  const item = element("li", "");
  item.append(...paragraph.split("**").map((part, at) => (at % 2 ? element("b", "", part) : part)));
  return item;
}

/** @param {Player} player */
function standing({ name, about, here }) {
  const item = element("li", "");
  item.append(element("bdi", "", name), ` · ${about}`, here ? ` · ${WORDS.here}` : "");
  return item;
}

/** @param {Result} result */
function scores({ cheer = "", title, lines, rating = "" }) {
  return [element("p", "cheer", cheer), element("h2", "", title), linesElement(lines), element("p", "rating", rating)];
}
