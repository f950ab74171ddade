"""The most tiles playable on a turn: the sweep, under each way to redeem jokers and each way to open."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from ..bags import Bag, bag_of, holds, kinds, minus, size
from ..judge import table_is_closed
from ..position import Position
from ..reading.effort import Effort
from ..reading.splits import Splits
from ..sets import TileSet
from ..tiles import JOKER
from .problem import Solution, Task
from .sweep import solve


def most_tiles(
    position: Position, *, breaking: Collection[int] | None = None, required: Bag = 0, effort: Effort | None = None
) -> Solution | None:
    """A way to play as many tiles as possible, or None if nothing plays. A closed table's sets are left out.

    With `breaking`, the table's sets at any other index can only be added to. The `required` rack tiles must be
    among those played. With an `effort`, it may raise OutOfEffortError.
    """
    task = Task(sets_in_play(position), bag_of(position.rack), required, effort=effort)
    points = 0 if position.opened else position.rules.opening_points
    return Search(locked_sets(position, task), breaking).best(task, points)


def sets_in_play(position: Position) -> tuple[TileSet, ...]:
    return () if table_is_closed(position) else tuple(position.table)


def whole_table(position: Position, sets: list[TileSet]) -> list[TileSet]:
    """The solver's `sets`, with a closed table put back."""
    return [*position.table, *sets] if table_is_closed(position) else sets


def played_for(position: Position, sets: list[TileSet]) -> Bag:
    """The rack tiles in the solver's `sets`."""
    return sum(each.bag for each in whole_table(position, sets)) - position.table.bag


def locked_sets(position: Position, task: Task) -> list[int]:
    return [index for index, each in enumerate(task.table) if each.jokers and position.rules.jokers_lock_sets]


def attempt(
    task: Task, limit: int, breaking: Collection[int], *, floor: int = 0, quick: bool = False
) -> Solution | None:
    if limit < floor or not (problem := task.problem(breaking)):
        return None
    found = solve(problem, limit, floor=floor, quick=quick, effort=task.effort)
    return found and Solution(found.unplayed, task, breaking, found.sets)


class Search:
    def __init__(self, locked: list[int], breaking: Collection[int] | None = None) -> None:
        self._locked = [index for index in locked if breaking is None or index in breaking]
        self._breaking = breaking

    def best(self, task: Task, points: int) -> Solution | None:
        """`points` must come from sets of rack tiles alone."""
        limit = size(task.rack) - 1
        if not points:
            return self._rearranged(task, limit, 0)
        sets = _sets_in(task.rack)
        if not _can_reach(sets, task.rack, points) or not (unbound := self._rearranged(task, limit, 0)):
            return None
        if not task.table and sum(each.points for each in unbound.sets) >= points:
            return unbound
        return self._opened(task, sets, points, limit, unbound.unplayed, {})

    def _rearranged(self, task: Task, limit: int, floor: int) -> Solution | None:
        """Plain additions come first: they are preferred when they suffice, and a bound when they do not."""
        best = attempt(task, limit, (), floor=floor)
        if best:
            limit = best.unplayed - 1
        breaking = range(len(task.table)) if self._breaking is None else self._breaking
        if not breaking or limit < floor:
            return best
        choices = list(task.under_locks(self._locked))
        for quick in (True, False) if len(choices) > 1 else (False,):
            # Quick sweeps come first to tighten the limit, and then one sweep without locks can save many with.
            if not quick and len(choices) > 2:
                if not (unlocked := attempt(task, limit, breaking, floor=floor)):
                    break
                floor = unlocked.unplayed
            for choice in choices:
                if found := attempt(choice, limit, breaking, floor=floor, quick=quick):
                    best, limit = found, found.unplayed - 1
        return best

    def _opened(
        self, task: Task, sets: list[TileSet], points: int, limit: int, floor: int, tried: dict[Bag, int]
    ) -> Solution | None:
        """Lays rack sets, highest first, until they make the points, giving up on any that cost too many tiles."""
        best = None
        spent = sum(each.bag for each in task.laid)
        left = task.rack - spent
        for index, each in enumerate(sets):
            needed = max(0, points - each.points)
            if limit < floor:
                break
            if not holds(left, each.bag) or tried.get(laid := spent + each.bag, points) <= needed:
                continue
            if not _can_reach(sets[index:], left - each.bag, needed):
                continue
            deeper = replace(task, laid=(*task.laid, each), required=laid + minus(task.required, laid))
            found = self._rearranged(deeper, limit, floor)
            if not found or not needed:
                tried[laid] = 0
            else:
                found = self._opened(deeper, sets[index:], needed, limit, found.unplayed, tried)
            if found:
                best, limit = found, found.unplayed - 1
        return best


def _sets_in(rack: Bag) -> list[TileSet]:
    """The most valuable first. A run of six or more is two shorter runs, unless one would be all jokers."""
    splits = Splits(Effort(10**9))
    sets = {each: None for anchor in kinds(rack) if anchor != JOKER for each in splits.sets_with(anchor, rack)}
    return sorted((each for each in sets if len(each) < 6 or len(each.jokers) >= 3), key=lambda each: -each.points)


def _can_reach(sets: list[TileSet], rack: Bag, points: int) -> bool:
    sets = [each for each in sets if holds(rack, each.bag)] if points > 0 else []
    return points <= 0 or any(
        _can_reach(sets[index:], rack - each.bag, points - each.points) for index, each in enumerate(sets)
    )
