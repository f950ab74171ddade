"""Writes a legal turn as a move that reads back as the same turn."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from ..bags import ONE, common, count, size, tiles_in
from ..notation.move import LooseTile, Move, NamedSet
from ..sets import TileSet
from ..tiles import Tile
from .resolve import propose

if TYPE_CHECKING:
    from ..position import Position


def write_move(position: Position, after: Iterable[TileSet]) -> Move:
    """Plain additions as loose tiles; otherwise each changed set by name, with `from` where it is needed."""
    wanted = Counter(after)

    def reads_back(move: Move) -> bool:
        proposal = propose(position, str(move))
        return not proposal.refusal and Counter(proposal.table) == wanted

    full = spell_out(position, wanted.elements())
    bare = Move(tuple(NamedSet(each.set) for each in full.named))
    added = tiles_in(full.bag - sum(position.table.numbered()[n].bag for n in _sources(full)))
    if len(added) <= 2 and reads_back(loose := Move(loose=tuple(map(LooseTile, added)))):
        return loose
    if reads_back(bare):
        return bare
    move = full
    for number in _sources(full):
        shorter = Move(
            tuple(replace(each, sources=tuple(s for s in each.sources if s[1] != number)) for each in move.named)
        )
        if reads_back(shorter):
            move = shorter
    return move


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
    for number, old in sorted(gone.items()):
        # Keeping a set's tiles together where possible lets it keep its number.
        heirs = sorted(range(len(new)), key=lambda index: -size(common(room[index], old.bag)))
        for tile in old.tiles:
            index = next(index for index in heirs if count(room[index], tile))
            room[index] -= ONE[tile]
            sources[index].append((tile, number))
    return Move(tuple(NamedSet(each, tuple(stated)) for each, stated in zip(new, sources, strict=True)))


def _sources(move: Move) -> list[int]:
    return sorted({number for each in move.named for _, number in each.sources})
