"""Writes a legal turn as a move that reads back as the same turn."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from ..bags import ONE, Bag, common, count, holds, minus, size, tiles_in
from ..notation.move import LooseTile, Move, NamedSet
from ..sets import TileSet
from ..tiles import Tile
from ..turn_start import TurnStart
from .effort import STEPS, Effort
from .search import search

_MOST_TRIES = 12


def write_move(position: TurnStart, after: Iterable[TileSet]) -> Move:
    """The simplest of a few wordings that reads back right and at once, with `from` only where it is needed."""
    wanted = Counter(after)

    def reads_back(move: Move, steps: int) -> bool:
        found = search(position, [move], Effort(steps))
        read = [(Counter(each.sets), each.places_a_joker(position.table)) for each in found.best.values()]
        return found.complete and read == [(wanted, False)]

    full = spell_out(position, wanted.elements())
    for move in shorter_wordings(position, full):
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


def shorter_wordings(position: TurnStart, full: Move) -> list[Move]:
    """Ways to type a spelt-out move with no `from`, simplest first. They may read back as another turn."""
    bare = Move(tuple(NamedSet(each.set) for each in full.named))
    return list(dict.fromkeys((_brief(position, full), bare)))


def _brief(position: TurnStart, full: Move) -> Move:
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


def spell_out(position: TurnStart, after: Iterable[TileSet], stranded: Bag = 0) -> Move:
    """Names every changed set and gives every table tile a `from`, which needs no search to read.

    `stranded` are table tiles that an unfinished turn leaves in no set.
    """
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
    order = sorted(gone, key=lambda number: not any(holds(bag, gone[number].bag) for bag in room))
    moving = {}
    for number in reversed(order):
        moving[number] = minus(gone[number].bag, stranded)
        stranded = minus(stranded, gone[number].bag)
    for number in order:
        shares = {index: share for index, bag in enumerate(room) if (share := common(bag, moving[number]))}
        heirs = sorted(shares, key=lambda index: -size(shares[index]))
        for tile in tiles_in(moving[number]):
            index = next(index for index in heirs if count(room[index], tile))
            room[index] -= ONE[tile]
            sources[index].append((tile, number))
    return Move(tuple(NamedSet(each, tuple(stated)) for each, stated in zip(new, sources, strict=True)))


def _sources(move: Move) -> list[int]:
    return sorted({number for each in move.named for _, number in each.sources})
