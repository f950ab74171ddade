"""A turn in the making, as the tiles lie: legal sets, and a tray of tiles that are in none yet.

Text could not hold a lifted tile, and reading it again would move leftovers about. So a tapped draft is kept as this,
and its text is derived only to be shown.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain

from ..bags import Bag, bag_of, common, holds, tiles_in
from ..judge import table_is_closed
from ..position import Position
from ..reading.resolve import Proposal
from ..sets import TileSet
from ..solver.play import Play
from ..table import HIGHEST_SET_NUMBER, Table
from ..tiles import Rack, Tile

_NO_SETS = Table()


@dataclass(frozen=True)
class Layout:
    """Only what differs from the position, so that it can outlast other players' turns."""

    removed: Table = _NO_SETS
    added: Table = _NO_SETS
    tray: tuple[Tile, ...] = ()
    played: tuple[Tile, ...] = ()  # from the rack, whether now in a set or on the tray
    highest: int = 0  # of the numbers given to new sets, none of which is given twice
    rows: tuple[tuple[Tile, ...], ...] = ()  # how the tray's tiles lay, if they were dragged

    def __bool__(self) -> bool:
        return bool(self.removed or self.added or self.tray)

    @classmethod
    def of(cls, position: Position, sets: Mapping[int, TileSet], tray: Bag, played: Bag, highest: int = 0) -> Layout:
        table = Table(sets)
        highest = max([highest, *(number for number in sets if number not in position.table.numbers)])
        return cls(
            position.table.unlike(table), table.unlike(position.table), tiles_in(tray), tiles_in(played), highest
        )

    @classmethod
    def after(cls, position: Position, play: Play) -> Layout:
        return cls.of(position, play.table.numbered(), 0, bag_of(play.tiles))

    @classmethod
    def proposed(cls, position: Position, proposal: Proposal) -> Layout:
        """Where a typed move leaves the tiles, legal or not."""
        return cls.of(position, proposal.table.numbered(), bag_of(proposal.stranded), bag_of(proposal.played))

    def table(self, position: Position) -> Table:
        return position.table.replacing(self.removed, self.added)

    def in_reach(self, position: Position) -> Table:
        """The sets that the player may touch."""
        return self.added if table_is_closed(position) else self.table(position)

    def rack(self, position: Position) -> Rack:
        return position.rack.without(self.played)

    @property
    def own_on_tray(self) -> Bag:
        """The tray's tiles that could go back to the rack."""
        return common(bag_of(self.tray), bag_of(self.played))

    @property
    def lifted(self) -> Bag:
        """The tray's other tiles."""
        return bag_of(self.tray) - self.own_on_tray

    def new_numbers(self, position: Position) -> tuple[int, ...]:
        """Of every set that this turn has begun, even one that was taken apart again."""
        return tuple(number for number in range(1, self.highest + 1) if number not in position.table.numbers)

    def is_made(self, number: int) -> bool:
        """Whether the player put this set together, as against finding it or leaving it behind."""
        each = self.added.numbered().get(number)
        return each is not None and not any(holds(old.bag, each.bag) for old in self.removed)

    def free_numbers(self, position: Position, sets: Mapping[int, TileSet]) -> Iterator[int]:
        """For new sets, as they are added to `sets`. Old numbers come round again only when all are spent."""
        every = range(1, HIGHEST_SET_NUMBER + 1)
        unused = (number for number in every[self.highest :] if number not in position.table.numbers)
        return (number for number in chain(unused, every) if number not in sets)
