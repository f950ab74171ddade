"""Reads a rack or a table from text."""

from __future__ import annotations

from ..errors import MoveError
from ..refusals import Reason
from ..sets import TileSet, read_pinned
from ..table import HIGHEST_SET_NUMBER, Table
from ..tiles import Rack, spell
from .items import Part
from .parts import parse_parts
from .words import normalise


def parse_rack(text: str) -> Rack:
    parts = _plain_parts(text)
    if any(part.label is not None for part in parts):
        raise MoveError(Reason.PLAIN_TILES)
    return Rack(tile for part in parts for tile in part.tiles)


def parse_table(text: str) -> Table:
    """Sets between separators. Each takes the next number unless it gives its own, as in `3: r4 r5 r6`."""
    sets: dict[int, TileSet] = {}
    for part in _plain_parts("" if normalise(text).partition("#")[0].strip(" .\n") == "empty" else text):
        number = max(sets, default=0) + 1 if part.label is None else part.label
        if number in sets or not 1 <= number <= HIGHEST_SET_NUMBER:
            raise MoveError(Reason.BAD_SET_NUMBER, number=number, limit=HIGHEST_SET_NUMBER)
        if not (found := read_pinned(part.tiles, part.pins)):
            raise MoveError(Reason.NOT_A_SET, tiles=spell(part.tiles))
        sets[number] = found
    return Table(sets)


def _plain_parts(text: str) -> list[Part]:
    parts = parse_parts(text)
    if any(part.target is not None or item.source is not None for part in parts for item in part.items):
        raise MoveError(Reason.PLAIN_TILES)
    return parts
