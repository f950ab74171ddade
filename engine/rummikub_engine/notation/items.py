"""Reads the tiles in a clause, and works out which colour goes with which number."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from ..errors import MoveError
from ..refusals import Reason
from ..rules import Rules, all_tiles
from ..sets import SHORTEST, Pin, read_pinned
from ..tiles import COLOURS, HIGHEST, JOKER, Tile, tile
from .doubts import Doubts
from .vocabulary import END, TARGETS, TILE_WORDS, Kind, Word

MOST_TILES = len(all_tiles(Rules(players=6)))

_DASHES: tuple[Kind, ...] = ("dash", "through")
_RUNS_IN_WORDS = (["colours", "number", "to", "colours", "number"], ["number", "to", "number", "colours"])
_NUMBERS = range(1, HIGHEST + 1)
_ROWS = (
    *(range(low, high + 1) for high in _NUMBERS for low in range(1, high)),
    *(range(high, low - 1, -1) for high in _NUMBERS for low in range(1, high - 1)),
    *([number] * length for number in _NUMBERS for length in (SHORTEST, len(COLOURS))),
)
# Numbers typed with no spaces, as in `r789`, are read only where they could be part of one set.
_DIGITS: dict[str, Sequence[int]] = {"".join(map(str, row)): row for row in _ROWS} | {str(n): [n] for n in _NUMBERS}


@dataclass
class Item:
    """Tiles written as one, such as `r7`, `r3-7`, `rbk7` or `j=b9`, and the set they come from."""

    tiles: list[Tile]
    pin: Pin | None = None
    source: int | None = None
    colour: Literal["own", "shared", "none"] = "own"  # with none, the tiles are black for now
    dash: Literal["", "tight", "spaced"] = ""  # before it
    within: tuple[Kind, str] | None = None  # as for a word


@dataclass
class Part:
    items: list[Item] = field(default_factory=list)
    target: int | None = None
    target_may_be_tile: bool = False  # "r3 to 5" can also be English for r3-5
    beside: Literal["", "number", "joker"] = ""  # "on the 6" and "r6 with the 6" may mean a set with a 6
    label: int | None = None  # as in "2: r7"

    @property
    def tiles(self) -> list[Tile]:
        return [each for item in self.items for each in item.tiles]

    @property
    def pins(self) -> list[Pin | None]:
        return [item.pin for item in self.items for _ in item.tiles]


class Tally:
    """Shorthand multiplies, so reading stops at more tiles than a game holds."""

    def __init__(self) -> None:
        self._tiles = 0

    def add(self, tiles: int) -> None:
        self._tiles += tiles
        if self._tiles > MOST_TILES:
            raise MoveError(Reason.TOO_MANY_TILES, limit=MOST_TILES)


class ClauseReader:
    """Gives one part, or several if tiles follow a set's number. Their dashes are marked, and not yet read."""

    def __init__(self, words: list[Word], doubts: Doubts, tally: Tally) -> None:
        self._words, self._doubts, self._tally = _with_run_in_words(words), doubts, tally
        self._is_worded = any(word.said not in ("", "to", "from", "set") for word in words)
        self._at = 0
        self._colours = ""  # of the last tile, for the bare numbers in "r3 4 5"
        self._colour_came_first = False
        self._row_end = self._chain_end = 0  # so that each bare number in a long row need not look for them again

    def parts(self) -> list[Part]:
        parts = []
        while self._peek().kind != "end":
            parts.append(self._part())
        return parts

    def _peek(self, ahead: int = 0) -> Word:
        at = self._at + ahead
        return self._words[at] if at < len(self._words) else END

    def _take(self, *kinds: Kind) -> Word | None:
        if (word := self._peek()).kind not in kinds:
            return None
        self._at += 1
        return word

    def _stuck(self, reason: Reason, word: Word) -> MoveError:
        """The short notation has its signs explained. Anything else has the word named at which reading stopped."""
        return MoveError(Reason.UNCLEAR, word=word.said) if word.said and self._is_worded else MoveError(reason)

    def _part(self) -> Part:
        part = Part(label=int(label.text[:9]) if (label := self._take("label")) else None)
        self._colours, self._colour_came_first = "", False
        if self._peek().kind == "dash" and not self._peek(1).glued:
            self._at += 1  # a bullet, or the dash after a set's number
        while (kind := self._peek().kind) != "end" and kind not in TARGETS:
            if kind == "number" and self._ends_in_set_number(part):
                part.target = self._set_number(Reason.BAD_TO)
                return replace(part, beside="number") if part.target == part.tiles[-1].number else part
            if part.items and kind == "pin" and self._peek().said and self._peek(1).kind == "joker":
                self._at += 2
                return replace(part, beside="joker")
            part.items.append(self._item(part))
        if not part.items:
            raise self._stuck(Reason.BAD_TO, self._peek())
        if kind in TARGETS:
            self._take("to", "onto", "in")
            part.target_may_be_tile = kind == "to" and self._peek().kind != "set"
            part.beside = "number" if self._is_worded and self._peek().kind != "set" else ""
            part.target = self._set_number(Reason.BAD_TO)
            if self._take("from"):
                part.items[-1].source = self._set_number(Reason.BAD_FROM)
        return part

    def _ends_in_set_number(self, part: Part) -> bool:
        """`r7 2` is two tiles, or sends one to set 2. In `r3 4 5` and `r3 r4 5` there is no doubt."""
        if self._peek(1).kind != "end" or not self._colours or part.label is not None or part.tiles[-1] == JOKER:
            return False
        if any(item.colour != "own" and not item.dash for item in part.items):
            return False
        more = [tile(colour, number) for number in _DIGITS.get(self._peek().text, ()) for colour in self._colours[:4]]
        is_set = more and read_pinned([*part.tiles, *more], [*part.pins, *[None] * len(more)])
        return not is_set and bool(self._doubts.choose())

    def _set_number(self, otherwise: Reason) -> int:
        self._take("set")
        if not (number := self._take("number")):
            raise self._stuck(otherwise, self._peek(-1))
        return int(number.text[:9])

    def _item(self, part: Part) -> Item:
        dash = self._take(*_DASHES)
        if dash and (not part.items or self._peek().kind not in TILE_WORDS):
            raise self._stuck(Reason.BAD_RANGE, dash)
        is_tight = bool(dash and (dash.kind == "through" or (dash.glued and self._peek().glued)))
        item = self._joker() if self._take("joker") else self._tiles(part.tiles[-1] if dash else None, is_tight)
        item.dash = "tight" if is_tight else "spaced" if dash else ""
        if self._take("from"):
            item.source = self._set_number(Reason.BAD_FROM)
        return item

    def _joker(self) -> Item:
        self._tally.add(1)
        if not (sign := self._take("pin")):
            return Item([JOKER])
        if self._peek().kind not in ("colours", "number"):
            raise self._stuck(Reason.BAD_PIN, sign)
        colours, numbers = self._colours_before(), self._numbers()
        colours = colours or self._colours_after()
        if len(colours) > 1 or len(numbers) > 1:
            raise self._stuck(Reason.BAD_PIN, sign) if sign.text else MoveError(Reason.UNCLEAR, word="j")
        return Item([JOKER], Pin(colours, numbers[0]))

    def _tiles(self, before_dash: Tile | None, in_chain: bool) -> Item:
        if self._peek().kind not in ("colours", "number"):
            raise self._stuck(Reason.BAD_PIN if self._peek().kind == "pin" else Reason.BAD_FROM, self._peek())
        colours, within, numbers = self._colours_before(), self._peek().within, self._numbers()
        own = colours or self._colours_after()
        last = self._colours
        colours = own or (in_chain and last) or self._colours_for_bare()
        could_end_run = last and before_dash and 0 < before_dash.number < numbers[0]
        if not own and colours != last and could_end_run and not self._doubts.choose():
            colours = self._colours = last  # "3 red - 5 6 7 blue"
        self._tally.add(len(numbers) * max(1, len(colours)))
        tiles = [tile(colour, number) for number in numbers for colour in colours or COLOURS[0]]
        return Item(tiles, colour="own" if own else "shared" if colours else "none", within=within)

    def _numbers(self) -> Sequence[int]:
        word = self._take("number")
        assert word
        if word.text.startswith("0") and word.text in map("{:02}".format, _NUMBERS):
            raise MoveError(Reason.UNKNOWN_WORD, word=word.text)  # it may be `o8`
        if word.text not in _DIGITS:
            raise MoveError(Reason.NO_SUCH_NUMBER, number=word.text[:9])
        return _DIGITS[word.text]

    def _colours_before(self) -> str:
        colours = ""
        while word := self._take("colours"):
            colours += word.text
        if colours and self._peek().kind != "number":
            said, letters = self._peek(-1).said, "".join(each for each in COLOURS if each in colours)
            raise MoveError(Reason.UNCLEAR if said else Reason.NEEDS_NUMBER, word=said or letters)
        if colours:
            self._colours, self._colour_came_first = colours, True
        return colours

    def _colour_trails(self, ahead: int = 0) -> bool:
        """Whether the colour at `ahead` belongs to the number before it rather than the one after."""
        word, following = self._peek(ahead), self._peek(ahead + 1)
        if word.kind != "colours":
            return False
        if following.kind not in ("number", "colours"):
            return True
        if word.glued != following.glued:
            return word.glued
        return not self._colour_came_first

    def _trailing(self, ahead: int) -> list[Word]:
        """The colours at `ahead` that belong to the number before: all of them in "7 red blue black"."""
        start = end = self._at + ahead
        while end < len(self._words) and self._words[end].kind == "colours":
            end += 1
        lists_colours = [word.kind for word in self._words[-2:]] == ["colours", "colours"]
        if end - start > 1 and (lists_colours or self._peek(end - self._at).kind != "number"):
            return self._words[start:end]
        return self._words[start : start + 1] if self._colour_trails(ahead) else []

    def _colours_after(self) -> str:
        if not (words := self._trailing(0)):
            return ""
        self._colours, self._colour_came_first = "".join([word.text for word in words]), False
        self._at += len(words)
        return self._colours

    def _colours_for_bare(self) -> str:
        """A bare number shares the colour that ends its chain or row ("3 4 5 red"), or else the last one."""
        ends = []
        if self._peek().kind in _DASHES:
            ahead = max(0, self._chain_end - self._at)
            while self._peek(ahead).kind in _DASHES and self._peek(ahead + 1).kind in ("number", "joker"):
                ahead += 2
            self._chain_end = self._at + ahead
            ends.append(ahead)
        if not self._colours or not (ends or self._colour_came_first):
            ahead = max(0, self._row_end - self._at)
            while self._peek(ahead).kind in ("number", "joker", "pin", *_DASHES):
                ahead += 1
            self._row_end = self._at + ahead
            ends.append(ahead)
        for ahead in ends:
            if self._peek(ahead - 1).kind == "number" and (words := self._trailing(ahead)):
                self._colours = "".join([word.text for word in words])
                break
        return self._colours


def _with_run_in_words(words: list[Word]) -> list[Word]:
    """A colour after `to` shows that "red 7 to red 9" and "7 to 9 red" name no set."""
    if [word.kind for word in words] in _RUNS_IN_WORDS:
        low, high = (int(word.text[:9]) for word in words if word.kind == "number")
        if low + SHORTEST - 1 <= high:
            return [word._replace(kind="through") if word.kind == "to" else word for word in words]
    return words
