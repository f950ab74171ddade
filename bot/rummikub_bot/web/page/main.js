// Starts the page, and wires the parts together.

import { Attention } from "./attention.js";
import { drawCards, listenToCards } from "./cards.js";
import { Connection } from "./connection.js";
import { Felt } from "./felt.js";
import { room } from "./geometry.js";
import { keepTabStops, listenToKeys } from "./keyboard.js";
import { Moments } from "./moments.js";
import { Pointer } from "./pointer.js";
import { askFirst, closeDialogs, dialog, show, showNotice } from "./screens.js";
import { Seat } from "./seat.js";
import { Sounds } from "./sounds.js";
import { dismissPrompt, drawClock, drawSurround, write } from "./surround.js";
import { nudge } from "./tapping.js";
import { byId } from "./tiles.js";
import { Travel } from "./travel.js";
import { WORDS } from "./words.js";

/** @import {Button, Message, Request, Settings} from "./types.js" */

const NOTHING_SEEN = { game: 0, step: 0, revision: 0 };

const sounds = new Sounds();
const felt = new Felt(sounds);
const moments = new Moments(sounds);
/** @type {Settings} */
let settings = { muted: false, letters: false };
/** @type {import("./connection.js").Status} */
let status = "online";
let clockOffset = 0;
let noticeOnArrival = "";
/** @type {Request | undefined} */
let sheetRequest;

const connection = new Connection({
  onMessage(message, answered) {
    const isArriving = !travel.screen;
    travel.receive(message);
    if (reloadsFor(message)) return;
    if (message.now) clockOffset = message.now - Date.now() / 1000;
    if (message.welcome) welcome(message.welcome);
    if (isArriving) [message.notice, noticeOnArrival] = [noticeOnArrival, ""];
    if (message.go !== undefined) noticeOnArrival = message.notice ?? "";
    else showMessage(message, answered, isArriving);
    travel.follow(message);
  },
  onStatus(now) {
    status = now;
    if (connection.hasEnded) end();
    else drawTrouble();
  },
});
const attention = new Attention(connection);
const seat = new Seat(connection, measure, draw);
const pointer = new Pointer(seat, felt);
const travel = new Travel(connection, (isUnasked) => {
  if (document.documentElement.dataset.started) seat.guard();
  pointer.cancel();
  closeDialogs();
  attention.end();
  seat.forget();
  moments.forget(isUnasked);
});

/** The draft is with the bot, so nothing is lost. The address is new, so no cache can answer with the old page.
 * @param {Message} message */
function reloadsFor({ state, welcome }) {
  const { lang, dataset } = document.documentElement;
  const [language, version] = [state?.language ?? lang, welcome?.version ?? dataset.version];
  if (language === lang && version === dataset.version) return false;
  history.replaceState(history.state, "", `?language=${language}&version=${version}${location.hash}`);
  location.reload();
  return true;
}

/** @param {Message} message @param {Request | undefined} answered @param {boolean} isArriving */
function showMessage(message, answered, isArriving) {
  const { state, sheet, refusal, notice } = message;
  if (isArriving) felt.clear();
  if (state) show("cards" in state ? "listing" : "table");
  if (answered && seat.notice.words === WORDS.wait) seat.say("", false);
  if (state && "cards" in state) {
    document.title = state.title;
    write("listing-title", state.title);
    drawCards("listed", state.cards);
  } else if (!byId("table").hidden) {
    attention.receive({ ...message, state });
    seat.receive({ ...message, state }, answered);
  }
  if (isArriving || answered?.seen) {
    write("listing-status", refusal ?? notice ?? "");
    byId("listed").removeAttribute("aria-busy");
  }
  if (state && dialog("sheet").open && sheetRequest?.do === "standings") connection.send(sheetRequest);
  if (!sheet) return;
  drawCards("sheet-cards", sheet);
  if (answered === sheetRequest) return; // it is only brought up to date
  sheetRequest = answered;
  dialog("sheet").showModal();
  dialog("sheet").scrollTop = 0;
}

/** @param {Button} button */
function press({ label, confirm, request, go = "", key }) {
  if (!travel.screen || (request && connection.awaits(request.do))) return;
  const seen = seat.state?.seen ?? NOTHING_SEEN; // as it is when any question is asked
  function act() {
    seat.keep();
    if (!request) return travel.go(go, { key });
    connection.send({ ...request, seen });
    byId("listed").setAttribute("aria-busy", "true");
    seat.say(WORDS.wait, false);
  }
  if (confirm) askFirst(confirm, label, act);
  else act();
}

/** The page will not come back by itself. */
function end() {
  const { session } = travel;
  if (status === "dead" && !session.link) return travel.go("", { canGoBack: false });
  if (status === "signedOut") session.signOut(connection.hello?.keys ?? []);
  if (status !== "elsewhere") felt.clear();
  attention.end();
  showNotice(noticeFor(session.link), session.keys.length > 0);
}

