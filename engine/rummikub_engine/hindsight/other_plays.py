"""Looks through every play of a turn for one that leaves a table with some property."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from ..bags import ONE, Bag, bag_of, count, holds, tiles_in
from ..jokers import broken_lock
from ..judge import judge
from ..position import Position
from ..reading.effort import Effort
from ..reading.splits import Splits
from ..sets import TileSet
from ..solver.layout import tidy_layout
from ..solver.most import attempt, most_tiles, played_for, sets_in_play, whole_table
from ..solver.play import Play, as_play
from ..solver.problem import Solution, Task
from ..table import Table
from ..tiles import JOKER, Rack

_STEPS_A_SET = 20


class OtherPlays:
    """`is_wanted` is given the table afterwards and the tiles played. It may tell layouts apart only by their locks."""

    def __init__(self, position: Position, is_wanted: Callable[[Table, Bag], bool], effort: Effort) -> None:
        self._position, self._is_wanted, self._effort = position, is_wanted, effort
        self.missed_some = False

    def find(self, suspects: Bag) -> Play | None:
        """Plays without the `suspects` are tried early. Raises OutOfEffortError."""
        handfuls = []
        for solution in self._handfuls(bag_of(self._position.rack), 0, suspects):
            if play := self._if_wanted(solution):
                return play
            handfuls.append(played_for(self._position, solution.sets))
        if not self._position.rules.jokers_lock_sets:
            return None
        return next(filter(None, (self._if_wanted(each) for tiles in handfuls for each in self._lockings(tiles))), None)

    def _handfuls(self, rack: Bag, required: Bag, suspects: Bag) -> Iterator[Solution]:
        """One play for each choice of tiles that can go down. Any but the largest lacks some tile of the largest."""
        position = replace(self._position, rack=Rack(tiles_in(rack)))
        if not rack or not (most := most_tiles(position, required=required, effort=self._effort)):
            return
        yield most
        rest = played_for(position, most.sets) - required
        for tile in sorted(tiles_in(rest), key=lambda tile: not count(suspects, tile)):
            without = rack - ONE[tile] * count(rack - required, tile)
            yield from self._handfuls(without, required, suspects)
            required += ONE[tile]

    def _lockings(self, tiles: Bag) -> Iterator[Solution]:
        """One play of these tiles for each choice of sets for the jokers, since those are then locked."""
        table = sets_in_play(self._position)
        pool = sum(each.bag for each in table) + tiles
        if not count(pool, JOKER):
            return
        for laid in self._homes(Splits(self._effort).sets_with(JOKER, pool), pool):
            if broken_lock(table, laid, tiles):
                continue
            task = Task(table, tiles, tiles, laid, effort=self._effort)
            if not (found := attempt(task, 0, range(len(table)))):
                continue
            if judge(self._position, whole_table(self._position, found.sets), tiles):
                self.missed_some = True  # a short opening, which other sets beside the jokers' might mend
            else:
                yield found

    def _homes(self, sets: list[TileSet], pool: Bag) -> Iterator[tuple[TileSet, ...]]:
        """Each choice of these sets that houses all the jokers."""
        self._effort.spend(_STEPS_A_SET)
        if not count(pool, JOKER):
            yield ()
            return
        self._effort.spend(len(sets))
        for index, each in enumerate(sets):
            if holds(pool, each.bag):
                yield from ((each, *others) for others in self._homes(sets[index:], pool - each.bag))

    def _if_wanted(self, solution: Solution) -> Play | None:
        position = self._position
        tiles = played_for(position, solution.sets)

        def will_do(sets: list[TileSet]) -> bool:
            table = whole_table(position, sets)
            return not judge(position, table, tiles) and self._is_wanted(Table(table), tiles)

        if not will_do(solution.sets):
            return None
        just_these = replace(solution.task, rack=tiles, required=tiles)
        tidy = tidy_layout(solution._replace(unplayed=0, task=just_these))
        return as_play(position, tidy if will_do(tidy) else solution.sets)
