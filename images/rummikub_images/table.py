"""The picture of the table."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from PIL import Image

from rummikub_engine.sets import TileSet
from rummikub_engine.table import Table
from rummikub_engine.tiles import HIGHEST, JOKER, Tile

from . import tiles
from .canvas import MARGIN, Pen, drawing_on, encode, felt, flow, font, ground
from .palette import CHALK, FELT, GOLD, WOOD, Colour, on_palette

_LABEL_WIDTH, _LABEL_HEIGHT = 120, 28
_ROW = _LABEL_HEIGHT + tiles.HEIGHT
_GAP = 16
_TOP = 16
_TRAY_GAP = 8
CAPTION_HEIGHT = 40
# A phone shrinks a picture to its own width, so a small table gets a narrow picture and larger tiles.
_NARROW, _WIDE = (2 * MARGIN + room for room in (9 * tiles.WIDTH + 2 * _GAP, HIGHEST * tiles.WIDTH + 3 * _GAP))
_MOST_NARROW_ROWS = 5


def table_png(table: Iterable[TileSet]) -> bytes:
    """A PNG picture of a position's table."""
    return marked_table_png(table if isinstance(table, Table) else Table(table))


def marked_table_png(
    table: Table,
    changed: Collection[tuple[int, int]] = (),
    locks: bool = False,
    left_over: Sequence[Tile] = (),
    caption: str = "",
) -> bytes:
    """`changed` has the set number and place of each tile to mark. `locks` puts a padlock on jokers' sets.

    A draft's `left_over` tiles lie apart, on a wooden tray. The font has no letters for a name in `caption`.
    """
    if not table and not left_over:
        return _empty_table()
    (width, height), corners = arrange(table)
    tray = _tray(left_over, width - 2 * MARGIN) if left_over else None
    below = (tray.height + _TRAY_GAP if tray else 0) + CAPTION_HEIGHT * bool(caption)
    picture = felt(width, height + below).copy()
    lay_sets(picture, table, corners, changed, locks)
    if tray:
        picture.paste(tray, (MARGIN, height - _TOP - 4 + _TRAY_GAP))
    if caption:
        write_caption(picture, caption)
    return encode(picture)


def lay_sets(
    picture: Image.Image,
    table: Table,
    corners: Sequence[tuple[int, int]],
    changed: Collection[tuple[int, int]],
    locks: bool = False,
) -> None:
    for (number, each), (x, y) in zip(table.numbered().items(), corners, strict=True):
        picture.paste(_label(number, locks and bool(each.jokers)), (x, y))
        for place, tile in enumerate(each.tiles):
            faces = each.stands_for(place) if tile == JOKER else ()
            sprite = tiles.sprite(tile, FELT, (number, place) in changed, faces)
            picture.paste(sprite, (x + place * tiles.WIDTH, y + _LABEL_HEIGHT))


def write_caption(picture: Image.Image, caption: str) -> None:
    """In the last `CAPTION_HEIGHT` of the felt."""
    picture.paste(_chalked(caption, FELT), (MARGIN, picture.height - _TOP - CAPTION_HEIGHT))


def arrange(table: Table, widths: Sequence[int] = (_NARROW, _WIDE)) -> tuple[tuple[int, int], list[tuple[int, int]]]:
    """The picture's size, and the top left corner of each set's label."""
    lengths = [len(each) * tiles.WIDTH for each in table]
    for width in widths:
        places = flow(lengths, width - 2 * MARGIN, _GAP)
        rows = places[-1][1] + 1 if places else 0
        if rows <= _MOST_NARROW_ROWS and max(lengths, default=0) <= width - 2 * MARGIN:
            break
    return (width, rows * _ROW + 2 * _TOP + 4), [(MARGIN + x, _TOP + row * _ROW) for x, row in places]


def _tray(left_over: Sequence[Tile], width: int) -> Image.Image:
    places = flow([tiles.WIDTH] * len(left_over), width - 2 * _TRAY_GAP, 0)
    tray = on_palette(ground(WOOD, width, CAPTION_HEIGHT + (places[-1][1] + 1) * tiles.HEIGHT + 4))
    tray.paste(_chalked("left over: not in a set yet", WOOD), (_TRAY_GAP, 0))
    for tile, (x, row) in zip(left_over, places, strict=True):
        tray.paste(tiles.sprite(tile, WOOD), (_TRAY_GAP + x, CAPTION_HEIGHT + row * tiles.HEIGHT))
    return tray


@lru_cache(maxsize=64)
def _chalked(text: str, surface: Colour) -> Image.Image:
    picture = ground(surface, round(font(28).getlength(text)) + 12, CAPTION_HEIGHT)
    with drawing_on(picture) as pen:
        pen.text(4, 30, text, 28, GOLD, "ls")
    return on_palette(picture)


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
