"""Decides which parts of a move name sets and which list loose tiles."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain, islice, product

from ..sets import SHORTEST, read_pinned
from ..tiles import HIGHEST, JOKER
from .move import LooseTile, Move, NamedSet

# Only a joker or a shared tile between two sets in a row gives a choice, so real moves have one or two.
_MOST_WAYS = 8

_Way = tuple[NamedSet, ...]


def moves_from(parts: Sequence[Sequence[LooseTile]]) -> list[Move]:
    """The moves that these parts can mean, those worth most first. Usually there is one."""
    choices: list[list[_Way]] = []
    loose: list[LooseTile] = []
    for part in parts:
        if ways := sets_in_a_row(part):
            choices.append(ways)
        else:
            loose += part
    return [Move(tuple(chain(*ways)), tuple(loose)) for ways in islice(product(*choices), _MOST_WAYS)]


def sets_in_a_row(part: Sequence[LooseTile]) -> list[_Way]:
    """The ways to cut a part into as few sets as possible; none if its tiles are loose."""
    if part[0].target:
        return []
    tiles = [each.tile for each in part]
    pins = [each.pin for each in part]
    ways_from: dict[int, list[_Way]] = {len(part): [()]}
    for start in reversed(range(len(part) - SHORTEST + 1)):
        ways = []
        for end in range(start + SHORTEST, min(start + HIGHEST, len(part)) + 1):
            known = [each for each in tiles[start:end] if each != JOKER]
            if len({each.colour for each in known}) > 1 and len({each.number for each in known}) > 1:
                break
            if end in ways_from and (found := read_pinned(tiles[start:end], pins[start:end])):
                sources = tuple((each.tile, each.source) for each in part[start:end] if each.source)
                ways += [(NamedSet(found, sources), *rest) for rest in ways_from[end]]
        if ways:
            fewest = min(map(len, ways))
            ways = [way for way in ways if len(way) == fewest]
            ways_from[start] = sorted(ways, key=lambda way: -sum(each.set.points for each in way))[:_MOST_WAYS]
    return ways_from.get(0, [])
