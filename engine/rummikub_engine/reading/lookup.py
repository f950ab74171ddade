"""Finds the tiles and sets that a move speaks of, before any search."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING

from ..bags import bag_of, count, holds
from ..errors import MoveError
from ..notation.doubts import Doubts
from ..notation.items import Item, Part
from ..notation.move import LooseTile, could_be_a_run
from ..notation.parts import colourings
from ..refusals import Choices, Reason
from ..sets import TileSet, read_pinned
from ..tiles import JOKER, Tile, spell, tile

if TYPE_CHECKING:
    from ..position import Position


def look_up(position: Position, parts: list[Part], doubts: Doubts) -> list[list[LooseTile]]:
    """Each part's tiles, one by one."""
    if not parts:
        raise MoveError(Reason.EMPTY)
    sets = position.table.numbered()
    parts = [_without_label(_coloured(position, part), sets, doubts) for part in parts]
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


def _coloured(position: Position, part: Part) -> Part:
    """Numbers alone are the one set of those numbers that the rack can make."""
    if not (bare := [item for item in part.items if item.colour == "none"]):
        return part
    rack = bag_of(position.rack)
    all_bare = all(item.colour == "none" or item.tiles == [JOKER] for item in part.items)
    held = [each for each in colourings(part) if holds(rack, bag_of(each.tiles))] if all_bare else []
    if not held:
        raise MoveError(Reason.NEEDS_COLOUR, number=bare[0].tiles[0].number)
    if len(held) > 1:
        sets = (str(read_pinned(each.tiles, each.pins)) for each in held)
        raise MoveError(Reason.WHICH_COLOURS, choices=Choices(tuple((each, "") for each in sets)))
    return held[0]


def _without_label(part: Part, sets: dict[int, TileSet], doubts: Doubts) -> Part:
    """`2: r7` sends a tile to set 2, and `1: r4 r5 r6 r7` writes set 1 out as it shall be."""
    if part.label is None:
        return part
    if part.target is not None:
        raise MoveError(Reason.BAD_TO)
    if not read_pinned(part.tiles, part.pins):
        return replace(part, target=part.label)
    if part.label not in sets:
        return part  # a new set, as a draft shows it
    left, items = Counter(sets[part.label].tiles), []
    for item in part.items:
        for each in item.tiles:
            stays = not item.source and left[each] > 0
            left[each] -= stays
            items.append(Item([each], item.pin, part.label if stays else item.source))
    if left.total() == len(sets[part.label]) or (left.total() and doubts.choose()):
        return replace(part, target=part.label)
    return replace(part, items=items)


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
        question = MoveError(Reason.SET_OR_RUN, number=last, run=f"{first}-{last}")
        if last in position.table.numbers:
            question.advise(Reason.FOR_THE_SET, tile=first, number=last)
        raise question
