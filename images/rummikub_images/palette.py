"""The colours, and the one palette that every picture shares so that pasting a tile is a plain copy."""

from __future__ import annotations

from functools import cache

from PIL import Image

Colour = tuple[int, int, int]

# Pillow matches colours to a palette in steps of 4, so multiples of 4 come through unchanged.
FELT: Colour = (20, 88, 64)
FELT_WEAVE: Colour = (24, 96, 68)
FELT_SHADOW: Colour = (8, 52, 36)
CHALK: Colour = (204, 232, 216)
WOOD: Colour = (96, 60, 36)
WOOD_LIGHT: Colour = (148, 100, 60)
WOOD_SHADOW: Colour = (56, 32, 20)
IVORY: Colour = (252, 248, 232)
IVORY_EDGE: Colour = (204, 192, 160)
CREAM: Colour = (252, 244, 188)
GOLD: Colour = (252, 200, 40)
SKY: Colour = (92, 212, 252)
PURPLE: Colour = (104, 44, 160)
INKS: dict[str, Colour] = {"k": (24, 24, 28), "r": (200, 16, 48), "b": (16, 88, 200), "o": (204, 108, 0)}

_BLENDS = [
    *((face, ink, 12) for face in (IVORY, CREAM) for ink in (*INKS.values(), PURPLE)),
    (FELT, CHALK, 12),
    *((FELT, SKY, 5), (SKY, INKS["b"], 3)),
    *((ground, edge, 7) for ground in (FELT, WOOD) for edge in (IVORY, GOLD)),
    *((shadow, IVORY_EDGE, 5) for shadow in (FELT_SHADOW, WOOD_SHADOW)),
    *((FELT, FELT_SHADOW, 3), (WOOD, WOOD_SHADOW, 3), (WOOD, WOOD_LIGHT, 3), (FELT_SHADOW, WOOD, 3)),
    *((IVORY, IVORY_EDGE, 4), (CREAM, GOLD, 4), (GOLD, INKS["o"], 3), (FELT, FELT_WEAVE, 1)),
]


@cache
def _palette() -> Image.Image:
    colours = dict.fromkeys(
        tuple(4 * round((a + (b - a) * step / steps) / 4) for a, b in zip(start, end, strict=True))
        for start, end, steps in _BLENDS
        for step in range(steps + 1)
    )
    palette = Image.new("P", (1, 1))
    palette.putpalette([level for colour in colours for level in colour])
    return palette


def on_palette(picture: Image.Image) -> Image.Image:
    return picture.convert("RGB").quantize(palette=_palette(), dither=Image.Dither.NONE)
