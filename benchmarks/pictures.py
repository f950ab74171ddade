"""Pasting cached tiles onto a palette image, against drawing each tile in RGB. Exits 1 on a missed target."""

import statistics
import sys
import time
from collections.abc import Callable
from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw

from rummikub_engine import Position
from rummikub_engine.table import Table
from rummikub_images import tiles
from rummikub_images.canvas import felt, font
from rummikub_images.palette import CHALK, FELT_SHADOW, INKS, IVORY, IVORY_EDGE, PURPLE
from rummikub_images.places import arrange
from rummikub_images.table import marked_table_png

LEAST_SPEED_UP = 4
MOST_BYTES = 60_000
ROUNDS = 200

USUAL = Position.parse(
    "krbo1, kbo2, krb4, r1-3, krb6, k2-5, o2 j o4 o5, k5-7, b6-9, o8-10, k12 r12 j, kro13, rbo13, k9-12, r6-8, "
    "o5-8, krbo9, krbo10, krbo11"
).table
FULL = Position.parse(
    ", ".join(
        [f"{colour}{span}" for colour in "krbo" for span in ("1-3", "4-6", "7-9", "10-13")]
        + [f"krbo{number}" for number in range(1, 13)]
        + ["k13 r13 j", "b13 o13 j"]
    )
).table


@cache
def rgb_felt(width: int, height: int) -> Image.Image:
    return felt(width, height).convert("RGB")


def draw_each_tile(table: Table) -> bytes:
    """The same layout, font, ready-made felt and PNG settings, with no smoothing of edges and no joker art."""
    size, corners = arrange(table)
    picture = rgb_felt(*size).copy()
    draw = ImageDraw.Draw(picture)
    for (number, each), (left, top) in zip(table.numbered().items(), corners, strict=True):
        draw.text((left + 4, top + 24), f"set {number}", CHALK, font(24), "ls")
        for place, tile in enumerate(each.tiles):
            x, y = left + place * tiles.WIDTH, top + 28
            for drop, colour in ((6, FELT_SHADOW), (4, IVORY_EDGE), (0, IVORY)):
                draw.rounded_rectangle((x + 2, y + 2 + drop, x + 49, y + 67 + drop), 7, colour)
            ink = INKS.get(tile.colour, PURPLE)
            draw.text((x + 26, y + 37), str(tile.number), ink, font(36), "ms")
            draw.text((x + 26, y + 62), tile.colour or "j", ink, font(25), "ms")
    picture.save(data := BytesIO(), "PNG", compress_level=2)
    return data.getvalue()


def paste_tiles(table: Table) -> bytes:
    return marked_table_png(table, {(1, 0), (5, 2)}, locks=True)


def milliseconds(render: Callable[[Table], bytes], table: Table) -> float:
    start = time.process_time()
    render(table)
    return 1000 * (time.process_time() - start)


def main() -> int:
    met = True
    for table in (USUAL, FULL):
        rounds = [(milliseconds(paste_tiles, table), milliseconds(draw_each_tile, table)) for _ in range(ROUNDS)]
        pasted, drawn = map(statistics.median, zip(*rounds, strict=True))
        size = len(paste_tiles(table))
        print(
            f"{sum(map(len, table))} tiles in {len(table)} sets: pasted {pasted:.1f} ms, drawn {drawn:.1f} ms, "
            f"{drawn / pasted:.1f} times faster, {size / 1000:.1f} KB (first picture {rounds[0][0]:.0f} ms)"
        )
        met &= drawn / pasted >= LEAST_SPEED_UP and size <= MOST_BYTES
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
