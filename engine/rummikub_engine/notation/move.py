"""A move as the player stated it: the sets they named and the tiles they left loose."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import groupby

from ..bags import Bag, bag_of
from ..sets import SHORTEST, Pin, TileSet
from ..tiles import HIGHEST, JOKER, Tile


@dataclass(frozen=True)
class NamedSet:
    set: TileSet
    sources: tuple[tuple[Tile, int], ...] = ()  # each tile with a `from`, and that set's number

    def __str__(self) -> str:
        if not self.sources:
            return shorthand(self.set)
        words = self.set.words()
        tiles: list[Tile | None] = list(self.set.tiles)
        for tile, number in self.sources:
            place = tiles.index(tile)
            tiles[place] = None
            words[place] += f" from {number}"
        return " ".join(words)

    @property
    def unsourced(self) -> Bag:
        return self.set.bag - bag_of(tile for tile, _ in self.sources)


@dataclass(frozen=True)
class LooseTile:
    tile: Tile
    pin: Pin | None = None
    source: int | None = None
    target: int | None = None
    lifted: bool = False  # taken from its source as a named tile is, even if it is not stranded

    def __str__(self) -> str:
        return f"{self.tile}{f'={self.pin}' if self.pin else ''}{f' from {self.source}' if self.source else ''}"


@dataclass(frozen=True)
class Move:
    named: tuple[NamedSet, ...] = ()
    loose: tuple[LooseTile, ...] = ()
    unlisted: Bag = 0  # loose tiles that the player only stranded, which may do no more than extend a set

    def __str__(self) -> str:
        parts = [str(each) for each in self.named]
        for target, tiles in groupby(self.loose, lambda each: each.target):
            *_, last = together = list(tiles)
            if not target:
                parts += map(str, together)  # apart, or they might be read as a set
            else:
                to = "to set" if could_be_a_run(last.tile, target) else "to"
                parts.append(f"{' '.join(map(str, together))} {to} {target}")
        return ", ".join(parts)

    @property
    def loose_bag(self) -> Bag:
        return bag_of(each.tile for each in self.loose)

    @property
    def bag(self) -> Bag:
        return sum(each.set.bag for each in self.named) + self.loose_bag


def could_be_a_run(tile: Tile, number: int) -> bool:
    """Whether "r3 to 5" could be English for r3-5, as well as sending r3 to set 5."""
    return tile != JOKER and tile.number + SHORTEST - 1 <= number <= HIGHEST


def shorthand(each: TileSet) -> str:
    """The quickest way to type a set."""
    if each.jokers:
        return str(each)
    if each.is_run:
        return f"{each.tiles[0]}-{each.tiles[-1].number}"
    return "".join(tile.colour for tile in each.tiles) + str(each.low)
