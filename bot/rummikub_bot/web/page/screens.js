// Which of the page's screens is showing: the table, a list of cards, or a notice in their place.

import { byId } from "./tiles.js";

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

export function closeDialogs() {
  for (const each of document.querySelectorAll("dialog")) each.close();
}

/** @param {string} id */
export function show(id) {
  for (const screen of document.querySelectorAll("main")) screen.hidden = screen.id !== id;
}

/** @param {string} id @param {boolean} leadsOn To My games. */
export function showNotice(id, leadsOn) {
  show(id);
  closeDialogs();
  byId(id).append(byId("onward"));
  byId("onward").hidden = !leadsOn;
}

/** Calls `action` if they agree. @param {string} question @param {string} answer @param {() => void} action */
export function askFirst(question, answer, action) {
  byId("doubt").textContent = question;
  byId("sure").textContent = answer;
  byId("sure").onclick = action;
  dialog("confirm").showModal();
}
