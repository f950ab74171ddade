// The page's own words, which the bot writes into it in the player's language.

/** @type {Record<string, string>} */
export const WORDS = JSON.parse(document.getElementById("words")?.textContent ?? "{}");

const either = new Intl.ListFormat(document.documentElement.lang, { type: "disjunction" });

/** @param {string} words @param {Record<string, string | number>} values */
const filled = (words, values) => words.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @param {string} name */
export const tileName = (name) => filled(WORDS[name[0]], { number: name.slice(1) });

/** @param {{name: string}[]} tiles */
export const tileNames = (tiles) => tiles.map((tile) => tileName(tile.name)).join(", ");

export const SAY = {
  /** @param {{name: string}[]} tiles @param {string} flaw */
  unfinished(tiles, flaw) {
    const ends = { first: tileNames(tiles.slice(0, 1)), last: tileNames(tiles.slice(-1)) };
    const isOneColour = tiles.every(({ name }) => name === "j" || name[0] === tiles[0].name[0]);
    return `${tiles.length > 3 && isOneColour ? filled(WORDS.span, ends) : tileNames(tiles)}: ${flaw}`;
  },
  /** @param {string[]} faces */
  standsFor: (faces) => filled(WORDS.standsFor, { tiles: either.format(faces.map(tileName)) }),
  /** @param {{name: string}[]} tiles */
  staysOnTable: (tiles) => filled(WORDS.staysOnTable, { tiles: tileNames(tiles) }),
  /** @param {{name: string}[]} tiles */
  picked: (tiles) => (tiles.length > 1 ? filled(WORDS.picked, { number: tiles.length }) : tileNames(tiles)),
  /** @param {number} points @param {number} needed */
  opening: (points, needed) => filled(WORDS.opening, { points, needed }),
  /** @param {number} seconds */
  hurry: (seconds) => filled(WORDS.hurry, { seconds }),
  /** @param {number} seconds */
  timeLeft: (seconds) =>
    seconds >= 3600
      ? filled(WORDS.hours, { hours: Math.round(seconds / 3600) })
      : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
};
