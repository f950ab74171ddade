"""The picture of the table. It has no words, so that it serves every language."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from PIL import Image

from rummikub_engine.sets import SHORTEST, TileSet
from rummikub_engine.table import Table
from rummikub_engine.tiles import JOKER, Tile

from . import tiles
from .canvas import MARGIN, Pen, drawing_on, encode, felt, flow, font, ground
from .palette import CHALK, FELT, FELT_SHADOW, GOLD, WOOD, on_palette
from .places import LABEL_HEIGHT, NARROW, TOP, Places, arrange_in_places

_LABEL_WIDTH = 120
_TRAY_GAP, _TRAY_RIM = 8, 10


def table_png(table: Iterable[TileSet]) -> bytes:
    """A PNG picture of a position's table."""
    return marked_table_png(table if isinstance(table, Table) else Table(table))


def marked_table_png(
    table: Table,
    played: Collection[tuple[int, int]] = (),
    locks: bool = False,
    tray: Sequence[Tile] = (),
    places: Places | None = None,
    played_on_tray: Iterable[Tile] = (),
    picked: Collection[tuple[int, int]] = (),
    picked_on_tray: Iterable[Tile] = (),
) -> bytes:
    """`played` has the set number and place of each gold tile. `locks` puts a padlock on jokers' sets.

    A draft's `tray` lies below the sets, which `places` holds still. A `picked` tile is blue, even if it was gold.
    """
    if not table and not tray:
        return _empty_table()
    places = places or Places(tuple(zip(table.numbers, map(len, table), strict=True)))
    (width, height), corners = arrange_in_places(table, places)
    wood = _tray(tray, Counter(played_on_tray), Counter(picked_on_tray), width - 2 * MARGIN) if tray else None
    below = wood.height + _TRAY_GAP if wood else 0
    picture = felt(width, height + below).copy()
    lay_sets(picture, table, [corners[number] for number in table.numbers], {*played} - {*picked}, locks, picked)
    for number in corners.keys() - table.numbers:
        picture.paste(_empty_place(number), corners[number])
    if wood:
        picture.paste(wood, (MARGIN, height - TOP - 4 + _TRAY_GAP))
    return encode(picture)


def lay_sets(
    picture: Image.Image,
    table: Table,
    corners: Sequence[tuple[int, int]],
    played: Collection[tuple[int, int]],
    locks: bool = False,
    moved: Collection[tuple[int, int]] = (),
    starred: Collection[tuple[int, int]] = (),
) -> None:
    for (number, each), (x, y) in zip(table.numbered().items(), corners, strict=True):
        picture.paste(_label(number, locks and bool(each.jokers)), (x, y))
        for place, tile in enumerate(each.tiles):
            faces = each.stands_for(place) if tile == JOKER else ()
            at = number, place
            sprite = tiles.sprite(tile, FELT, at in played, faces, at in moved, at in starred)
            picture.paste(sprite, (x + place * tiles.WIDTH, y + LABEL_HEIGHT))


def _tray(held: Sequence[Tile], played: Counter[Tile], picked: Counter[Tile], width: int) -> Image.Image:
    spots = flow([tiles.WIDTH] * len(held), width - 2 * _TRAY_GAP, 0)
    tray = on_palette(ground(WOOD, width, _TRAY_RIM + (spots[-1][1] + 1) * tiles.HEIGHT + 4))
    for tile, (x, row) in zip(held, spots, strict=True):
        is_picked = picked[tile] > 0
        sprite = tiles.sprite(tile, WOOD, played[tile] > 0 and not is_picked, moved=is_picked)
        tray.paste(sprite, (_TRAY_GAP + x, _TRAY_RIM + row * tiles.HEIGHT))
        (picked if is_picked else played)[tile] -= 1
    return tray


@lru_cache(maxsize=64)
def _empty_place(number: int) -> Image.Image:
    picture = ground(FELT, SHORTEST * tiles.WIDTH, LABEL_HEIGHT + tiles.HEIGHT)
    with drawing_on(picture) as pen:
        pen.box((2, LABEL_HEIGHT + 2, picture.width - 2, picture.height - 8), 8, FELT_SHADOW)
    picture = on_palette(picture)
    picture.paste(_label(number, False))
    return picture


@lru_cache(maxsize=256)
def _label(number: int, locked: bool) -> Image.Image:
    """Chalked straight on the felt, which nobody could take for a tile."""
    picture = ground(FELT, _LABEL_WIDTH, LABEL_HEIGHT)
    with drawing_on(picture) as pen:
        text = f"{number}:"  # as it is typed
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
    picture = felt(NARROW, 144).convert("RGB")
    with drawing_on(picture) as pen:
        for place in range(SHORTEST):
            left, top = (NARROW - SHORTEST * tiles.WIDTH) / 2 + place * tiles.WIDTH, (picture.height - tiles.HEIGHT) / 2
            pen.box((left + 3, top + 3, left + tiles.WIDTH - 3, top + tiles.HEIGHT - 3), 8, FELT_SHADOW)
    return encode(on_palette(picture))
