// One tile's element.

import { tileName } from "./words.js";

/** @param {string} tag @param {string} className @param {string} [text] */
export function element(tag, className, text = "") {
  const made = document.createElement(tag);
  made.className = className;
  made.textContent = text;
  return made;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The id of the tile that an event reached, or something falsy. @param {EventTarget | null} target */
export const idOf = (target) =>
  Number(target instanceof Element && target.closest("button.tile")?.getAttribute("data-id"));

/** @param {string} name @param {string} tag */
export function tileElement(name, tag) {
  const tile = element(tag, `tile ${name[0]}`);
  if (tag !== "button") tile.setAttribute("role", "img");
  tile.setAttribute("aria-label", tileName(name));
  tile.append(element("b", "", name.slice(1)), element("i", ""));
  if (name !== "j") tile.lastElementChild?.append(element("span", name[0]));
  return tile;
}

/**
 * Shows the number and the colours that a joker could be, or with no faces, a plain joker.
 * @param {HTMLElement} joker @param {string[]} faces
 */
export function showFaces(joker, faces) {
  const [number, colours] = joker.children;
  joker.classList.toggle("standing", faces.length > 0);
  number.textContent = faces[0]?.slice(1) ?? "";
  number.className = faces.length === 1 ? faces[0][0] : "";
  colours.replaceChildren(...faces.map((face) => element("span", face[0])));
}
