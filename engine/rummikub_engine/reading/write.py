"""Writes a legal turn as a move that reads back as the same turn."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from ..bags import ONE, common, count, holds, size, tiles_in
from ..notation.move import LooseTile, Move, NamedSet
from ..sets import TileSet
from ..tiles import Tile
from .effort import STEPS, Effort
from .search import search

if TYPE_CHECKING:
    from ..position import Position

_MOST_TRIES = 12


def write_move(position: Position, after: Iterable[TileSet]) -> Move:
    """The simplest of a few wordings that reads back right, with `from` only where it is needed."""
    wanted = Counter(after)

    def reads_back(move: Move, steps: int) -> bool:
        found = search(position, [move], Effort(steps))
        return found.complete and [Counter(reading.sets) for reading in found.best.values()] == [wanted]

    full = spell_out(position, wanted.elements())
    bare = Move(tuple(NamedSet(each.set) for each in full.named))
    for move in dict.fromkeys((_brief(position, full), bare)):
        if reads_back(move, STEPS // 2):
            return move
    move = full
    for number in _sources(full)[:_MOST_TRIES]:
        shorter = Move(
            tuple(replace(each, sources=tuple(s for s in each.sources if s[1] != number)) for each in move.named)
        )
        if reads_back(shorter, STEPS // _MOST_TRIES):
            move = shorter
    return move


def _brief(position: Position, full: Move) -> Move:
    """As a player would type it: additions go `to` their sets, and what is merely left over is not named."""
    table = position.table.numbered()
    named: list[NamedSet] = []
    loose: list[LooseTile] = []
    for each in full.named:
        numbers = _sources(Move((each,)))
        is_rest = len(numbers) == 1 and table[numbers[0]].colour == each.set.colour and len(each.sources) > 1
        if is_rest and (each.set.is_run or table[numbers[0]].low == each.set.low):
            loose += [LooseTile(tile, target=numbers[0]) for tile in tiles_in(each.unsourced)]
        else:
            named.append(NamedSet(each.set))
    return Move(tuple(named), tuple(loose))


def spell_out(position: Position, after: Iterable[TileSet]) -> Move:
    """Names every changed set and gives every table tile a `from`, which needs no search to read."""
    new = list(after)
    gone: dict[int, TileSet] = {}
    for number, each in reversed(position.table.numbered().items()):
        if each in new:
            new.remove(each)
        else:
            gone[number] = each
    room = [each.bag for each in new]
    sources: list[list[tuple[Tile, int]]] = [[] for _ in new]
    # Keeping a set's tiles together where possible lets it keep its number.
    for number, old in sorted(gone.items(), key=lambda item: not any(holds(bag, item[1].bag) for bag in room)):
        shares = {index: share for index, bag in enumerate(room) if (share := common(bag, old.bag))}
        heirs = sorted(shares, key=lambda index: -size(shares[index]))
        for tile in old.tiles:
            index = next(index for index in heirs if count(room[index], tile))
            room[index] -= ONE[tile]
            sources[index].append((tile, number))
    return Move(tuple(NamedSet(each, tuple(stated)) for each, stated in zip(new, sources, strict=True)))


def _sources(move: Move) -> list[int]:
    return sorted({number for each in move.named for _, number in each.sources})
