"""The picture of the table."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import lru_cache

from PIL import Image

from rummikub_engine.sets import TileSet
from rummikub_engine.table import Table
from rummikub_engine.tiles import HIGHEST, JOKER

from . import tiles
from .canvas import MARGIN, Pen, drawing_on, encode, felt, flow, font, ground
from .palette import CHALK, FELT, GOLD, on_palette

_LABEL_WIDTH, _LABEL_HEIGHT = 120, 28
_ROW = _LABEL_HEIGHT + tiles.HEIGHT
_GAP = 16
_TOP = 16
# A phone shrinks a picture to its own width, so a small table gets a narrow picture and larger tiles.
_NARROW, _WIDE = (2 * MARGIN + room for room in (9 * tiles.WIDTH + 2 * _GAP, HIGHEST * tiles.WIDTH + 3 * _GAP))
_MOST_NARROW_ROWS = 5


def table_png(table: Iterable[TileSet]) -> bytes:
    """A PNG picture of a position's table."""
    return marked_table_png(table if isinstance(table, Table) else Table(table))


def marked_table_png(table: Table, changed: Collection[tuple[int, int]] = (), locks: bool = False) -> bytes:
    """`changed` has the set number and place of each tile to mark. `locks` puts a padlock on jokers' sets."""
    if not table:
        return _empty_table()
    size, corners = arrange(table)
    picture = felt(*size).copy()
    for (number, each), (x, y) in zip(table.numbered().items(), corners, strict=True):
        picture.paste(_label(number, locks and bool(each.jokers)), (x, y))
        for place, tile in enumerate(each.tiles):
            faces = each.stands_for(place) if tile == JOKER else ()
            sprite = tiles.sprite(tile, FELT, (number, place) in changed, faces)
            picture.paste(sprite, (x + place * tiles.WIDTH, y + _LABEL_HEIGHT))
    return encode(picture)


def arrange(table: Table) -> tuple[tuple[int, int], list[tuple[int, int]]]:
    """The picture's size, and the top left corner of each set's label."""
    widths = [len(each) * tiles.WIDTH for each in table]
    for width in (_NARROW, _WIDE):
        places = flow(widths, width - 2 * MARGIN, _GAP)
        rows = places[-1][1] + 1
        if rows <= _MOST_NARROW_ROWS and max(widths) <= width - 2 * MARGIN:
            break
    return (width, rows * _ROW + 2 * _TOP + 4), [(MARGIN + x, _TOP + row * _ROW) for x, row in places]


@lru_cache(maxsize=256)
def _label(number: int, locked: bool) -> Image.Image:
    """Chalk words straight on the felt, which nobody could take for a tile."""
    picture = ground(FELT, _LABEL_WIDTH, _LABEL_HEIGHT)
    with drawing_on(picture) as pen:
        text = f"set {number}"
        pen.text(4, 24, text, 24, CHALK, "ls")
        if locked:
            _padlock(pen, 12 + font(24).getlength(text))
    return on_palette(picture)


def _padlock(pen: Pen, left: float) -> None:
    pen.box((left + 2.5, 3, left + 16.5, 20), 7, GOLD)
    pen.box((left + 5.8, 6.3, left + 13.2, 20), 3.7, FELT)
    pen.box((left, 12, left + 19, 25), 2.5, GOLD)
    pen.dot(left + 9.5, 18.5, 2.3, FELT)


@lru_cache(maxsize=1)
def _empty_table() -> bytes:
    picture = felt(_NARROW, 144).convert("RGB")
    with drawing_on(picture) as pen:
        pen.text(_NARROW / 2, 81, "The table is empty", 28, CHALK)
    return encode(on_palette(picture))
