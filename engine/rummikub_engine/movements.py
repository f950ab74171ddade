"""Which tiles a play moved, for showing it as before and after."""

from __future__ import annotations

from typing import NamedTuple

from .events import Played

Places = frozenset[tuple[int, int]]  # each tile's set number, and its place in that set


class Movements(NamedTuple):
    """A joker that stays in its set but comes to mean another tile has moved."""

    left: Places  # in the sets as they were
    arrived: Places  # the same tiles, in the sets as they are
    from_rack: Places


def movements(play: Played) -> Movements:
    new, from_rack = play.added.changed_since(play.removed), play.added.played_since(play.removed)
    return Movements(play.removed.changed_since(play.added), new - from_rack, from_rack)
