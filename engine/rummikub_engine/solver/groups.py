"""What the groups at one number can do with the tiles that the runs leave."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ..sets import TileSet
from ..tiles import COLOURS
from .states import LOSS_AT, ONE_JOKER, Steps

JOKER_FILLS = 4  # in place of a colour

# For each group of three that is kept whole, the colours that it could still take.
Gaps = tuple[tuple[int, ...], ...]


class Grouping(NamedTuple):
    fills: tuple[int | None, ...]  # the colour that goes into each gap
    counts: tuple[int, ...]  # by colour, the tiles in new groups
    groups: int
    jokers: int  # in new groups


class GroupSteps(Steps):
    """For each offer of tiles, what each choice worth making adds to the sweep's state."""

    def __init__(self, gaps: Gaps, jokers: int, thrifty: bool) -> None:
        self._gaps, self._jokers, self._thrifty = gaps, jokers, thrifty

    def __missing__(self, offers: int) -> list[int]:
        steps = self[offers] = list(self.groupings(offers))
        return steps

    def groupings(self, offers: int) -> dict[int, Grouping]:
        best = _best_groupings(offers, self._gaps, self._thrifty)
        return {
            (loss << LOSS_AT) + jokers * ONE_JOKER - offers: grouping
            for jokers, loss, grouping in best
            if jokers <= self._jokers
        }


def lacking_colours(block: TileSet) -> tuple[int, ...]:
    return _lacking("".join([each.colour for each in block.tiles]))


@lru_cache(maxsize=16)
def _lacking(present: str) -> tuple[int, ...]:
    return tuple(index for index, colour in enumerate(COLOURS) if colour not in present)


@lru_cache(maxsize=256)
def group_steps(gaps: Gaps, jokers: int, thrifty: bool) -> GroupSteps:
    return GroupSteps(gaps, jokers, thrifty)


def forget_if_large(steps: GroupSteps) -> None:
    """There are 10,000 possible offers, which is too many to keep for every kind of gap."""
    if len(steps) > 1024:
        steps.clear()


@lru_cache(maxsize=8192)
def _best_groupings(offers: int, gaps: Gaps, thrifty: bool) -> list[tuple[int, int, Grouping]]:
    """For each number of jokers, the grouping that leaves fewest tiles."""
    least = [offers >> 4 * colour & 3 for colour in range(4)]
    most = [offers >> 4 * colour + 2 & 3 for colour in range(4)]
    best: dict[int, tuple[int, Grouping]] = {}
    for grouping in _groupings(least, most, gaps, thrifty):
        jokers = grouping.jokers + grouping.fills.count(JOKER_FILLS)
        filled = sum(fill not in (None, JOKER_FILLS) for fill in grouping.fills)
        loss = sum(most) - sum(grouping.counts) - filled
        if jokers not in best or loss < best[jokers][0]:
            best[jokers] = loss, grouping
    return [
        (jokers, loss, grouping)
        for jokers, (loss, grouping) in best.items()
        if not thrifty or not any(fewer < jokers and best[fewer][0] <= loss for fewer in best)
    ]


def _groupings(least: list[int], most: list[int], gaps: Gaps, thrifty: bool) -> Iterator[Grouping]:
    for fills in product(*((None, *gap, *[JOKER_FILLS] * (not thrifty)) for gap in gaps)):
        left = [copies - fills.count(colour) for colour, copies in enumerate(most)]
        if min(left) < 0:
            continue
        for groups in range(max(left) + 1 if thrifty else sum(left) + 1):
            # Placing every tile that they have room for is never worse, unless a joker must have its place.
            full = tuple(min(copies, groups) for copies in left)
            for counts in [full] if thrifty else product(*(range(copies, -1, -1) for copies in full)):
                if sum(counts) < groups or any(counts[at] + fills.count(at) < least[at] for at in range(4)):
                    continue
                fewest = max(0, 3 * groups - sum(counts))
                for jokers in range(fewest, fewest + 1 if thrifty else 4 * groups - sum(counts) + 1):
                    yield Grouping(fills, counts, groups, jokers)
