// Draws the menus, lists and questions that the bot sends as cards, and hands their buttons' presses on.

import { byId, element, tileElement } from "./tiles.js";
import { setsElement } from "./turns.js";

/** @import {Button, Card, Line} from "./types.js" */

const MS_OF_A_DOUBLE_TAP = 600;
const PIXELS_OF_A_DOUBLE_TAP = 30;

/** @type {WeakMap<Element, Button>} */
const buttons = new WeakMap();
/** @type {Map<string, string>} */
const drawnFrom = new Map();

/** Only if what it is drawn from has changed. @param {string} id @param {unknown} source @param {() => Node[]} make */
export function replace(id, source, make) {
  const key = JSON.stringify(source);
  if (drawnFrom.get(id) !== key) byId(id).replaceChildren(...make());
  drawnFrom.set(id, key);
}

/** @param {string} id @param {Card[]} cards */
export function drawCards(id, cards) {
  replace(id, cards, () => cards.map(cardElement));
}

/** @param {(button: Button) => void} press */
export function listenToCards(press) {
  /** @type {MouseEvent | undefined} */
  let last;
  /** @param {MouseEvent} click */
  function listen(click) {
    const { target } = click;
    // A press changes what lies under the finger, so the second half of a double tap would hit something else.
    if (last && isEcho(click, last)) return click.stopPropagation();
    const button = target instanceof Element && buttons.get(target);
    if (!button) return;
    last = click;
    target.closest("dialog")?.close();
    const name = target.closest(".card")?.querySelector("input")?.value;
    press(button.request && name ? { ...button, request: { ...button.request, name } } : button);
  }
  addEventListener("click", listen, true);
}

/** A click from the keyboard has no `detail`. @param {MouseEvent} click @param {MouseEvent} first */
function isEcho(click, first) {
  const isNear = Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY) < PIXELS_OF_A_DOUBLE_TAP;
  return click.detail > 0 && isNear && click.timeStamp - first.timeStamp < MS_OF_A_DOUBLE_TAP;
}

/** @param {Button} button */
export function buttonElement(button) {
  const made = element("button", button.main ? "main" : "", button.label);
  buttons.set(made, button);
  return made;
}

/** @param {Line[]} lines */
export function linesElement(lines) {
  const list = element("ol", "lines");
  for (const { name, score, detail, tiles = [], leads } of lines) {
    const item = element("li", leads ? "leads" : "");
    const rack = element("div", "leftover");
    rack.append(...tiles.map((tile) => tileElement(tile, "span")));
    item.append(element("bdi", "", name), ...(score ? [element("strong", "", score), rack] : []));
    item.append(element("small", "", detail));
    list.append(item);
  }
  return list;
}

/** @param {Card} card */
function cardElement({ title, text, field, lines, sets, note, reveal, buttons }) {
  const card = element("section", "card");
  if (title) card.append(element("h2", "", title));
  if (text) card.append(element("p", "", text));
  if (field) card.append(fieldElement(field));
  if (lines) card.append(linesElement(lines));
  const holder = reveal ? card.appendChild(element("details", "")) : card;
  if (reveal) holder.append(element("summary", "", reveal));
  if (sets) holder.append(setsElement(sets));
  if (note) holder.append(element("small", "note", note));
  if (buttons.length) card.appendChild(element("div", "buttons")).append(...buttons.map(buttonElement));
  return card;
}

/** @param {NonNullable<Card["field"]>} field */
function fieldElement({ label, value }) {
  const made = element("label", "field", label);
  const input = made.appendChild(document.createElement("input"));
  Object.assign(input, {
    value,
    maxLength: 100,
    autocomplete: "given-name",
    autocapitalize: "words",
    enterKeyHint: "go",
  });
  input.onkeydown = ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) made.closest(".card")?.querySelector("button")?.click();
  };
  return made;
}
