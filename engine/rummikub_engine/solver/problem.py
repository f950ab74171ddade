"""What the sweep is asked: which tiles must be placed, which may be, and which sets stay whole.

A set that must stay whole is a block. That one idea gives the classic joker rule, plain additions (every set is a
block) and tidy layouts (as many as can be).
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..bags import Bag, count, holds, minus
from ..jokers import redemptions
from ..reading.effort import Effort
from ..sets import TileSet, group, run
from ..tiles import JOKER, tile


class Problem(NamedTuple):
    least: Bag
    most: Bag
    blocks: tuple[TileSet, ...]  # can only be added to; their tiles are in neither bag


class Solution(NamedTuple):
    unplayed: int  # rack tiles
    task: Task
    breaking: Collection[int]  # the table sets that it was free to break
    lay_out: Callable[[], list[TileSet]]

    @property
    def sets(self) -> list[TileSet]:
        """The whole table afterwards."""
        return [*self.lay_out(), *self.task.laid]


@dataclass(frozen=True)
class Task:
    """A turn to solve. Table sets are known by their index."""

    table: tuple[TileSet, ...]
    rack: Bag
    required: Bag = 0  # rack tiles that have to be played
    laid: tuple[TileSet, ...] = ()  # sets that have to be on the table afterwards, just as they are
    # Under the classic rule: each joker's set, with the jokers chosen for redeeming swapped for their tiles.
    locks: Mapping[int, TileSet] = field(default_factory=dict)
    effort: Effort | None = None  # for every sweep of this task and of those made from it

    def problem(self, breaking: Collection[int]) -> Problem | None:
        """None if the tiles do not go round. Sets that are not `breaking` may only be added to."""
        tiles = redeemers = 0
        blocks = []
        for index, each in enumerate(self.table):
            tiles += each.bag
            if index not in breaking:
                blocks.append(each)
            elif lock := self.locks.get(index):
                redeemers += minus(lock.bag, each.bag)
                blocks += [lock] * bool(lock.jokers)
        spoken_for = sum(each.bag for each in (*blocks, *self.laid))
        if not holds(tiles + self.rack, spoken_for):
            return None
        least = minus(tiles + self.required + minus(redeemers, self.required), spoken_for)
        return Problem(least, tiles + self.rack - spoken_for, tuple(blocks))

    def under_locks(self, locked: list[int]) -> Iterator[Task]:
        """This task with each choice of jokers to redeem, starting with those that redeem most."""
        choices: list[tuple[dict[int, TileSet], Bag]] = [({}, self.rack)]
        for index in locked:
            old = self.table[index]
            choices = [
                (locks | {index: lock}, rack - redeemers)
                for locks, rack in choices
                for lock, redeemers in {
                    (run if old.is_run else group)(tiles): used for tiles, used in redemptions(old, rack)
                }.items()
            ]
        choices = [choice for choice in choices if not _passes_up_free_joker(self.table, *choice)]
        choices.sort(key=lambda choice: sum(lock.tiles.count(JOKER) for lock in choice[0].values()))
        return (replace(self, locks=locks) for locks, _ in choices)


def _passes_up_free_joker(table: tuple[TileSet, ...], locks: dict[int, TileSet], rack: Bag) -> bool:
    """Redeeming a run's only joker is never worse than keeping it, since the joker can stay in that run."""
    return any(
        lock.is_run and len(table[index].jokers) == 1 and lock.jokers and count(rack, tile(*lock.jokers[0]))
        for index, lock in locks.items()
    )
