"""Who sits with whom in a tournament's round."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, islice, permutations
from random import Random

Seating = list[tuple[int, ...]]

_MOST_SWAPS_WEIGHED = 5000  # every game waits while a round is seated


def table_sizes(players: int) -> list[int]:
    """As many fours as can be, for three players or more. Five play as one table."""
    if players == 5:
        return [5]
    threes = -players % 4
    return [4] * ((players - 3 * threes) // 4) + [3] * threes


def seated(ranking: Sequence[int], earlier: Iterable[Sequence[int]], random: Random) -> Seating:
    """Tables for everyone in `ranking`, which has the leader first, given the tables of `earlier` rounds.

    In order of importance: tables of three take whoever has sat at the fewest, nobody meets anyone again, and
    neighbours in the ranking sit together. The first always holds. The others are a bounded search.
    """
    earlier = list(earlier)
    threes = Counter(player for table in earlier if len(table) == 3 for player in table)
    met = Counter(pair for table in earlier for pair in permutations(table, 2))
    rank = {player: place for place, player in enumerate(ranking)}
    sizes = table_sizes(len(ranking))
    short = set(sorted(ranking, key=lambda player: (threes[player], -rank[player]))[: 3 * sizes.count(3)])
    in_order = iter(sorted(ranking, key=short.__contains__))
    tables = _Search([list(islice(in_order, size)) for size in sizes], rank, met, threes).best(random)
    return sorted((tuple(sorted(table, key=rank.__getitem__)) for table in tables), key=lambda table: rank[table[0]])


class _Search:
    """Swaps someone who would meet a player again with the nearest in rank whose swap helps."""

    def __init__(
        self, tables: list[list[int]], rank: dict[int, int], met: Counter[tuple[int, int]], threes: Counter[int]
    ) -> None:
        self._tables, self._rank, self._met, self._threes = tables, rank, met, threes
        self._table_of = {player: table for table in tables for player in table}
        self._weighed = 0

    def best(self, random: Random) -> Seating:
        best = list(map(tuple, self._tables))
        fewest = repeats = self._repeats()
        while fewest and self._weighed < _MOST_SWAPS_WEIGHED:
            table = random.choice(self._tables)
            self._weighed += 1
            if self._meetings(player := random.choice(table), table) and (swap := self._next_swap(player, random)):
                cost, other = swap
                self._swap(player, other)
                if (repeats := repeats + cost) < fewest:
                    best, fewest = list(map(tuple, self._tables)), repeats
        return best

    def _next_swap(self, player: int, random: Random) -> tuple[int, int] | None:
        """The repeats that it adds, and with whom. If none helps, one that does no harm, or seldom any, may lead on."""
        swaps = []
        for other in self._partners(player):
            self._weighed += 1
            swaps.append((self._cost(player, other), other))
            if swaps[-1][0] < 0:
                return swaps[-1]
        swaps = [each for each in swaps if not each[0]] or (swaps if random.random() < 0.1 else [])
        return random.choice(swaps) if swaps else None

    def _partners(self, player: int) -> list[int]:
        """Those whose seat they can take without upsetting the rotation of threes, the nearest in rank first."""
        own = self._table_of[player]
        others = (
            other
            for other, table in self._table_of.items()
            if table is not own and (len(table) == len(own) or self._threes[other] == self._threes[player])
        )
        return sorted(others, key=lambda other: abs(self._rank[other] - self._rank[player]))

    def _cost(self, one: int, other: int) -> int:
        here, there = self._table_of[one], self._table_of[other]
        after = self._meetings(one, there) + self._meetings(other, here) - 2 * self._met.get((one, other), 0)
        return after - self._meetings(one, here) - self._meetings(other, there)

    def _swap(self, one: int, other: int) -> None:
        here, there = self._table_of[one], self._table_of[other]
        here[here.index(one)], there[there.index(other)] = other, one
        self._table_of[one], self._table_of[other] = there, here

    def _meetings(self, player: int, table: list[int]) -> int:
        return sum(self._met.get((player, other), 0) for other in table)

    def _repeats(self) -> int:
        return sum(self._met[pair] for table in self._tables for pair in combinations(table, 2))
