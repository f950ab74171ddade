"""One play, as the sets that it changed before and after."""

from __future__ import annotations

from collections.abc import Collection

from rummikub_engine.events import Played
from rummikub_engine.movements import movements
from rummikub_engine.table import Table

from .canvas import encode, felt
from .places import arrange
from .table import lay_sets


def before_png(play: Played) -> bytes:
    """With the tiles that are about to move marked."""
    return _half(play, play.removed, (), movements(play).left)


def after_png(play: Played) -> bytes:
    """With the rack's tiles marked in one way, and those that moved in another."""
    moves = movements(play)
    return _half(play, play.added, moves.from_rack, moves.arrived)


def marked_sets_png(sets: Table, played: Collection[tuple[int, int]], starred: Collection[tuple[int, int]]) -> bytes:
    """Some of a table's sets, with the tiles from a rack marked, and a star on others."""
    size, corners = arrange(sets)
    picture = felt(*size).copy()
    lay_sets(picture, sets, corners, played, starred=starred)
    return encode(picture)


def _half(play: Played, sets: Table, played: Collection[tuple[int, int]], moved: Collection[tuple[int, int]]) -> bytes:
    """Both halves have one width, so that a phone shows their tiles at one size."""
    width = max(arrange(half)[0][0] for half in (play.removed, play.added))
    size, corners = arrange(sets, [width])
    picture = felt(*size).copy()
    lay_sets(picture, sets, corners, played, moved=moved)
    return encode(picture)
