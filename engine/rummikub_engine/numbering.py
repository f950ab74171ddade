"""Numbers the sets after a move, so that each keeps its number for as long as it lasts."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from .bags import Bag, common, size
from .sets import TileSet
from .table import Table


class Claim(NamedTuple):
    """That a new set may be what an old one became."""

    heir: int  # its place among the new sets
    number: int
    old: TileSet
    given: Bag  # those of the old set's tiles that could have gone there


def number_sets(
    kept: Mapping[int, TileSet], new: Sequence[TileSet], claims: Iterable[Claim], spared: Container[int]
) -> Table:
    """A set lives on where most of it went. Other new sets take the lowest free numbers that are not `spared`."""

    def carried(claim: Claim) -> int:
        return size(common(new[claim.heir].bag, claim.given))

    def strength(claim: Claim) -> tuple[object, ...]:
        is_whole = carried(claim) == len(claim.old)
        return (
            not is_whole,
            0 if is_whole else -carried(claim),
            claim.number,
            new[claim.heir].is_run != claim.old.is_run,
        )

    after, unnumbered = dict(kept), dict(enumerate(new))
    for claim in sorted((each for each in claims if carried(each) > 1), key=strength):
        if claim.number not in after and claim.heir in unnumbered:
            after[claim.number] = unnumbered.pop(claim.heir)
    free = (number for number in count(1) if number not in after and number not in spared)
    return Table(after | dict(zip(free, unnumbered.values(), strict=False)))
