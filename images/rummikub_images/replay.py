"""A whole game as one animated picture."""

from __future__ import annotations

from collections.abc import Sequence
from io import BytesIO

from PIL import Image

from rummikub_engine.table import Table

from .canvas import felt
from .table import CAPTION_HEIGHT, arrange, lay_sets, write_caption

_MILLISECONDS_A_PLAY, _MILLISECONDS_AT_THE_END = 1400, 5000


def replay_gif(plays: Sequence[tuple[Table, str]]) -> bytes:
    """A frame for each table and its caption, marking what that play changed. GIF plays on every client."""
    width = max(arrange(table)[0][0] for table, _ in plays)
    layouts = [arrange(table, [width]) for table, _ in plays]
    height = max(size[1] for size, _ in layouts) + CAPTION_HEIGHT
    frames: list[Image.Image] = []
    before = Table()
    for (table, caption), (_, corners) in zip(plays, layouts, strict=True):
        frames.append(frame := felt(width, height).copy())
        lay_sets(frame, table, corners, table.changed_since(before))
        write_caption(frame, caption)
        before = table
    durations = [_MILLISECONDS_A_PLAY] * (len(frames) - 1) + [_MILLISECONDS_AT_THE_END]
    frames[0].save(data := BytesIO(), "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return data.getvalue()
