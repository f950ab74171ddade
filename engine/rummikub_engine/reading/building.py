"""Builds the rest of the table from the loose tiles and what the named sets left, best way first.

Each table set is rebuilt on its own, which is how the leftovers of two sets never mix. The choices form
a chain of stages: the sets that can take a tile, then the new sets that use it up, then the next tile.
Few loose tiles are undecided at any stage, so the cheapest way on from each is quick to find exactly.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import reduce
from heapq import heappop, heappush
from operator import or_
from typing import NamedTuple

from ..bags import ONE, Bag, bag_of, common, count, holds, kinds, lowest, size
from ..jokers import broken_lock
from ..notation.move import Move
from ..sets import TileSet
from ..table import HIGHEST_SET_NUMBER
from ..tiles import JOKER, Tile
from .effort import Effort
from .splits import Split, Splits, joker_height

# Each preference outweighs any sum of those below it, so that one addition ranks a whole building.
_SET_USED = 1 << HIGHEST_SET_NUMBER + 10
_JOKER_MOVED, _SET_CHANGED, _SET_BROKEN, _TILE_LEFT_OVER = (_SET_USED << 10 * rank for rank in range(1, 5))


class Piece(NamedTuple):
    """What becomes of one table set, or (with no number) a set made only of loose tiles."""

    cost: int
    used: Bag  # loose tiles, not counting those sent here with `to`
    number: int | None = None
    sets: tuple[TileSet, ...] = ()
    breaks: bool = False  # a set that the named sets had left alone
    stranded: Bag = 0
    unplaced: Bag = 0


_UNCHANGED = Piece(0, 0)


class Builder:
    """`lenient` lets tiles stay out of sets, at a cost, to show a player what is wrong with a move.

    Under the classic rule, `redeemers` holds every rack tile that might free a joker.
    """

    def __init__(
        self, table: Mapping[int, TileSet], move: Move, effort: Effort, redeemers: Bag | None, lenient: bool
    ) -> None:
        self._table, self._effort, self._redeemers, self._lenient = table, effort, redeemers, lenient
        self.splits = Splits(effort)
        self._pinned = any(each.pin for each in move.loose)
        self._free = bag_of(each.tile for each in move.loose if not each.target)
        self._sent = {
            number: bag_of(each.tile for each in move.loose if each.target == number)
            for number in {each.target for each in move.loose if each.target}
        }
        self.in_reach = [number for number in table if number in self._sent or self._is_near(table[number])]
        self._pieces: dict[tuple[int, Bag, bool], list[Piece]] = {}

    def _is_near(self, each: TileSet) -> bool:
        """Whether a loose tile might join any of this set's tiles, or be one of them."""
        return any(
            JOKER in (loose, own) or loose.number == own.number or abs(loose - own) == 1
            for loose in kinds(self._free)
            for own in each.tiles
        )

    def has_homeless_tile(self) -> bool:
        """Whether some loose tile fits nowhere, whatever the named sets take."""
        pools = [self._free + self._sent.get(number, 0) + self._table[number].bag for number in self.in_reach]
        return not all(
            any(self.splits.sets_with(tile, pool) for pool in (self._free, *pools))
            for tile in kinds(self._free)
            if tile != JOKER
        )

    def pieces(self, number: int, rest: Bag, may_break: bool = True) -> list[Piece]:
        """What can become of the `rest` of a table set."""
        if (found := self._pieces.get((number, rest, may_break))) is None:
            found = self._pieces[number, rest, may_break] = list(self._find_pieces(number, rest, may_break))
        return found

    def _find_pieces(self, number: int, rest: Bag, may_break: bool) -> Iterator[Piece]:
        old, sent = self._table[number], self._sent.get(number, 0)
        intact = rest == old.bag
        if intact and (self._lenient or not sent):
            yield Piece(size(sent) * _TILE_LEFT_OVER, 0, number, (old,), unplaced=sent)
        if intact and not may_break:
            splits = self.splits.whole(rest, self._free + sent)
        else:
            splits = self.splits.every(
                rest,
                self._free + sent,
                jokers_matter=bool(old.jokers) or self._pinned,
                may_strand=self._lenient and not intact,
            )
        for split in splits:
            self._effort.spend(2)
            if (self._lenient or holds(split.used, sent)) and (not intact or self._may_become(old, split)):
                self._effort.spend(12)
                yield _piece(number, old, split, sent, intact)

    def _may_become(self, old: TileSet, split: Split) -> bool:
        if not split.used:
            return False
        if self._redeemers is None or not old.jokers:
            return True
        self._effort.spend(20)
        return not broken_lock([old], split.sets, self._redeemers)

    def buildings(self, rests: Mapping[int, Bag], may_break: bool) -> Iterator[list[Piece]]:
        """Every way to finish the table, best first. `rests` has the sets that the named sets took from."""
        waiting = [self.pieces(number, rest) for number, rest in rests.items()]
        optional = [
            self.pieces(number, self._table[number].bag, may_break) for number in self.in_reach if number not in rests
        ]
        waiting += optional
        by_first_tile: defaultdict[Tile | None, list[list[Piece]]] = defaultdict(list)
        for pieces in waiting:
            taken = reduce(or_, [piece.used for piece in pieces], 0)
            by_first_tile[lowest(taken) if taken else None].append(pieces)
        stages: list[list[Piece] | Tile] = [*by_first_tile[None]]
        pieces_left = sum(map(len, waiting))
        for tile in kinds(self._free):
            self._effort.spend(pieces_left // 4)
            stages += [*by_first_tile[tile], tile]
            pieces_left -= sum(map(len, by_first_tile[tile]))
        return _Chain(stages, self.splits, self._effort, self._lenient).best_first(self._free)


def _piece(number: int, old: TileSet, split: Split, sent: Bag, intact: bool) -> Piece:
    arrived = common(split.used, sent)
    breaks = intact and not any(holds(each.bag, old.bag) for each in split.sets)
    moved = Counter(old.jokers) - Counter(joker for each in split.sets for joker in each.jokers) if old.jokers else None
    cost = (
        size(split.stranded + sent - arrived) * _TILE_LEFT_OVER
        + breaks * _SET_BROKEN
        + (len(split.sets) + (-1 if old in split.sets else 1)) * _SET_CHANGED
        + (moved.total() if moved else 0) * _JOKER_MOVED
        + (_SET_USED - (_SET_USED >> number))
        + joker_height((old,))
        - joker_height(split.sets)
    )
    return Piece(cost, split.used - arrived, number, split.sets, breaks, split.stranded, sent - arrived)


class _Chain:
    """A stage is one table set's choice of pieces, or a loose tile whose remaining copies must be used up."""

    def __init__(self, stages: list[list[Piece] | Tile], splits: Splits, effort: Effort, lenient: bool) -> None:
        self._stages, self._splits, self._effort, self._lenient = stages, splits, effort, lenient
        self._cheapest: dict[tuple[int, Bag], int | None] = {}

    def best_first(self, loose: Bag) -> Iterator[list[Piece]]:
        if (best := self._cost_from(0, loose)) is None:
            return
        # Newest first among equals, which follows one building to its end before starting the next.
        heap: list[tuple[int, int, int, int, Bag, list[Piece]]] = [(best, 0, 0, 0, loose, [])]
        order = 0
        while heap:
            _, _, spent, stage, loose, chosen = heappop(heap)
            if stage == len(self._stages):
                yield [piece for piece in chosen if piece is not _UNCHANGED]
                continue
            for piece, following in reversed(self._steps(stage, loose)):
                left, cost = loose - piece.used, spent + piece.cost
                if (ahead := self._cost_from(following, left)) is not None:
                    order -= 1
                    heappush(heap, (cost + ahead, order, cost, following, left, [*chosen, piece]))

    def _cost_from(self, stage: int, loose: Bag) -> int | None:
        if stage == len(self._stages):
            return 0
        if (stage, loose) not in self._cheapest:
            best = None
            for piece, following in self._steps(stage, loose):
                ahead = self._cost_from(following, loose - piece.used)
                if ahead is not None and (best is None or piece.cost + ahead < best):
                    best = piece.cost + ahead
            self._cheapest[stage, loose] = best
        return self._cheapest[stage, loose]

    def _steps(self, stage: int, loose: Bag) -> list[tuple[Piece, int]]:
        choice = self._stages[stage]
        if isinstance(choice, list):
            self._effort.spend(3 + len(choice))
            return [(piece, stage + 1) for piece in choice if holds(loose, piece.used)]
        self._effort.spend(2)
        if not count(loose, choice):
            return [(_UNCHANGED, stage + 1)]
        pieces = [
            Piece(_SET_CHANGED - joker_height((each,)), each.bag, sets=(each,))
            for each in self._splits.sets_with(choice, loose)
        ]
        self._effort.spend(3 * len(pieces))
        if self._lenient:
            pieces.append(Piece(_TILE_LEFT_OVER, ONE[choice], unplaced=ONE[choice]))
        return [(piece, stage) for piece in pieces]
