"""The numbered sets on the table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping

from .bags import Bag, common, size
from .sets import TileSet
from .tiles import COLOURS, JOKER

HIGHEST_SET_NUMBER = 99


class Table(tuple[TileSet, ...]):
    """The sets in order of their numbers. Numbers can have gaps, since a set keeps its own while it lasts."""

    numbers: tuple[int, ...]

    def __new__(cls, sets: Mapping[int, TileSet] | Iterable[TileSet] = ()) -> Table:
        numbered = sorted(sets.items()) if isinstance(sets, Mapping) else list(enumerate(sets, 1))
        table = super().__new__(cls, (each for _, each in numbered))
        table.numbers = tuple(number for number, _ in numbered)
        return table

    def __str__(self) -> str:
        return "; ".join(f"{number}: {each}" for number, each in self.numbered().items()) or "empty"

    def __eq__(self, other: object) -> bool:
        return super().__eq__(other) is True and self.numbers == getattr(other, "numbers", self.numbers)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = tuple.__hash__

    @property
    def bag(self) -> Bag:
        return sum(each.bag for each in self)

    def numbered(self) -> dict[int, TileSet]:
        return dict(zip(self.numbers, self, strict=True))

    def by_colour_and_number(self) -> tuple[int, ...]:
        """The sets' numbers: runs first, by colour, and then groups."""
        sets = self.numbered()
        return tuple(sorted(sets, key=lambda n: (not sets[n].is_run, COLOURS.find(sets[n].colour), sets[n].low)))

    def unlike(self, other: Table) -> Table:
        """The sets that `other` does not have under the same number."""
        theirs = other.numbered()
        return Table({number: each for number, each in self.numbered().items() if theirs.get(number) != each})

    def replacing(self, removed: Table, added: Table) -> Table:
        kept = {number: each for number, each in self.numbered().items() if number not in removed.numbers}
        return Table(kept | added.numbered())

    def changed_since(self, earlier: Table) -> frozenset[tuple[int, int]]:
        """The set number and place of each tile that is new to its set, or a joker that now means another."""
        before = earlier.numbered()
        changed = set()
        for number, each in self.unlike(earlier).numbered().items():
            had = Counter(_identities(before[number]) if number in before else ())
            for place, identity in enumerate(_identities(each)):
                had[identity] -= 1
                if had[identity] < 0:
                    changed.add((number, place))
        return frozenset(changed)

    def played_since(self, earlier: Table) -> frozenset[tuple[int, int]]:
        """The set number and place of each tile that came from a rack: those that changed, less those that moved.

        Twins are alike, so the one that moved is taken to be the one with most of its old set still beside it.
        Failing that, it is the one in the later set.
        """
        before, now = earlier.numbered(), self.numbered()
        left, arrived = set(earlier.changed_since(self)), set(self.changed_since(earlier))
        moves = [
            (size(common(before[old].bag, now[new].bag)), (new, place), (old, old_place))
            for old, old_place in left
            for new, place in arrived
            if before[old].tiles[old_place] == now[new].tiles[place]
        ]
        for _, end, start in sorted(moves, reverse=True):
            if start in left and end in arrived:
                left.remove(start)
                arrived.remove(end)
        return frozenset(arrived)


def _identities(each: TileSet) -> list[object]:
    standings = iter(each.jokers)
    return [next(standings) if tile == JOKER else tile for tile in each.tiles]
