"""Chooses where each typed tile comes from: the rack or one of the table's sets."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from ..bags import ONE, Bag, bag_of, common, holds, kinds, minus, size, subsets
from ..notation.move import Move
from ..sets import TileSet
from ..tiles import Tile
from .building import Builder
from .effort import Effort

# Tiles stranded, sets broken, and minus the rack tiles played. Lower is better.
Rank = tuple[int, int, int]


class Taking(NamedTuple):
    """What a move takes from one table set."""

    number: int
    named: Bag
    loose: Bag = 0  # stranded tiles that the player listed
    inside: int | None = None  # the named set in which the whole set ends up
    stranded: int = 0  # at least this many tiles

    @property
    def bag(self) -> Bag:
        return self.named + self.loose

    @property
    def breaks(self) -> bool:
        return self.inside is None and self.named != 0


class _Wants(NamedTuple):
    """The typed tiles without a source yet."""

    named: Bag
    loose: Bag
    room: tuple[Bag, ...]  # in each named set, for table sets that end whole inside it


class Sources:
    """Decides one table set at a time, starting with those that hold a tile the rack cannot supply.

    `can_win` cuts off choices that cannot rank as well as a reading already found.
    """

    def __init__(
        self,
        table: Mapping[int, TileSet],
        rack: Bag,
        move: Move,
        builder: Builder,
        effort: Effort,
        can_win: Callable[[Rank], bool],
    ) -> None:
        self._table, self._rack, self._move = table, rack, move
        self._builder, self._effort, self._can_win = builder, effort, can_win
        self._named_from: Counter[int] = Counter()
        self._loose_from: Counter[int] = Counter()
        for named in move.named:
            for tile, number in named.sources:
                self._named_from[number] += ONE[tile]
        for loose in move.loose:
            if loose.source:
                (self._named_from if loose.lifted else self._loose_from)[loose.source] += ONE[loose.tile]
        self._named_bag = move.bag - move.loose_bag
        self._fits_whole = {
            number for number, each in table.items() if any(holds(n.set.bag, each.bag) for n in move.named)
        }
        self._holders: defaultdict[Tile, set[int]] = defaultdict(set)
        for number, each in table.items():
            for tile in each.tiles:
                self._holders[tile].add(number)

    def choices(self) -> Iterator[tuple[Taking, ...]]:
        room = tuple(named.unsourced for named in self._move.named)
        wants = _Wants(sum(room), bag_of(each.tile for each in self._move.loose if not each.source), room)
        undecided = frozenset(
            number
            for number, each in self._table.items()
            if common(each.bag, self._named_bag) or number in self._loose_from or number in self._named_from
        )
        supply = sum(self._spare(number) for number in undecided)
        return self._decide(undecided, supply, wants, (), (0, 0, 0))

    def _spare(self, number: int) -> Bag:
        return self._table[number].bag - self._named_from[number] - self._loose_from[number]

    def _decide(
        self, undecided: frozenset[int], supply: Bag, wants: _Wants, taken: tuple[Taking, ...], so_far: Rank
    ) -> Iterator[tuple[Taking, ...]]:
        short = minus(wants.named + wants.loose, self._rack)
        if not holds(supply, short):
            return
        suppliers = sorted((undecided & self._holders[tile] for tile in kinds(short)), key=len)
        self._effort.spend(12 + 2 * len(suppliers))
        stranded, broken, _ = so_far
        most_played = size(wants.named + wants.loose - short)
        if not self._can_win((stranded, broken + self._must_break(suppliers), -most_played)):
            return
        if (number := self._next_set(undecided, suppliers, wants)) is None:
            yield taken
            return
        supply -= self._spare(number)
        for taking in self._takings(number, wants, short, minus(short, supply)):
            room = list(wants.room)
            named = taking.named - self._named_from[number]
            if taking.inside is not None:
                room[taking.inside] -= named
            yield from self._decide(
                undecided - {number},
                supply,
                _Wants(wants.named - named, wants.loose - taking.loose + self._loose_from[number], tuple(room)),
                (*taken, taking) if taking.named else taken,
                (stranded + taking.stranded, broken + taking.breaks, 0),
            )

    def _must_break(self, suppliers: list[frozenset[int]]) -> int:
        """Tiles with no supplier in common, and none that can move whole, each break a set."""
        seen, broken = set(self._fits_whole), 0
        for numbers in suppliers:
            if seen.isdisjoint(numbers):
                seen |= numbers
                broken += 1
        return broken

    def _next_set(self, undecided: frozenset[int], suppliers: list[frozenset[int]], wants: _Wants) -> int | None:
        if stated := undecided & {*self._named_from, *self._loose_from}:
            # A set with tiles to spare can fail or strand them, which is far cheaper to learn early.
            return min(stated, key=lambda number: (not self._spare(number), number))
        if suppliers:
            return min(suppliers[0])
        # The rack has all that is still wanted. Taking it from the table instead can only help a loose tile.
        helpful = (number for number in self._builder.in_reach if number in undecided)
        return next((number for number in helpful if common(self._table[number].bag, wants.named)), None)

    def _takings(self, number: int, wants: _Wants, short: Bag, needed: Bag) -> list[Taking]:
        """What this set could give, the most promising first. No other set can give what is `needed`."""
        whole, spare = self._table[number].bag, self._spare(number)
        least = minus(needed, wants.loose)
        most = common(spare, wants.named)
        if not holds(most, least):
            return []
        takings: list[Taking] = []
        for extra in subsets(most - least):
            self._effort.spend(6)
            named = self._named_from[number] + least + extra
            if named == whole:
                takings += self._whole_takings(number, wants)
            takings += self._partial_takings(number, named, wants.loose)
        takings = [each for each in takings if holds(each.bag, needed)]
        self._effort.spend(8 * len(takings))
        return sorted(
            takings,
            key=lambda each: (
                each.stranded,
                each.inside is None or not short,
                -size(common(each.bag, short)),
                size(each.bag),
            ),
        )

    def _whole_takings(self, number: int, wants: _Wants) -> Iterator[Taking]:
        whole = self._table[number].bag
        if number not in self._fits_whole or not self._builder.pieces(number, 0):
            return
        for index, named in enumerate(self._move.named):
            stated = bag_of(tile for tile, source in named.sources if source == number)
            if stated == self._named_from[number] and holds(wants.room[index], whole - stated):
                yield Taking(number, whole, inside=index)

    def _partial_takings(self, number: int, named: Bag, loose: Bag) -> Iterator[Taking]:
        rest, stated = self._table[number].bag - named, self._loose_from[number]
        listed = common(rest - stated, loose)
        if (stated or listed) and (not named or self._builder.splits.every(rest, 0)):
            if stated:
                return
            listed = 0  # the rest is legal by itself, so none of it is stranded
        if not named:
            yield Taking(number, 0)
            return
        for given in subsets(listed):
            self._effort.spend(4)
            if pieces := self._builder.pieces(number, rest - stated - given):
                stranded = min(size(piece.stranded) for piece in pieces)
                yield Taking(number, named, stated + given, stranded=stranded)
