"""The classic joker rule, as a test on the end of a turn.

Each joker that began the turn on the table is either redeemed by its own rack tile or kept.
A set with a kept joker ends whole inside one set, with that joker standing for the same tile.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product

from .bags import Bag, bag_of, holds
from .sets import TileSet
from .tiles import JOKER, Tile


def broken_lock(before: Sequence[TileSet], after: Sequence[TileSet], played: Bag) -> TileSet | None:
    """A joker's set that the turn changed against the rule, if there is one."""
    locked = [each for each in before if each.jokers]
    homes = [each for each in after if each.jokers]
    if _all_honoured(locked, homes, played, 0):
        return None
    # Sets that pass one by one can still be counting on the same rack tile or the same place.
    alone = (each for each in locked if not _all_honoured([each], homes, played, 0))
    return next(alone, None) or next((each for each in locked if each not in homes), locked[-1])


def _all_honoured(locked: list[TileSet], homes: list[TileSet], played: Bag, taken: int) -> bool:
    if not locked:
        return True
    first, *others = locked
    for tiles, redeemers in redemptions(first, played):
        places = _places(first, tiles, homes) if JOKER in tiles else [0]
        if any(
            not place & taken and _all_honoured(others, homes, played - redeemers, taken | place) for place in places
        ):
            return True
    return False


def keeps_a_joker(locked: TileSet, played: Bag) -> bool:
    """Whether these tiles cannot free every joker in the set."""
    return all(JOKER in tiles for tiles, _ in redemptions(locked, played))


def redemptions(locked: TileSet, played: Bag) -> Iterator[tuple[tuple[Tile, ...], Bag]]:
    """The set with each choice of its jokers swapped for played tiles, and the tiles which that takes."""
    choices = [
        (tile, *locked.stands_for(place)) if tile == JOKER else (tile,) for place, tile in enumerate(locked.tiles)
    ]
    for tiles in product(*choices):
        redeemers = [new for old, new in zip(locked.tiles, tiles, strict=True) if new != old]
        if len(set(redeemers)) == len(redeemers) and holds(played, bag := bag_of(redeemers)):
            yield tiles, bag


def _places(locked: TileSet, tiles: tuple[Tile, ...], homes: list[TileSet]) -> Iterator[int]:
    """Where the set lies whole, as one bit for each place that it fills in a set."""
    for index, home in enumerate(homes):
        if home.colour != locked.colour:
            continue
        start = locked.low - home.low
        if locked.is_run:
            inside = start >= 0 and home.tiles[start : start + len(tiles)] == tiles
        else:
            inside = start == 0 and holds(home.bag, bag_of(tiles))
        if inside:
            yield (1 << len(tiles)) - 1 << 16 * index + start
