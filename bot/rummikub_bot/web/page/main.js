// Starts the page for the link in its address, and wires the parts together.

import { Attention } from "./attention.js";
import { Connection, ENDINGS } from "./connection.js";
import { Felt } from "./felt.js";
import { room } from "./geometry.js";
import { keepTabStops, listenToKeys } from "./keyboard.js";
import { Moments } from "./moments.js";
import { Pointer } from "./pointer.js";
import { Seat } from "./seat.js";
import { Sounds } from "./sounds.js";
import { drawClock, drawSurround, write } from "./surround.js";
import { nudge } from "./tapping.js";
import { byId } from "./tiles.js";
import { WORDS } from "./words.js";

/** @import {Message, Settings} from "./types.js" */

/** @param {string} id */
const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

const sounds = new Sounds();
const felt = new Felt(sounds);
const moments = new Moments(sounds);
/** @type {Settings} */
let settings = { muted: false, letters: false };
/** @type {import("./connection.js").Status} */
let status = "online";
let clockOffset = 0;

const connection = new Connection(location.hash.slice(1), {
  onMessage(message, answered) {
    if (message.link) return location.replace(`#${message.link}`);
    const { lang, dataset } = document.documentElement;
    const language = message.state?.language ?? lang;
    const version = message.welcome?.version ?? dataset.version;
    // The draft is with the bot, so nothing is lost. The address is new, so no cache can answer with the old page.
    if (language !== lang || version !== dataset.version) {
      return location.replace(`?language=${language}&version=${version}${location.hash}`);
    }
    if (message.now) clockOffset = message.now - Date.now() / 1000;
    if (message.welcome) welcome(message.welcome);
    attention.receive(message);
    seat.receive(message, answered);
  },
  onStatus(now) {
    status = now;
    if (ENDINGS.includes(status)) showInstead(status);
    else drawTrouble();
  },
});
const attention = new Attention(connection);
const seat = new Seat(connection, measure, draw);
const pointer = new Pointer(seat, felt);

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
  write("trouble", WORDS[status === "offline" ? offline : status] ?? "");
}

function tick() {
  const state = status === "busy" || ENDINGS.includes(status) ? null : seat.state; // a busy bot's clocks stand still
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
  if (!connection.awaits("prefer")) apply(greeting.settings);
  byId("demo").hidden = !greeting.chat;
  byId("chat").setAttribute("href", greeting.chat);
}

/** @param {string} notice Its id. */
function showInstead(notice) {
  byId("table").hidden = true;
  attention.end();
  for (const id of ["ask", "menu", "round"]) dialog(id).close();
  if (notice !== "elsewhere") for (const id of ["sets", "slots"]) byId(id).replaceChildren();
  byId(notice).hidden = false;
}

function playHere() {
  byId("elsewhere").hidden = true;
  byId("table").hidden = false;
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
addEventListener("hashchange", () => location.reload());
addEventListener("visibilitychange", () => document.hidden && seat.keep());
// Not the window's resize event, which a pinch can send.
new ResizeObserver(() => {
  if (byId("table").hidden) return;
  pointer.cancel();
  seat.refit();
}).observe(document.documentElement);
setInterval(tick, 250);
document.documentElement.dataset.started = "yes"; // or loader.js tries again