/** Its id. @param {string} link */
function noticeFor(link) {
  if (connection.awaits("erase")) return "erased";
  if (status !== "dead") return status;
  if (connection.awaits("leave")) return "departed";
  return link.startsWith("guest-") ? "usedUp" : link.startsWith("watch-") ? "unwatched" : status;
}

/** Whatever stands around the felt decides how much room it has. */
function measure() {
  drawSurround(seat);
  return room();
}

function draw() {
  drawSurround(seat);
  drawTrouble();
  felt.draw(seat);
  keepTabStops();
  tick();
}

function drawTrouble() {
  const offline = !seat.state ? "connecting" : connection.awaits("end", "draw") ? "offlineAfterTurn" : "offline";
  const crowded = travel.session.link.startsWith("watch-") ? "fullHouse" : "crowded";
  const words = WORDS[status === "offline" ? offline : status === "crowded" ? crowded : status] ?? "";
  write("trouble", byId("table").hidden ? "" : words);
  write("listing-trouble", byId("listing").hidden ? "" : words);
}

function tick() {
  const state = status === "busy" || connection.hasEnded ? null : seat.state; // a busy bot's clocks stand still
  const left = state?.deadline ? Math.max(0, Math.ceil(state.deadline - Date.now() / 1000 - clockOffset)) : null;
  drawClock(state, left);
  moments.follow(seat, left);
}

/** @param {Settings} chosen */
function apply(chosen) {
  settings = chosen;
  sounds.isMuted = chosen.muted;
  document.body.classList.toggle("letters", chosen.letters);
  byId("mute").setAttribute("aria-pressed", String(chosen.muted));
  /** @type {HTMLInputElement} */ (byId("letters")).checked = chosen.letters;
}

/** @param {keyof Settings} name */
function toggle(name) {
  apply({ ...settings, [name]: !settings[name] });
  connection.send({ do: "prefer", ...settings });
  if (!settings.muted) sounds.wake();
}

/** @param {NonNullable<Message["welcome"]>} greeting */
function welcome(greeting) {
  if (greeting.settings && !connection.awaits("prefer")) apply(greeting.settings);
  byId("demo").hidden = !greeting.chat;
  byId("chat").setAttribute("href", greeting.chat);
}

function playHere() {
  show("table");
  seat.refit();
  connection.takeOver();
}

/** The picked tiles, which keep the keyboard's focus once the button has gone. @param {() => void} action */
function withPicked(action) {
  const [first] = seat.picked;
  action();
  felt.elementOf(first)?.focus({ preventScroll: true });
}

/** @param {number} direction */
const scroll = (direction) => byId("felt").scrollBy({ top: direction * 0.6 * byId("felt").clientHeight });

/** @type {Record<string, () => void>} */
const buttons = {
  undo: () => seat.undo(),
  reset: () => seat.reset(),
  draw: () => (seat.isBegun ? dialog("ask").showModal() : seat.ask("draw")),
  "draw-anyway": () => seat.can("draw") && seat.ask("draw"),
  runs: () => seat.sort(false),
  groups: () => seat.sort(true),
  "new-set": () => withPicked(() => seat.move(seat.picked, { spot: null })),
  "to-rack": () => withPicked(() => seat.move(seat.picked, { slot: null })),
  unpick: () => withPicked(() => seat.pick([])),
  left: () => nudge(seat, -1),
  right: () => nudge(seat, 1),
  tidy: () => seat.tidy(),
  mute: () => toggle("muted"),
  more: () => dialog("menu").showModal(),
  "open-menu": () => dialog("actions").showModal(),
  dismiss: () => dismissPrompt(seat),
  "my-games": () => travel.go(""),
  "see-plays": () => dialog("round").showModal(),
  "play-here": playHere,
  up: () => scroll(-1),
  down: () => scroll(1),
};
for (const request of ["end", "hint", "start", "ready", "rematch", "next", "easy", "resume"]) {
  buttons[request] = () => connection.awaits(request) || seat.ask(request);
}
for (const [id, action] of Object.entries(buttons)) {
  byId(id).addEventListener("click", () => {
    if (byId(id).getAttribute("aria-disabled") !== "true") action();
    byId(id).closest("dialog")?.close();
  });
}
for (const button of document.querySelectorAll(".close")) {
  button.addEventListener("click", () => button.closest("dialog")?.close());
}

byId("letters").addEventListener("change", () => toggle("letters"));
listenToKeys(seat, () => pointer.cancel());
byId("felt").addEventListener("scroll", () => felt.showOverflow());
listenToCards(press);
addEventListener("visibilitychange", () => document.hidden && seat.keep());
// Not the window's resize event, which a pinch can send.
new ResizeObserver(() => {
  if (byId("table").hidden) return;
  pointer.cancel();
  seat.refit();
}).observe(document.documentElement);
setInterval(tick, 250);
travel.start();
document.documentElement.dataset.started = "yes"; // or loader.js tries again
