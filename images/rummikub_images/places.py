"""Where each set lies in the picture of the table."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from rummikub_engine.sets import SHORTEST
from rummikub_engine.table import Table
from rummikub_engine.tiles import HIGHEST

from . import tiles
from .canvas import MARGIN, flow

LABEL_HEIGHT = 28
TOP = 16
_ROW = LABEL_HEIGHT + tiles.HEIGHT
_GAP = 16
# A phone shrinks a picture to its own width, so a small table gets a narrow picture and larger tiles.
NARROW, _WIDE = (2 * MARGIN + room for room in (9 * tiles.WIDTH + 2 * _GAP, HIGHEST * tiles.WIDTH + 3 * _GAP))
_MOST_NARROW_ROWS = 5
_MOST_OVERHANG = 3 * tiles.WIDTH

Point = tuple[int, int]


class Places(NamedTuple):
    """The numbers of the sets to make room for, in order. A set that has gone leaves its place empty."""

    settled: tuple[tuple[int, int], ...]  # with their lengths when the turn began
    new: tuple[int, ...] = ()


def arrange(table: Table, widths: Sequence[int] = (NARROW, _WIDE)) -> tuple[Point, list[Point]]:
    """The picture's size, and the top left corner of each set's label."""
    width, spots = _flowed([len(each) * tiles.WIDTH for each in table], widths)
    return _in_pixels(width, spots)


def arrange_in_places(table: Table, places: Places) -> tuple[Point, dict[int, Point]]:
    """As `arrange`, by number. A set that grows only pushes its own row along, and the picture widens a little."""
    lengths = {number: length * tiles.WIDTH for number, length in places.settled}
    width, _ = _flowed(list(lengths.values()), (NARROW, _WIDE))
    lengths |= dict.fromkeys(places.new, SHORTEST * tiles.WIDTH)
    room, sets = width - 2 * MARGIN, table.numbered()
    planned = zip(lengths, flow(list(lengths.values()), room, _GAP), strict=True)
    spots, row = [], -1
    for _, in_row in groupby(planned, lambda each: each[1][1]):
        row, free = row + 1, 0
        for number, (x, _) in in_row:
            x, length = max(x, free), (len(sets[number]) if number in sets else SHORTEST) * tiles.WIDTH
            if free and x + length > room + _MOST_OVERHANG:
                row, x = row + 1, 0
            spots.append((x, row))
            free, width = x + length + _GAP, max(width, x + length + 2 * MARGIN)
    size, corners = _in_pixels(width, spots)
    return size, dict(zip(lengths, corners, strict=True))


def _flowed(lengths: list[int], widths: Sequence[int]) -> tuple[int, list[Point]]:
    for width in widths:
        spots = flow(lengths, width - 2 * MARGIN, _GAP)
        if _rows(spots) <= _MOST_NARROW_ROWS and max(lengths, default=0) <= width - 2 * MARGIN:
            break
    return width, spots


def _rows(spots: list[Point]) -> int:
    return spots[-1][1] + 1 if spots else 0


def _in_pixels(width: int, spots: list[Point]) -> tuple[Point, list[Point]]:
    return (width, _rows(spots) * _ROW + 2 * TOP + 4), [(MARGIN + x, TOP + row * _ROW) for x, row in spots]
