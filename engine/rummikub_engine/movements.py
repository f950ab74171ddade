"""Which tiles a play moved, for showing it as before and after."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from .events import Played

Places = frozenset[tuple[int, int]]  # each tile's set number, and its place in that set


class Movements(NamedTuple):
    """A joker that stays in its set but comes to mean another tile has moved."""

    left: Places  # in the sets as they were
    arrived: Places  # the same tiles, in the sets as they are
    from_rack: Places


def movements(play: Played) -> Movements:
    """Twins are alike, so where one moved and the other was played, the earlier set gets the rack's."""
    new, sets, played = play.added.changed_since(play.removed), play.added.numbered(), Counter(play.tiles)
    from_rack = set()
    for number, place in sorted(new):
        if played[tile := sets[number].tiles[place]]:
            played[tile] -= 1
            from_rack.add((number, place))
    return Movements(play.removed.changed_since(play.added), new - from_rack, frozenset(from_rack))
