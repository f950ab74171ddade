// The page's own words. Whatever depends on the game comes from the bot.

/** @type {Record<string, string>} */
const COLOURS = { k: "Black", r: "Red", b: "Blue", o: "Orange" };

/** @param {string} name */
export const tileName = (name) => (name === "j" ? "Joker" : `${COLOURS[name[0]]} ${name.slice(1)}`);

/** @param {{name: string}[]} tiles */
export const tileNames = (tiles) => tiles.map((tile) => tileName(tile.name)).join(", ");

export const WORDS = {
  draw: "Draw",
  pass: "Pass",
  drawAnyway: "Draw anyway",
  passAnyway: "Pass anyway",
  paused: "Paused",
  emptyFelt: "Drag tiles here, or tap them and then tap here",
  offline: "Reconnecting… Keep going: your moves are kept.",
  connecting: "Connecting…",
  crowded: "This seat is open in too many places. Close one of them.",
  putHere: "Press to put the picked tiles in this set.",
  you: "You",
  before: "Before",
  after: "After",
  fromRack: "from the rack",
  moved: "moved",
  /** @param {{name: string}[]} tiles @param {string} flaw */
  unfinished: (tiles, flaw) =>
    `${tiles.length > 3 ? `${tileNames(tiles.slice(0, 1))} to ${tileNames(tiles.slice(-1))}` : tileNames(tiles)}: ${flaw}`,
  /** @param {string[]} faces */
  standsFor: (faces) => `Stands for ${faces.map(tileName).join(" or ")}.`,
  /** @param {{name: string}[]} tiles */
  staysOnTable: (tiles) => `${tileNames(tiles)} came from the table, and can't go to your rack.`,
  /** @param {{name: string}[]} tiles */
  picked: (tiles) => (tiles.length > 1 ? `${tiles.length} picked` : tileNames(tiles)),
  /** @param {number} points @param {number} needed */
  opening: (points, needed) => `Opening: ${points} of ${needed} points`,
  /** @param {number} seconds */
  timeLeft: (seconds) =>
    seconds >= 3600
      ? `${Math.round(seconds / 3600)} h`
      : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
};
