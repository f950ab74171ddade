"""The ways to split some tiles of one table set into sets, with the help of loose tiles."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from ..bags import ONE, Bag, common, count, holds, kinds, lowest
from ..sets import SHORTEST, TileSet, group, run
from ..tiles import COLOURS, HIGHEST, JOKER, Tile, tile
from .effort import Effort


class Split(NamedTuple):
    sets: tuple[TileSet, ...] = ()
    used: Bag = 0  # loose tiles
    stranded: Bag = 0  # the set's own tiles, left over


class Splits:
    """Remembers its answers for the length of one search."""

    def __init__(self, effort: Effort) -> None:
        self._effort = effort
        self._sets: dict[tuple[Tile, Bag], list[TileSet]] = {}
        self._splits: dict[tuple[Bag, Bag, bool, bool], list[Split]] = {}

    def sets_with(self, anchor: Tile, pool: Bag) -> list[TileSet]:
        """Every set in `pool` that includes `anchor`."""
        if (found := self._sets.get((anchor, pool))) is None:
            if anchor == JOKER:
                every = (each for real in kinds(pool) if real != JOKER for each in self.sets_with(real, pool))
                found = list(dict.fromkeys(each for each in every if each.jokers))
            else:
                found = [*self._runs_with(anchor, pool), *_groups_with(anchor, pool)]
            self._effort.spend(20 + 5 * len(found))
            self._sets[anchor, pool] = found
        return found

    def whole(self, own: Bag, loose: Bag) -> list[Split]:
        """The ways to keep all of `own` in one set."""
        sets = self.sets_with(lowest(own), own + loose)
        return [Split((each,), each.bag - own) for each in sets if holds(each.bag, own)]

    def every(self, own: Bag, loose: Bag, *, jokers_matter: bool = False, may_strand: bool = False) -> list[Split]:
        """The ways to put all of `own` in sets that each hold some of it.

        Of splits that use the same tiles only the tidiest is kept, unless `jokers_matter` and theirs differ.
        """
        if not own:
            return [Split()]
        if (found := self._splits.get(question := (own, loose, jokers_matter, may_strand))) is not None:
            return found
        anchor = lowest(own)
        starts = [Split((each,), each.bag - common(each.bag, own)) for each in self.sets_with(anchor, own + loose)]
        if may_strand:
            starts.append(Split(stranded=ONE[anchor]))
        best: dict[object, Split] = {}
        for start in starts:
            placed = start.stranded or start.sets[0].bag - start.used
            rests = self.every(own - placed, loose - start.used, jokers_matter=jokers_matter, may_strand=may_strand)
            self._effort.spend(3 + 6 * len(rests))
            for rest in rests:
                split = Split(start.sets + rest.sets, start.used + rest.used, start.stranded + rest.stranded)
                with_jokers = tuple(each for each in split.sets if each.jokers) if jokers_matter else ()
                rival = best.setdefault(alike := (split.used, split.stranded, with_jokers), split)
                if rival is not split and _untidiness(split) < _untidiness(rival):
                    best[alike] = split
        found = self._splits[question] = list(best.values())
        return found

    def _runs_with(self, anchor: Tile, pool: Bag) -> Iterator[TileSet]:
        jokers = count(pool, JOKER)
        below, above = _reach(anchor, pool, -1), _reach(anchor, pool, 1)
        self._effort.spend(len(below) * len(above) // 4 + len(below) + len(above))
        for low, low_jokers in below:
            for high, high_jokers in above:
                if low_jokers + high_jokers <= jokers and len(low) + 1 + len(high) >= SHORTEST:
                    yield run((*reversed(low), anchor, *high))


def joker_height(sets: tuple[TileSet, ...]) -> int:
    return sum(number for each in sets for _, number in each.jokers)


def _untidiness(split: Split) -> tuple[int, int]:
    return len(split.sets), -joker_height(split.sets)


def _reach(anchor: Tile, pool: Bag, step: int) -> list[tuple[tuple[Tile, ...], int]]:
    """Every way to go on from `anchor` in one direction, with the number of jokers it takes."""
    jokers = count(pool, JOKER)
    edge: list[tuple[tuple[Tile, ...], int]] = [((), 0)]
    found = list(edge)
    number = anchor.number + step
    while edge and 1 <= number <= HIGHEST:
        real = tile(anchor.colour, number)
        by_real = [((*tiles, real), used) for tiles, used in edge] if count(pool, real) else []
        edge = by_real + [((*tiles, JOKER), used + 1) for tiles, used in edge if used < jokers]
        found += edge
        number += step
    return found


def _groups_with(anchor: Tile, pool: Bag) -> Iterator[TileSet]:
    others = [tile(colour, anchor.number) for colour in COLOURS if colour != anchor.colour]
    partners = [each for each in others if count(pool, each)] + [JOKER] * count(pool, JOKER)
    for length in (SHORTEST, len(COLOURS)):
        for chosen in dict.fromkeys(combinations(partners, length - 1)):
            yield group((anchor, *chosen))
