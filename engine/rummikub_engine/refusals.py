"""Everything the engine says to a player. Text to type goes in backticks."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, unique


@unique
class Reason(Enum):
    """`short` says what is wrong and suggests nothing. `value` is the full wording, which goes on to the fix."""

    short: str
    fix: str

    def __new__(cls, short: str, fix: str = "") -> Reason:
        reason = object.__new__(cls)
        reason._value_, reason.short, reason.fix = f"{short} {fix}".strip(), short, fix
        return reason

    # Typing
    EMPTY = "Type the tiles you want to play, like `r3 r4 r5` or `r7`."
    TOO_LONG = "That is {length:,} characters, and a move can have {limit:,} at most."
    TOO_MANY_TILES = "That is more than {limit} tiles, which is all that the largest game has."
    UNKNOWN_WORD = (
        "I can't read `{word}`.",
        "A tile is a colour and a number, like `r7`. The colours are k (black), r (red), b (blue) and o (orange), and"
        " j is a joker.",
    )
    UNCLEAR = (
        "I can't tell what `{word}` means here.",
        "Type each tile, like `r7`, and name a set by its number, like `r7 to 2`.",
    )
    BLUE_OR_BLACK = (
        "Is `{word}{number}` blue or black?",
        "Write `b{number}` for blue, `k{number}` for black, or `kb{number}` for both.",
    )
    NO_SUCH_NUMBER = "There is no tile numbered {number}: tiles go from 1 to 13.", "Put spaces between numbers."
    NEEDS_NUMBER = "`{word}` needs a number, like `{word}7`."
    NEEDS_COLOUR = "Which colour is the {number}?", "Write it like `r{number}`, with k, r, b or o."
    BAD_RANGE = "A dash joins two numbers of one colour, like `r3-7`.", "Spell out a joker's run: `r3 j r5`."
    BACKWARD_RANGE = "Write a run from low to high, like `{fix}`.", "A run can't go on from 13 to 1."
    BAD_PIN = "`=` says which one tile a joker stands for, like `j=r7`."
    BAD_TO = "`to` goes between tiles and a set's number, like `r7 to 3`.", "For a run, write `r3-5`."
    BAD_FROM = "`from` goes between a tile and a set's number, like `j from 2`."
    SET_OR_RUN = "Do you mean set {number}, or {run}?", "Write `{run}` for the run."
    FOR_THE_SET = "For the set, write `{tile}>{number}`."
    WHICH_COLOURS = "Your rack makes that set in more than one way.", "Type the one you mean:{choices}"
    TWO_MEANINGS = "That can be read in more than one way.", "Type the one you mean:{choices}"
    TOO_MANY_MEANINGS = "That can be read in too many ways.", "Give each tile its colour, with commas between sets."

    # Finding the tiles
    NO_SUCH_SET = "There is no set {number} on the table.", "Use the number shown above a set."
    NOT_IN_SET = "Set {number} is {set}, so it can't give {tiles}.", "Check the number after `from`."
    NOT_HELD = "You have no {tile}, and there is none on the table.", "Check its colour and number."
    TOO_FEW = "That uses {tile} {wanted} times, but your rack and the table have only {found}.", "Take one out."
    NOT_LOOSE = (
        "Your rack has no {tile} for that.",
        "To move a table tile, name the whole set it goes into, or give that set's number after `to`.",
    )
    FREES_NO_JOKER = "No joker on the table stands for {tiles}."
    TRY_BLACK = "`b` is blue: did you mean your black `{tile}`?"

    # Making sets
    STRANDED = "That leaves {tiles} alone in set {number}{others}, and every table tile must end in a legal set."
    JOKER_LEFT = (
        "{tiles} would free the joker in set {number}, and that leaves the joker with no place.",
        "Name a set for it in the same move, as in `r4, k8 k9 j`.",
    )
    NAME_A_HOME = "Name a new set for what is left, or take other tiles."
    TRY_SET = "Try `{fix}`."
    BESIDE_NAMED_SET = "Loose tiles never join a set that you name, so {tiles} can't join {set}.", "Write `{fix}`."
    NO_FIT = (
        "There is no place for {tiles}: a loose tile must extend, split or borrow from one set.",
        "To use tiles from several sets, name the new set in full.",
    )
    NO_REARRANGEMENT = "No rearrangement of the table fits all of that.", "Try fewer tiles, or ask for a hint."
    NO_FIT_THERE = "Set {number} is {set}, which has no place for {tiles}.", "Pick another set, or leave out `to`."
    SET_TOO_SHORT = "{tiles} is too short for a set, which takes 3 tiles, and has no place on the table."
    GROUP_REPEATS = "{tiles} has {tile} twice, and a group takes each colour once.", "Take one out."
    GROUP_TOO_LONG = "{tiles} is too long: a group has 4 tiles at most.", "Take one out."
    RUN_REPEATS = "{tiles} has {tile} twice, and a run takes each number once.", "Put a comma between two runs."
    RUN_WRAPS = "{tiles} is not a run: 1 is low only, so it can't follow 13.", "Leave out {tile}."
    RUN_GAP = "{tiles} is not a run, because {tile} is missing.", "Fill the gap, or play fewer tiles."
    ONLY_JOKERS = "{tiles} is not a set: a set needs one real tile.", "Add one."
    MIXED = (
        "{tiles} is not a set, and there is no place for {unplaced}.",
        "A run is one colour in a row, and a group is one number in different colours.",
    )
    PIN_UNMET = "The joker can't stand for {tile} there.", "Write a plain `j`, or name its whole set."
    NOT_A_SET = "{tiles} is not a run or a group."

    # The rules of a turn
    ON_THE_TRAY = "The tray still has {tiles}.", "Put each in a set, or undo."
    OFF_THE_TABLE = "That leaves out {tile}, which must stay on the table."
    NOT_YOURS = "That has a {tile} which is neither on your rack nor on the table."
    NO_RACK_TILE = "That plays nothing from your rack.", "Put down at least one of your own tiles, or draw."
    OPENING_SHORT = "Your opening is worth {points}, and it needs {needed}, in sets from your rack alone."
    TRY_ORDER = "A joker counts as the tile in its place: `{fix}` makes {points}."
    ADD_OR_DRAW = "Add another set, or draw."
    TABLE_CLOSED = (
        "You can't play {tiles} yet.",
        "You must first open with whole sets from your own rack{worth}; the table is closed to you until the turn "
        "after that.",
    )
    JOKER_LOCKS = (
        "Set {number} ({set}) is locked until you free its joker by playing {faces} from your rack.",
        "Under classic rules, a joker's set can only be added to.",
    )
    MODERN_ALLOWS = "The `modern` rules allow this move."

    # Choosing a reading
    TIED = "That can be played with different tiles from your rack.", "Type the one you mean:{choices}"
    NAME_THE_SETS = "That has too many ways to fit.", "Name each set you want, with commas: `r3-5, kbo7`."
    SAY_FROM = "That has too many readings.", "Say which set each table tile comes from, like `r7 from 3`."

    # Positions and games
    TOO_MANY_COPIES = "That has {tile} {found} times, and a game for {players} players has only {limit}."
    BAD_SET_NUMBER = "Each set needs its own number, from 1 to {limit}; {number} won't do."
    PLAIN_TILES = "A rack or a table lists only tiles, without `to` or `from`."
    NOT_YOUR_TURN = "It is not your turn."
    NOT_PLAYING = "You are not in this game."
    GAME_OVER = "This game is over."


# Facts that have words of their own, which a translation must replace.


@dataclass(frozen=True)
class AnyColour:
    number: int

    def __str__(self) -> str:
        return f"a {self.number}"


@dataclass(frozen=True)
class Worth:
    points: int

    def __str__(self) -> str:
        return f", worth {self.points} or more" if self.points else ""


@dataclass(frozen=True)
class AlsoStranded:
    sets: tuple[tuple[str, int], ...]  # the tiles left in each, and its number

    def __str__(self) -> str:
        return "".join(f", {tiles} in set {number}" for tiles, number in self.sets)


@dataclass(frozen=True)
class Faces:
    tiles: tuple[str, ...]
    all_needed: bool

    def __str__(self) -> str:
        return (" and " if self.all_needed else " or ").join(self.tiles)


@dataclass(frozen=True)
class Choices:
    plays: tuple[tuple[str, str], ...]  # each move, and its rack tiles if they are worth saying

    def __str__(self) -> str:
        return "".join(f"\n- `{move}`" + (tiles and f" plays {tiles}") for move, tiles in self.plays)
