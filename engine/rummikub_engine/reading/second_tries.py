"""Wider readings of a move, tried only when it has no legal one as typed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from ..bags import ONE, Bag, bag_of, count, holds, kinds, minus, tiles_in
from ..notation.move import LooseTile, Move
from ..sets import TileSet
from ..tiles import JOKER, Tile
from ..turn_start import TurnStart
from .building import Builder
from .effort import Effort
from .sources import Sources

_STEPS_A_TRY = 100


def with_tiles_lifted(position: TurnStart, move: Move, effort: Effort) -> Iterator[Move]:
    """`to` may move a table tile that the rack lacks. These are the ways to choose the sets that give them."""
    table = position.table.numbered()
    lacking = minus(bag_of(each.tile for each in move.loose if not each.source), bag_of(position.rack))
    choices: list[list[LooseTile]] = []
    for each in move.loose:
        sources = []
        if each.target and each.source:
            sources = [each.source]
        elif each.target and count(lacking, each.tile):
            lacking -= ONE[each.tile]
            sources = [number for number, old in table.items() if each.tile in old.tiles]
        choices.append([replace(each, source=n, lifted=True) for n in sources if n != each.target] or [each])
    if not any(options[0].lifted for options in choices):
        return
    for loose in product(*choices):
        effort.spend(_STEPS_A_TRY + 4 * len(loose))
        stated = [source for each in move.named for source in each.sources]
        stated += [(each.tile, each.source) for each in loose if each.source]
        if all(holds(table[n].bag, bag_of(tile for tile, source in stated if source == n)) for _, n in stated):
            yield replace(move, loose=loose)


def with_stranded_listed(position: TurnStart, moves: Sequence[Move], effort: Effort) -> Iterator[Move]:
    """Each move, with the tiles that its named sets might strand listed as loose."""
    table = position.table.numbered()
    for move in moves:
        builder = Builder(table, move, effort, None, lenient=True)
        tried = set()
        for takings in Sources(table, bag_of(position.rack), move, builder, effort, lambda _: True).choices():
            choices = []
            for taking in takings:
                rest = table[taking.number].bag - taking.bag
                stranded = {piece.stranded for piece in builder.pieces(taking.number, rest)}
                others = [each for number, each in table.items() if number != taking.number]
                effort.spend(len(stranded) * len(others))
                possible = (bag for bag in sorted(stranded) if _might_extend(others, bag, move))
                choices.append([[(tile, taking.number) for tile in tiles_in(bag)] for bag in possible])
            for choice in product(*choices):
                effort.spend(_STEPS_A_TRY)
                if (listed := tuple(sorted(each for some in choice for each in some))) and listed not in tried:
                    tried.add(listed)
                    loose = (*move.loose, *(LooseTile(tile, source=number) for tile, number in listed))
                    yield replace(move, loose=loose, unlisted=bag_of(tile for tile, _ in listed))


def _might_extend(sets: list[TileSet], tiles: Bag, move: Move) -> bool:
    return all(any(_suits(each, tile, move) for each in sets) for tile in kinds(tiles))


def _suits(each: TileSet, tile: Tile, move: Move) -> bool:
    if tile in each.tiles and tile != JOKER and not count(move.bag, tile):
        return False
    return tile == JOKER or (tile.colour == each.colour if each.is_run else tile.number == each.low)
