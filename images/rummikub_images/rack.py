"""The picture of a rack."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from PIL import Image, ImageDraw

from rummikub_engine.tiles import HIGHEST, Rack, Tile

from . import tiles
from .canvas import MARGIN, encode, flow
from .palette import WOOD, WOOD_LIGHT, WOOD_SHADOW, on_palette

_LEDGE = 12
_ROW = 8 + tiles.HEIGHT + _LEDGE
_GAP = 16
_MOST_NARROW_ROWS = 3


def rack_png(rack: Rack, *, by_number: bool = False, marked: Iterable[Tile] = ()) -> bytes:
    """Tiles in bunches of one colour, or of one number, with one copy of each `marked` tile picked out."""
    ordered = rack.by_number() if by_number else rack
    alike = [list(bunch) for _, bunch in groupby(ordered, lambda tile: tile.number if by_number else tile.colour)]
    for across in (9, HIGHEST):
        room = across * tiles.WIDTH + 2 * _GAP
        bunches = [bunch[start : start + across] for bunch in alike for start in range(0, len(bunch), across)]
        places = flow([len(bunch) * tiles.WIDTH for bunch in bunches], room, _GAP)
        rows = places[-1][1] + 1 if places else 1
        if rows <= _MOST_NARROW_ROWS:
            break
    picture = _shelves(room + 2 * MARGIN, rows).copy()
    to_mark = Counter(marked)
    for bunch, (x, row) in zip(bunches, places, strict=True):
        for place, tile in enumerate(bunch):
            sprite = tiles.sprite(tile, WOOD, to_mark[tile] > 0)
            picture.paste(sprite, (MARGIN + x + place * tiles.WIDTH, 12 + row * _ROW))
            to_mark[tile] -= 1
    return encode(picture)


@lru_cache(maxsize=16)
def _shelves(width: int, rows: int) -> Image.Image:
    picture = Image.new("RGB", (width, rows * _ROW + 8), WOOD)
    draw = ImageDraw.Draw(picture)
    for row in range(1, rows + 1):
        bottom = 4 + row * _ROW
        draw.rectangle((0, bottom - _LEDGE, width, bottom - 4), WOOD_LIGHT)
        draw.rectangle((0, bottom - 3, width, bottom + 3 * (row == rows)), WOOD_SHADOW)
    return on_palette(picture)
