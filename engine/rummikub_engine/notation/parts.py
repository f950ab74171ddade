"""Reads words as the parts of a move. It knows nothing of the table or the rack."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..errors import MoveError
from ..refusals import Reason
from ..rules import Rules, all_tiles
from ..tiles import HIGHEST, JOKER, Tile, tile
from .words import Kind, Word, split_words

MOST_TILES = len(all_tiles(Rules(players=6)))

_END = Word("end", "", False)


@dataclass
class Item:
    """Tiles written as one, such as `r7`, `r3-7`, `rbk7` or `j=b9`, and the set they come from."""

    tiles: list[Tile]
    pin: Tile | None = None
    source: int | None = None


@dataclass
class Part:
    items: list[Item] = field(default_factory=list)
    target: int | None = None
    target_may_be_tile: bool = False  # "r3 to 5" can also be English for r3-5

    @property
    def tiles(self) -> list[Tile]:
        return [each for item in self.items for each in item.tiles]

    @property
    def faces(self) -> list[Tile]:
        return [item.pin or each for item in self.items for each in item.tiles]


def parse_parts(text: str) -> list[Part]:
    """The parts that are not empty. Shorthand multiplies, so it stops at more tiles than a game holds."""
    reader = _Reader(list(split_words(text)))
    parts = []
    while reader.peek().kind != "end":
        if not reader.take("break"):
            parts.append(reader.part())
    return parts


class _Reader:
    def __init__(self, words: list[Word]) -> None:
        self._words = words
        self._at = 0
        self._colours = ""  # of the last tile, for the bare numbers in "r3 4 5"
        self._colour_came_first = False
        self._row_end = 0  # so that each bare number in a long row need not look for it again
        self._tiles_read = 0

    def peek(self, ahead: int = 0) -> Word:
        at = self._at + ahead
        return self._words[at] if at < len(self._words) else _END

    def take(self, kind: Kind) -> Word | None:
        if (word := self.peek()).kind != kind:
            return None
        self._at += 1
        return word

    def part(self) -> Part:
        part = Part()
        self._colours, self._colour_came_first = "", False
        while self.peek().kind not in ("break", "end", "to"):
            item = self._item()
            self._tiles_read += len(item.tiles)
            if self._tiles_read > MOST_TILES:
                raise MoveError(Reason.TOO_MANY_TILES, limit=MOST_TILES)
            if self.take("from"):
                item.source = self._set_number(Reason.BAD_FROM)
            part.items.append(item)
        if to := self.take("to"):
            if not part.items:
                raise MoveError(Reason.BAD_TO)
            part.target_may_be_tile = to.text == "to" and self.peek().kind != "set"
            part.target = self._set_number(Reason.BAD_TO)
            if self.take("from"):
                part.items[-1].source = self._set_number(Reason.BAD_FROM)
        return part

    def _set_number(self, otherwise: Reason) -> int:
        self.take("set")
        if not (number := self.take("number")):
            raise MoveError(otherwise)
        return int(number.text[:9])

    def _item(self) -> Item:
        if not self.take("joker"):
            return Item(self._tiles())
        if not self.take("pin"):
            return Item([JOKER])
        if self.peek().kind not in ("colours", "number") or len(faces := self._tiles()) != 1:
            raise MoveError(Reason.BAD_PIN)
        return Item([JOKER], pin=faces[0])

    def _tiles(self) -> list[Tile]:
        colours = ""
        while word := self.take("colours"):
            colours += word.text
        if colours:
            if self.peek().kind != "number":
                raise MoveError(Reason.NEEDS_NUMBER, word=colours[:4])
            self._colours, self._colour_came_first = colours, True
        elif self.peek().kind != "number":
            raise self._misplaced()
        low = high = self._number()
        if not colours:
            colours = self._colours_after() or self._colours_for_bare(low)
        while self.take("dash"):
            high = self._range_end(colours, high)
        return [tile(colour, number) for number in range(low, high + 1) for colour in colours]

    def _misplaced(self) -> MoveError:
        word = self.peek()
        reasons = {"dash": Reason.BAD_RANGE, "pin": Reason.BAD_PIN, "from": Reason.BAD_FROM}
        return MoveError(reasons.get(word.kind, Reason.UNKNOWN_WORD), word=word.text)

    def _number(self) -> int:
        if not (word := self.take("number")):
            raise MoveError(Reason.BAD_RANGE)
        if not 1 <= int(word.text[-9:]) <= HIGHEST or len(word.text) > 2:
            raise MoveError(Reason.NO_SUCH_NUMBER, number=word.text[:9])
        return int(word.text)

    def _colour_trails(self, ahead: int = 0) -> bool:
        """Whether the colour at `ahead` belongs to the number before it rather than the one after."""
        word, following = self.peek(ahead), self.peek(ahead + 1)
        if word.kind != "colours":
            return False
        if following.kind not in ("number", "colours"):
            return True
        if word.glued != following.glued:
            return word.glued
        return not self._colour_came_first

    def _colours_after(self) -> str:
        if not self._colour_trails():
            return ""
        self._colours, self._colour_came_first = self.peek().text, False
        self._at += 1
        return self._colours

    def _colours_for_bare(self, number: int) -> str:
        """A bare number shares the colour that ends its row ("3 4 5 red"), or else the last one."""
        ahead = max(0, self._row_end - self._at)
        while self.peek(ahead).kind in ("number", "dash", "joker"):
            ahead += 1
        self._row_end = self._at + ahead
        is_range = self.peek().kind == "dash"
        if (is_range or not self._colour_came_first) and self.peek(ahead - 1).kind == "number":
            at = ahead if not is_range else 2
            if self._colour_trails(at):
                return self.peek(at).text
        if not self._colours:
            raise MoveError(Reason.NEEDS_COLOUR, number=number)
        return self._colours

    def _range_end(self, colours: str, low: int) -> int:
        repeated = word.text if (word := self.take("colours")) else ""
        high = self._number()
        if len(colours) > 1 or (repeated or self._colours_after() or colours) != colours:
            raise MoveError(Reason.BAD_RANGE)
        if high < low:
            raise MoveError(Reason.BACKWARD_RANGE, fix=f"{colours}{high}-{low}")
        return high
