"""Why some tiles are no set. A typed move and a dragged row get the same answer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from .sets import SHORTEST
from .tiles import HIGHEST, JOKER, Tile, tile


class Flaw(Enum):
    TOO_SHORT = auto()
    ONLY_JOKERS = auto()
    MIXED = auto()
    REPEATS = auto()
    TOO_LONG = auto()
    WRAPS = auto()
    GAP = auto()


class Unfinished(NamedTuple):
    """Tiles that are no set."""

    tiles: tuple[Tile, ...]
    flaw: Flaw
    culprit: Tile | None = None  # the tile that is repeated or missing
    lacking: int = 0  # numbers missing from a run, beyond those that its jokers could stand for


def diagnosed(tiles: Sequence[Tile]) -> Unfinished:
    """For tiles that make no set in any order."""
    tiles, real = tuple(tiles), sorted(each for each in tiles if each != JOKER)
    numbers, jokers = {each.number for each in real}, len(tiles) - len(real)
    if len(numbers) > 1 and len({each.colour for each in real}) > 1:
        return Unfinished(tiles, Flaw.MIXED)
    missing = [n for n in range(min(numbers, default=0), max(numbers, default=0)) if n not in numbers]
    lacking = max(0, len(missing) - jokers)
    # With only one tile lacking, it is a long run with a hole in it.
    if {1, HIGHEST} <= numbers and lacking > 1 and missing[-1] - missing[0] == len(missing) - 1:
        return Unfinished(tiles, Flaw.WRAPS, lacking=lacking)
    if twin := next((each for each, copies in Counter(real).items() if copies > 1), None):
        return Unfinished(tiles, Flaw.REPEATS, twin, lacking)
    if lacking:
        return Unfinished(tiles, Flaw.GAP, tile(real[0].colour, missing[jokers]), lacking)
    if len(tiles) < SHORTEST:
        return Unfinished(tiles, Flaw.TOO_SHORT)
    return Unfinished(tiles, Flaw.TOO_LONG if real else Flaw.ONLY_JOKERS)
