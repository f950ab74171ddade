"""Checks that the tiles and set numbers in a move exist, before any search."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from ..bags import bag_of, count
from ..errors import MoveError
from ..notation.move import LooseTile, could_be_a_run
from ..notation.parts import Item, Part
from ..refusals import Reason
from ..sets import TileSet
from ..tiles import Tile, spell, tile

if TYPE_CHECKING:
    from ..position import Position


def look_up(position: Position, parts: list[Part]) -> list[list[LooseTile]]:
    """Each part's tiles, one by one."""
    if not parts:
        raise MoveError(Reason.EMPTY)
    sets = position.table.numbered()
    for part in parts:
        _ask_set_or_run(position, part)
        for number in (part.target, *(item.source for item in part.items)):
            if number is not None and number not in sets:
                raise MoveError(Reason.NO_SUCH_SET, number=number)
    found = [[each for item in part.items for each in _tiles_of(item, part, sets)] for part in parts]
    typed = [each for part in found for each in part]
    supply = bag_of(position.rack) + position.table.bag
    for kind, wanted in Counter(each.tile for each in typed).items():
        if wanted > (there := count(supply, kind)):
            reason = Reason.TOO_FEW if there else Reason.NOT_HELD
            raise MoveError(reason, tile=kind, wanted=wanted, found=there)
    for (kind, number), wanted in Counter((each.tile, each.source) for each in typed).items():
        if number and wanted > count(sets[number].bag, kind):
            raise MoveError(Reason.NOT_IN_SET, number=number, set=sets[number], tiles=spell([kind] * wanted))
    return found


def _tiles_of(item: Item, part: Part, sets: dict[int, TileSet]) -> list[LooseTile]:
    """In `r4-7 from 2`, set 2 gives those of the tiles that it has."""
    given: list[Tile] = []
    if item.source:
        given = [each for each in item.tiles if each in sets[item.source].tiles] or item.tiles
    return [LooseTile(each, item.pin, item.source if each in given else None, part.target) for each in item.tiles]


def _ask_set_or_run(position: Position, part: Part) -> None:
    first, last = part.tiles[-1], part.target
    if not last or not part.target_may_be_tile or part.items[-1].source:
        return
    if could_be_a_run(first, last) and all(
        tile(first.colour, number) in position.rack for number in range(first.number + 1, last + 1)
    ):
        raise MoveError(Reason.SET_OR_RUN, tile=first, number=last, run=f"{first}-{last}")
