"""Multisets of tiles packed into one integer, so that searches can add, compare and hash them cheaply.

Each kind of tile has four bits: three count its copies, and the fourth catches a borrow.
`+` and `-` work as they are, provided that no count leaves the range 0 to 7.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import product

from .tiles import HIGHEST, TILES, Tile

Bag = int

ONE = tuple(1 << 4 * each for each in TILES)
_ONES = sum(ONE)
_GUARDS = _ONES << 3


def bag_of(tiles: Iterable[Tile]) -> Bag:
    return sum(ONE[each] for each in tiles)


def count(bag: Bag, tile: Tile) -> int:
    return bag >> 4 * tile & 7


def size(bag: Bag) -> int:
    return (bag & _ONES).bit_count() + 2 * (bag >> 1 & _ONES).bit_count() + 4 * (bag >> 2 & _ONES).bit_count()


def holds(bag: Bag, wanted: Bag) -> bool:
    return (bag | _GUARDS) - wanted & _GUARDS == _GUARDS


def minus(bag: Bag, other: Bag) -> Bag:
    """What is left of `bag` after removing as much of `other` as it has."""
    difference = (bag | _GUARDS) - other
    return difference & ((difference & _GUARDS) >> 3) * 7


def common(bag: Bag, other: Bag) -> Bag:
    return bag - minus(bag, other)


def of_colour(bag: Bag, colour: int) -> Bag:
    """One colour's tiles, moved down to where the first colour's are."""
    return bag >> 4 * HIGHEST * colour & (1 << 4 * HIGHEST) - 1


def lowest(bag: Bag) -> Tile:
    """The first tile in rack order, so a joker only when there is nothing else."""
    return TILES[(bag & -bag).bit_length() - 1 >> 2]


def kinds(bag: Bag) -> Iterator[Tile]:
    while bag:
        tile = lowest(bag)
        yield tile
        bag &= ~(7 * ONE[tile])


def tiles_in(bag: Bag) -> tuple[Tile, ...]:
    return tuple(tile for tile in kinds(bag) for _ in range(count(bag, tile)))


def subsets(bag: Bag) -> Iterator[Bag]:
    return map(sum, product(*([ONE[tile] * n for n in range(count(bag, tile) + 1)] for tile in kinds(bag))))
