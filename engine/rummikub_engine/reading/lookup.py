"""Finds the tiles and sets that a move speaks of, before any search."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from itertools import pairwise

from ..bags import bag_of, count, holds
from ..errors import MoveError
from ..notation.doubts import Doubts
from ..notation.items import Item, Part
from ..notation.move import LooseTile, could_be_a_run
from ..notation.naming import sets_in_a_row
from ..notation.parts import colourings
from ..refusals import Choices, Reason
from ..sets import TileSet, all_readings, read_pinned
from ..tiles import JOKER, Tile, spell, tile
from ..turn_start import TurnStart


def look_up(position: TurnStart, parts: list[Part], doubts: Doubts) -> list[list[LooseTile]]:
    """Each part's tiles, one by one."""
    if not parts:
        raise MoveError(Reason.EMPTY)
    sets = position.table.numbered()
    parts = [_aimed(_without_label(_coloured(position, part), sets, doubts), sets, doubts) for part in parts]
    for part in parts:
        _ask_set_or_run(position, part)
        for number in (part.target, *(item.source for item in part.items)):
            if number is not None and number not in sets:
                is_a_guess = part.beside and number == part.target
                raise MoveError(Reason.UNCLEAR if is_a_guess else Reason.NO_SUCH_SET, number=number, word=number)
    found = [[each for item in part.items for each in _tiles_of(item, part, sets)] for part in parts]
    for part, tiles in zip(parts, found, strict=True):
        _check_kinds(part, tiles)
    found = _with_taken_tiles_named(found, doubts)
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


def _coloured(position: TurnStart, part: Part) -> Part:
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


def _aimed(part: Part, sets: dict[int, TileSet], doubts: Doubts) -> Part:
    """Finds the set that is described by a tile in it."""
    if part.beside == "joker":
        homes = [number for number, each in sets.items() if each.jokers_freed_by(part.tiles)]
        if not homes:
            raise MoveError(Reason.FREES_NO_JOKER, tiles=spell(part.tiles))
    elif part.beside and part.target:
        homes = [part.target]
        for number, each in sets.items():
            if any(t.number == part.target for t in each.tiles) and all_readings([*each.tiles, *part.tiles]):
                homes.append(number)
    else:
        return part
    return replace(part, target=homes[doubts.choose(len(homes))])


def _check_kinds(part: Part, tiles: list[LooseTile]) -> None:
    """Tiles that were called a run must make one. Otherwise the word may have said where they go."""
    for kind, word in (item.within for item in part.items if item.within):
        made = {"run" if each.set.is_run else "group" for way in sets_in_a_row(tiles) for each in way}
        if not made or kind not in ("set", *made):
            raise MoveError(Reason.UNCLEAR, word=word)


def _with_taken_tiles_named(parts: list[list[LooseTile]], doubts: Doubts) -> list[list[LooseTile]]:
    """In "take b8 from set 1 and make r8 k8 b8" there may be only one b8."""
    for taken, made in pairwise(parts):
        is_used = holds(bag_of(each.tile for each in made if not each.source), bag_of(each.tile for each in taken))
        is_taken = all(each.source and not each.target for each in taken)
        if is_used and is_taken and sets_in_a_row(made) and not sets_in_a_row(taken) and not doubts.choose():
            while taken and (each := taken.pop()):
                at = next(at for at, twin in enumerate(made) if twin.tile == each.tile and not twin.source)
                made[at] = replace(made[at], source=each.source)
    return [part for part in parts if part]


def _tiles_of(item: Item, part: Part, sets: dict[int, TileSet]) -> list[LooseTile]:
    """In `r4-7 from 2`, set 2 gives those of the tiles that it has."""
    given: list[Tile] = []
    if item.source:
        given = [each for each in item.tiles if each in sets[item.source].tiles] or item.tiles
    return [LooseTile(each, item.pin, item.source if each in given else None, part.target) for each in item.tiles]


def _ask_set_or_run(position: TurnStart, part: Part) -> None:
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
