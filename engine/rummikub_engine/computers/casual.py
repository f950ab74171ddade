"""Casual, who sees small rearrangements and misses large ones."""

from __future__ import annotations

from itertools import combinations

from ..bags import size
from ..position import Position
from ..sets import TileSet
from ..solver.layout import tidy_layout
from ..solver.most import most_tiles, sets_in_play
from ..solver.problem import Solution
from ..tiles import JOKER
from ..views import PublicView
from .racks import opponent_is_down_to, without_jokers

_FURTHEST_APART = 3  # in the table's order, for two sets to be broken together
_WORTH_A_JOKER = 3  # other tiles that it must bring down


def casual(position: Position, game: PublicView) -> list[TileSet] | None:
    """The most tiles that it sees, but it keeps a joker unless that buys a lot, or the end is near."""
    if not (best := _best_seen(position)):
        return None
    if JOKER in position.rack and best.unplayed and game.pool and not opponent_is_down_to(2, game):
        thrifty = _best_seen(without_jokers(position))
        is_needed_to_open = not thrifty and not position.opened
        if not is_needed_to_open and _played(best) - _played(thrifty) <= _WORTH_A_JOKER:
            return thrifty and tidy_layout(thrifty)
    return tidy_layout(best)


def _best_seen(position: Position) -> Solution | None:
    """The most tiles that go down by breaking one set, or two that lie close together."""
    if not (perfect := most_tiles(position)) or not perfect.breaking:
        return perfect
    sets = range(len(sets_in_play(position)))
    best = None
    for breaking in combinations(sets, min(2, len(sets))):
        if breaking[-1] - breaking[0] > _FURTHEST_APART:
            continue
        if _played(found := most_tiles(position, breaking=breaking)) > _played(best):
            best = found
        if _played(best) == _played(perfect):
            break
    return best


def _played(solution: Solution | None) -> int:
    return size(solution.task.rack) - solution.unplayed if solution else 0
