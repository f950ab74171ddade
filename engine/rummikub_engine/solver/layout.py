"""Finds a layout for the same number of tiles that disturbs few sets. Proving it the tidiest would be slow."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from ..bags import Bag, bag_of, common, holds, kinds
from ..sets import TileSet, all_readings
from ..tiles import JOKER, TILES
from .most import attempt
from .problem import Solution, Task

_SINGLES_TRIED = 6
_NEIGHBOURS = [
    bag_of(
        other
        for other in TILES
        if JOKER in (one, other) or one.number == other.number or (one.colour == other.colour and abs(one - other) <= 2)
    )
    for one in TILES
]


def tidy_layout(solution: Solution) -> list[TileSet]:
    """The whole table afterwards. The work is a few narrow sweeps for each set that breaks."""
    task = solution.task
    if not solution.breaking:
        return solution.sets
    played = sum(each.bag for each in solution.sets) - sum(each.bag for each in task.table)
    nearest = _by_nearness(task, solution.breaking, played)
    # Fixing which tiles are played makes each sweep far cheaper, so most of the narrowing is done that way.
    tidier = _Tidier(replace(task, rack=played, required=played), 0, solution)
    breaking = tidier.narrow([], nearest)
    if played != task.rack:
        tidier = _Tidier(task, solution.unplayed, tidier.best)
        breaking = tidier.narrow([], breaking)
    if len(breaking) > 1:
        any(tidier.works([index]) for index in _by_nearness(task, nearest, task.rack)[:_SINGLES_TRIED])
    return [*_without_wanderers(tidier.best), *task.laid]


class _Tidier:
    """Tries the turn with only some sets allowed to break, and keeps the layout that allowed fewest."""

    def __init__(self, task: Task, unplayed: int, best: Solution) -> None:
        self._task, self._unplayed, self.best = task, unplayed, best

    def works(self, breaking: list[int]) -> bool:
        found = attempt(self._task, self._unplayed, breaking, floor=self._unplayed, quick=True)
        if found and len(breaking) < len(self.best.breaking):
            self.best = found
        return found is not None

    def narrow(self, breaking: list[int], candidates: list[int], *, may_be_enough: bool = False) -> list[int]:
        """The candidates that must break as well, found by halving. Early ones are preferred."""
        if may_be_enough and self.works(breaking):
            return []
        if len(candidates) == 1:
            return candidates
        near, far = candidates[: len(candidates) // 2], candidates[len(candidates) // 2 :]
        of_far = self.narrow(breaking + near, far, may_be_enough=True)
        return self.narrow(breaking + of_far, near, may_be_enough=bool(of_far)) + of_far


def _by_nearness(task: Task, indexes: Iterable[int], tiles: Bag) -> list[int]:
    """The sets most likely to be needed come first: those with most tiles that could sit beside `tiles`."""
    around = [_NEIGHBOURS[each] for each in kinds(tiles)]
    return sorted(indexes, key=lambda index: -sum((task.table[index].bag & near).bit_count() for near in around))


def _without_wanderers(solution: Solution) -> list[TileSet]:
    """The sweep may move a tile from a broken set onto a whole one for no reason. This sends it back."""
    task, sets = solution.task, solution.lay_out()
    whole = Counter(each for index, each in enumerate(task.table) if index not in solution.breaking)
    loosened = sum(task.table[index].bag for index in solution.breaking)
    changed = list((Counter(sets) - whole).elements())
    for old in (whole - Counter(sets)).elements():
        grown = next((each for each in changed if _is_one_longer(each, old)), None)
        if not grown or not holds(loosened, extra := grown.bag - old.bag):
            continue
        homes = (
            (piece, longer)
            for piece in changed
            if piece is not grown and not piece.jokers and common(piece.bag, loosened)
            for longer in all_readings([*piece.tiles, *kinds(extra)])
        )
        if home := next(homes, None):
            for before, after in ((grown, old), home):
                sets[sets.index(before)] = after
            changed.remove(grown)
            changed[changed.index(home[0])] = home[1]
    return sets


def _is_one_longer(new: TileSet, old: TileSet) -> bool:
    return holds(new.bag, old.bag) and len(new) == len(old) + 1 and new.jokers == old.jokers
