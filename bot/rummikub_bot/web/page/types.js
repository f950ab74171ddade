// What the page is told, and what it keeps. web/states.py builds the first kind.

/**
 * A row as the service has judged it. Tiles go by their names in the notation, such as "r7".
 * @typedef {object} Judged
 * @property {string[]} tiles
 * @property {boolean} [run]
 * @property {string} [flaw] Why it is not a set.
 * @property {string} [lock] What frees its joker.
 * @property {string} [closed] Why it cannot be changed at all.
 * @property {string[][]} [jokers] For each joker, the tiles that it could be.
 * @property {number[]} [fresh] The places of tiles from racks: since this player's turn, or else in that Turn.
 * @property {number[]} [moved] In a Turn, the places of the table tiles that it moved.
 * @property {number[]} [starred] In a review, the places of the reader's tiles that helped the winner.
 */

/**
 * @typedef {object} Turn
 * @property {number} step
 * @property {number} seat
 * @property {string} words
 * @property {boolean} [undoes] It is a takeback.
 * @property {Judged[]} removed
 * @property {Judged[]} added
 */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {string} detail
 * @property {string} about The same, at length.
 * @property {boolean} you
 * @property {boolean} left
 * @property {boolean} few Down to their last tiles.
 * @property {boolean} here Has the table open.
 */

/**
 * @typedef {object} Result
 * @property {string} [cheer] If someone went out.
 * @property {string} title
 * @property {Line[]} lines
 * @property {string} [rating] This player's.
 * @property {string} note
 * @property {Button[]} buttons
 */

/** @typedef {{name: string, score?: string, detail: string, tiles?: string[], leads?: boolean}} Line */

/**
 * @typedef {object} Card
 * @property {string} [title]
 * @property {string} [text]
 * @property {{label: string, value: string}} [field] For a name, which goes with its button's request.
 * @property {Line[]} [lines]
 * @property {Judged[]} [sets]
 * @property {string} [note] The key to the sets' marks.
 * @property {string} [reveal] The label behind which the sets are hidden.
 * @property {Button[]} buttons
 */

/**
 * @typedef {object} Button
 * @property {string} label
 * @property {boolean} [main]
 * @property {string} [confirm] A question to ask first.
 * @property {Request} [request]
 * @property {string} [go] Or else the table to go to, or empty for My games.
 * @property {string} [key] How the key to go with begins, if it is another.
 */

/**
 * What every screen is told.
 * @typedef {object} Screen
 * @property {string} language
 * @property {string} title
 * @property {Record<string, number>} [tables] Their other tables. The page goes to one whose number is new to it.
 * @property {boolean} [busy] Unless they are in a game here.
 */

/** @typedef {Screen & {cards: Card[]}} Listing */
/** @typedef {Screen & Table} State */

/** @typedef {{game: number, step: number, revision: number}} SeenOnPage */

/**
 * The tiles that a turn is made with.
 * @typedef {object} Play
 * @property {Judged[]} rows With the draft.
 * @property {Judged[]} start Without it.
 * @property {string[]} rack With the draft.
 * @property {string[]} held Without it.
 * @property {string[]} drawn
 * @property {number} revision The draft's.
 * @property {number} undos
 * @property {boolean} begun
 * @property {boolean} playable
 * @property {string} verdict Empty where a row's flaw says it.
 * @property {[number, number] | null} opening The points so far, and those needed.
 */

/**
 * @typedef {object} Table
 * @property {SeenOnPage} seen
 * @property {string} status Whose turn it is.
 * @property {string} news
 * @property {string} warning
 * @property {{name: string, paragraphs: string[]}} rules With `**` around anything bold.
 * @property {string} task
 * @property {Player[]} players
 * @property {number | null} turn The seat that is to move.
 * @property {string} moving Says that they are moving tiles, if they are.
 * @property {number | null} pool
 * @property {number | null} deadline
 * @property {boolean} paused
 * @property {Turn[]} turns The last round.
 * @property {Play} play
 * @property {number | null} hint The stage that Hint should ask for.
 * @property {string[]} can The requests that make sense now.
 * @property {Result | null} result
 * @property {boolean} [watching] They have no seat.
 * @property {Card[]} menu
 * @property {Button | null} [offer] It takes Reset's place while there is no draft.
 * @property {Card | null} prompt A vote, More time, or another game that is waiting.
 */

/** @typedef {{columns: number, rows: {x: number, y: number, tiles: string[]}[], rack: (string | null)[]}} Arrangement */

/**
 * @template [Shown=State | Listing]
 * @typedef {object} Message
 * @property {Shown} [state]
 * @property {number} [now] The bot's clock.
 * @property {boolean} [answer] It answers the request that was last sent.
 * @property {boolean} [later] The bot could not serve that request, which is to be sent again.
 * @property {string} [refusal]
 * @property {string} [notice]
 * @property {string[]} [hinted]
 * @property {Card[]} [sheet] To show over the screen.
 * @property {string} [go] Where the page is to connect afresh.
 * @property {SignedIn} [signedIn]
 * @property {{version: string, opened: number, kept: Arrangement, settings?: Settings, chat: string}} [welcome]
 */

/** @typedef {{secret: string, keys: string[], offer: string, at: string, language: string}} Hello */
/** @typedef {{at: string, key: string, dead: string[]}} SignedIn It names keys by how they begin. */

/** @typedef {{muted: boolean, letters: boolean}} Settings */

/**
 * @typedef {Partial<Settings> & {
 *   do: string, seen?: SeenOnPage, arrangement?: Arrangement, stage?: number | null, draft?: number,
 *   name?: string
 * }} Request
 */

/** @typedef {{id: number, name: string, slot?: number}} Tile `slot` is where it last lay on the rack. */
/** @typedef {{x: number, y: number}} Spot `x` counts half tiles, and `y` lines up from the rack. */
/** @typedef {Spot & {tiles: Tile[], judged: Partial<Judged>}} Row */
/** @typedef {(Tile | null)[]} Rack */
/** @typedef {{rows: Row[], rack: Rack}} Board */
/** @typedef {{width: number, height: number, rackLines: number}} Room In pixels, and the rack's fewest lines. */

/**
 * @typedef {object} Grid
 * @property {number} columns
 * @property {number} lines Of the felt, without scrolling.
 * @property {number} rackLines
 * @property {number} shownRackLines
 * @property {number} across A tile's share of the felt, in pixels.
 * @property {number} down
 * @property {number} strip The width that is left free for swiping.
 */

/**
 * Where tiles are put: beside a tile in a row, on bare felt, or on the rack. Null leaves the choice to the page.
 * @typedef {{beside: number, after: boolean, isOn: boolean} | {spot: Spot | null} | {slot: number | null}} Place
 */

export {};
