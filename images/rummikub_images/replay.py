"""A whole game as one animated picture."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from PIL import GifImagePlugin, Image, ImageChops

from rummikub_engine.table import Table

from .canvas import felt
from .places import arrange
from .table import CAPTION_HEIGHT, lay_sets, write_caption

_MILLISECONDS_A_PLAY, _MILLISECONDS_AT_THE_END = 1400, 5000
_CLEAR = 255  # an index that the palette does not reach


def replay_gif(plays: Sequence[tuple[Table, str]]) -> bytes:
    """A frame for each table and its caption, marking what that play changed. GIF plays on every client.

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


def _frames(plays: Sequence[tuple[Table, str]]) -> Iterator[Image.Image]:
    width = max(arrange(table)[0][0] for table, _ in plays)
    layouts = [arrange(table, [width]) for table, _ in plays]
    height = max(size[1] for size, _ in layouts) + CAPTION_HEIGHT
    before = Table()
    for (table, caption), (_, corners) in zip(plays, layouts, strict=True):
        frame = felt(width, height).copy()
        lay_sets(frame, table, corners, table.changed_since(before))
        write_caption(frame, caption)
        yield frame
        before = table


def _changes(frame: Image.Image, before: Image.Image | None) -> Image.Image:
    """The frame, see-through wherever it is as it was, which is what keeps the file small."""
    if before is None:
        return frame
    indexes = (Image.frombytes("L", frame.size, each.tobytes()) for each in (frame, before))
    changes = frame.copy()
    changes.paste(_CLEAR, mask=ImageChops.difference(*indexes).point([255] + [0] * 255))
    return changes
