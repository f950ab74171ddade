"""A whole game as one animated picture."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import GifImagePlugin, Image, ImageChops

from rummikub_engine.table import Table

from .canvas import MARGIN, drawing_on, felt, ground
from .palette import CHALK, FELT, GOLD, on_palette
from .places import NARROW, TOP, arrange
from .table import lay_sets

_MILLISECONDS_A_PLAY, _MILLISECONDS_AT_THE_END = 1400, 5000
_CLEAR = 255  # an index that the palette does not reach
_FOOT = 44
_SEAT_WIDTH = 44


class Frame(NamedTuple):
    """With no `tiles` it is the result, and its `seats` won."""

    table: Table
    seats: tuple[int, ...]
    round: int = 0
    tiles: int = 0


def replay_gif(plays: Sequence[Frame]) -> bytes:
    """Each table, marking the tiles that came from the rack, over who made it. GIF plays on every client.

    It is written a frame at a time, because `Image.save` would hold them all in memory.
    """
    parts: list[bytes] = []
    before = None
    for number, frame in enumerate(_frames(plays), 1):
        duration = _MILLISECONDS_A_PLAY if number < len(plays) else _MILLISECONDS_AT_THE_END
        if before is None:
            parts += GifImagePlugin.getheader(frame.copy(), info={"loop": 0})[0]
        parts += GifImagePlugin.getdata(_changes(frame, before), duration=duration, disposal=1, transparency=_CLEAR)
        before = frame
    return b"".join([*parts, b";"])


def _frames(plays: Sequence[Frame]) -> Iterator[Image.Image]:
    width = max(arrange(each.table)[0][0] for each in plays)
    layouts = [arrange(each.table, [width]) for each in plays]
    height = max(size[1] for size, _ in layouts) + _FOOT
    before = Table()
    for (table, seats, number, played), (_, corners) in zip(plays, layouts, strict=True):
        frame = felt(width, height).copy()
        lay_sets(frame, table, corners, table.played_since(before))
        frame.paste(_foot(seats, number, played), (MARGIN, height - TOP - _FOOT))
        yield frame
        before = table


def _foot(seats: tuple[int, ...], number: int, played: int) -> Image.Image:
    """The round or a crown, each player's number in a ring, and the tiles played."""
    foot = ground(FELT, NARROW - 2 * MARGIN, _FOOT)
    with drawing_on(foot) as pen:
        if played:
            pen.text(46, 32, f"{number}.", 28, CHALK, "rs")
            pen.text(60 + _SEAT_WIDTH, 32, f"+{played}", 28, GOLD, "ls")
        else:
            pen.shape([(12, 35), (8, 11), (19, 22), (27, 7), (35, 22), (46, 11), (42, 35)], GOLD)
        for place, seat in enumerate(seats):
            middle = 76 + place * _SEAT_WIDTH
            pen.dot(middle, 22, 19, GOLD)
            pen.dot(middle, 22, 16, FELT)
            pen.text(middle, 31, str(seat + 1), 24, GOLD)
    return on_palette(foot)


def _changes(frame: Image.Image, before: Image.Image | None) -> Image.Image:
    """The frame, see-through wherever it is as it was, which is what keeps the file small."""
    if before is None:
        return frame
    indexes = (Image.frombytes("L", frame.size, each.tobytes()) for each in (frame, before))
    changes = frame.copy()
    changes.paste(_CLEAR, mask=ImageChops.difference(*indexes).point([255] + [0] * 255))
    return changes
