"""Tiles and racks."""

from __future__ import annotations

from collections.abc import Iterable

COLOURS = "krbo"  # black, red, blue, orange
HIGHEST = 13


class Tile(int):
    """One of the 53 kinds of tile. Copies are alike, so a tile is a number that sorts in rack order."""

    colour: str  # empty for the joker
    number: int  # 0 for the joker

    def __new__(cls, code: int) -> Tile:
        tile = super().__new__(cls, code)
        row, place = divmod(code, HIGHEST)
        tile.colour, tile.number = (COLOURS[row], place + 1) if row < len(COLOURS) else ("", 0)
        return tile

    def __repr__(self) -> str:
        return f"{self.colour}{self.number}" if self.number else "j"

    def __bool__(self) -> bool:
        return True  # k1 has code 0, and is as much a tile as any other


TILES = tuple(Tile(code) for code in range(len(COLOURS) * HIGHEST + 1))
JOKER = TILES[-1]
BY_NAME = {str(each): each for each in TILES}


def tile(colour: str, number: int) -> Tile:
    return TILES[COLOURS.index(colour) * HIGHEST + number - 1]


def spell(tiles: Iterable[Tile]) -> str:
    return " ".join(map(str, tiles))


class Rack(tuple[Tile, ...]):
    """A player's tiles, sorted by colour with jokers last."""

    __slots__ = ()

    def __new__(cls, tiles: Iterable[Tile] = ()) -> Rack:
        return super().__new__(cls, sorted(tiles))

    def __str__(self) -> str:
        return spell(self)

    def by_number(self) -> tuple[Tile, ...]:
        return tuple(sorted(self, key=lambda each: (each == JOKER, each.number, each)))

    def without(self, tiles: Iterable[Tile]) -> Rack:
        left = list(self)
        for each in tiles:
            left.remove(each)
        return Rack(left)

    def value(self, joker_penalty: int) -> int:
        return sum(each.number or joker_penalty for each in self)
