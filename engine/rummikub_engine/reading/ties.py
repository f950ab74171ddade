"""Offers the player a choice between readings that rank alike but play different rack tiles."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from ..bags import count, kinds, tiles_in
from ..errors import MoveError
from ..notation.move import Move
from ..refusals import Choices, Reason
from ..tiles import Tile, spell
from .search import Reading

_MOST_SHOWN = 4


def tie(readings: Collection[Reading]) -> MoveError:
    ranked = sorted(readings, key=lambda each: each.order)
    disputed = {tile for tile in kinds(ranked[0].move.bag) if len({count(r.played, tile) for r in ranked}) > 1}
    plays = ((str(_with_sources(each, disputed)), spell(tiles_in(each.played))) for each in ranked[:_MOST_SHOWN])
    return MoveError(Reason.TIED, choices=Choices(tuple(plays)))


def _with_sources(reading: Reading, disputed: set[Tile]) -> Move:
    """The move, with `from` on each disputed tile that this reading takes from the table."""
    named, loose = list(reading.move.named), list(reading.move.loose)
    # Whole sets first, since their tiles have only one place to go.
    for taking in sorted(reading.takings, key=lambda each: each.inside is None):
        number = taking.number
        for tile in sorted(disputed):
            stated = sum(each.sources.count((tile, number)) for each in named)
            stated += sum(each.lifted and (each.tile, each.source) == (tile, number) for each in loose)
            for _ in range(count(taking.named, tile) - stated):
                with_room = (index for index, each in enumerate(named) if count(each.unsourced, tile))
                index = next(with_room) if taking.inside is None else taking.inside
                named[index] = replace(named[index], sources=(*named[index].sources, (tile, number)))
            stated = sum((each.tile, each.source) == (tile, number) for each in loose)
            for _ in range(count(taking.loose, tile) - stated):
                index = next(i for i, each in enumerate(loose) if each.tile == tile and not each.source)
                loose[index] = replace(loose[index], source=number)
    return Move(tuple(named), tuple(loose))
