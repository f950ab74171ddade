"""Reads a rack or a table from text."""

from __future__ import annotations

import re

from ..errors import MoveError
from ..refusals import Reason
from ..sets import TileSet, read_set
from ..table import HIGHEST_SET_NUMBER, Table
from ..tiles import Rack, spell
from .parts import Part, parse_parts
from .words import normalise

_SEPARATOR = re.compile(r"[,;/|\n]")
_LABEL = re.compile(r"\s*([0-9]{1,9})\s*:")


def parse_rack(text: str) -> Rack:
    return Rack(tile for part in _plain_parts(text) for tile in part.tiles)


def parse_table(text: str) -> Table:
    """Sets between separators. Each takes the next number unless it gives its own, as in `3: r4 r5 r6`."""
    text = normalise(text)
    sets: dict[int, TileSet] = {}
    for piece in _SEPARATOR.split("" if text.strip() == "empty" else text):
        label = _LABEL.match(piece)
        for part in _plain_parts(piece[label.end() :] if label else piece):
            number = int(label[1]) if label else max(sets, default=0) + 1
            if number in sets or not 1 <= number <= HIGHEST_SET_NUMBER:
                raise MoveError(Reason.BAD_SET_NUMBER, number=number, limit=HIGHEST_SET_NUMBER)
            if not (found := read_set(part.tiles, part.faces)):
                raise MoveError(Reason.NOT_A_SET, tiles=spell(part.tiles))
            sets[number] = found
    return Table(sets)


def _plain_parts(text: str) -> list[Part]:
    parts = parse_parts(text)
    if any(part.target is not None or item.source is not None for part in parts for item in part.items):
        raise MoveError(Reason.PLAIN_TILES)
    return parts
