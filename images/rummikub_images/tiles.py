"""One tile's picture, drawn once and then pasted."""

from __future__ import annotations

from functools import lru_cache
from math import cos, pi, sin

from PIL import Image

from rummikub_engine.tiles import JOKER, Tile

from .canvas import Pen, drawing_on, font, ground
from .palette import (
    CREAM,
    FELT,
    FELT_SHADOW,
    GOLD,
    INKS,
    IVORY,
    IVORY_EDGE,
    PURPLE,
    SKY,
    WOOD_SHADOW,
    Colour,
    on_palette,
)

WIDTH, HEIGHT = 52, 80
_MIDDLE = WIDTH / 2


@lru_cache(maxsize=1024)
def sprite(
    tile: Tile,
    surface: Colour,
    marked: bool = False,
    stands_for: tuple[Tile, ...] = (),
    moved: bool = False,
    starred: bool = False,
) -> Image.Image:
    """Marked is a gold frame and a pointer. A blue frame has an arrow or a star. So none depends on colour."""
    picture = ground(surface, WIDTH, HEIGHT)
    with drawing_on(picture) as pen:
        if marked:
            pen.box((0, 0, WIDTH, 72), 9, GOLD)
            pen.box((3, 3, WIDTH - 3, 69), 6.5, INKS["o"])
            pen.box((4.5, 4.5, WIDTH - 4.5, 67.5), 5, CREAM)
            pen.shape([(_MIDDLE - 11, 71), (_MIDDLE + 11, 71), (_MIDDLE, HEIGHT)], GOLD)
        elif moved or starred:
            pen.box((0, 0, WIDTH, 70), 9, SKY)
            pen.box((3.5, 3.5, WIDTH - 3.5, 67), 6, INKS["b"])
            pen.box((5, 5, WIDTH - 5, 65.5), 5, IVORY)
            (_star if starred else _arrow)(pen)
        else:
            pen.box((2, 6, WIDTH - 1, 75), 8, FELT_SHADOW if surface == FELT else WOOD_SHADOW)
            pen.box((2, 4, WIDTH - 2, 72), 7, IVORY_EDGE)
            pen.box((2, 2, WIDTH - 2, 68), 7, IVORY)
        if tile != JOKER:
            pen.text(_MIDDLE, 37, str(tile.number), 36 if tile.number < 10 else 34, INKS[tile.colour])
            pen.text(_MIDDLE, 62, tile.colour, 25, INKS[tile.colour])
        elif stands_for:
            _standing_joker(pen, stands_for)
        else:
            _hat(pen, top=9, size=1)
            pen.text(_MIDDLE, 60, "j", 23, PURPLE)
    return on_palette(picture)


def _arrow(pen: Pen) -> None:
    pen.box((10, 73.5, WIDTH - 18, 77), 1, SKY)
    pen.shape([(WIDTH - 20, 70.5), (WIDTH - 8, 75.2), (WIDTH - 20, HEIGHT)], SKY)


def _star(pen: Pen) -> None:
    """On a dark disc over the frame's corner, since there is too little room for it below."""
    x, y = WIDTH - 10, HEIGHT - 10
    pen.dot(x, y, 10, FELT_SHADOW)
    radii = enumerate((10, 4.2) * 5)
    pen.shape([(x + radius * sin(step * pi / 5), y - radius * cos(step * pi / 5)) for step, radius in radii], SKY)


def _standing_joker(pen: Pen, faces: tuple[Tile, ...]) -> None:
    """A small hat over the number and every colour that the joker could be."""
    _hat(pen, top=4.5, size=0.72)
    pen.text(_MIDDLE, 47, str(faces[0].number), 26, INKS[faces[0].colour] if len(faces) == 1 else PURPLE)
    size = 21
    x = _MIDDLE - sum(font(size).getlength(face.colour) for face in faces) / 2
    for face in faces:
        pen.text(x, 65, face.colour, size, INKS[face.colour], "ls")
        x += font(size).getlength(face.colour)


def _hat(pen: Pen, top: float, size: float) -> None:
    """A jester's cap with three bells, 42 wide and 28 high at full size."""

    def at(x: float, y: float) -> tuple[float, float]:
        return _MIDDLE + x * size * (1.15 if size < 1 else 1), top + y * size

    def curve(*points: tuple[float, float]) -> list[tuple[float, float]]:
        (x0, y0), (x1, y1), (x2, y2) = points
        steps = [step / 12 for step in range(13)]
        return [
            at(
                (1 - t) ** 2 * x0 + 2 * t * (1 - t) * x1 + t * t * x2,
                (1 - t) ** 2 * y0 + 2 * t * (1 - t) * y1 + t * t * y2,
            )
            for t in steps
        ]

    for side, bell in ((-1, "r"), (1, "b")):
        horn = curve((0, 25), (side * 6, 0), (side * 18, 12)) + curve((side * 18, 12), (side * 10, 13), (side * 12, 25))
        pen.shape(horn, PURPLE)
        pen.dot(*at(side * 17.5, 14.5), 3.4 * size, INKS[bell])
    pen.shape(curve((-7, 24), (-5, 10), (0, 3)) + curve((0, 3), (5, 10), (7, 24)), PURPLE)
    pen.dot(*at(0, 3.2), 3.4 * size, INKS["o"])
    pen.box((*at(-13, 23), *at(13, 28.5)), 2 * size, INKS["o"])
