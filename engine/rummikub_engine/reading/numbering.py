"""Numbers the sets after a move, so that each keeps its number for as long as it lasts."""

from __future__ import annotations

from itertools import count

from ..bags import common, size
from ..sets import TileSet
from ..table import Table
from .search import Reading


def number_sets(before: Table, reading: Reading) -> Table:
    """A set lives on where most of it went. New sets take the lowest free numbers."""
    old = before.numbered()
    named = [each.set for each in reading.move.named]
    new: list[TileSet] = list(named)
    claims: list[tuple[int, int, int]] = []  # tiles carried over, old number, index of the new set
    for piece in reading.pieces:
        for each in piece.sets:
            if piece.number:
                claims.append((size(common(each.bag, old[piece.number].bag)), piece.number, len(new)))
            new.append(each)
    for taking in reading.takings:
        heirs = range(len(named)) if taking.inside is None else [taking.inside]
        claims += [(size(common(named[index].bag, taking.named)), taking.number, index) for index in heirs]

    def strength(claim: tuple[int, int, int]) -> tuple[object, ...]:
        carried, number, index = claim
        is_whole = carried == len(old[number])
        return not is_whole, 0 if is_whole else -carried, number, new[index].is_run != old[number].is_run

    rebuilt = {piece.number for piece in reading.pieces}
    after = {number: each for number, each in old.items() if number not in rebuilt}
    unnumbered = dict(enumerate(new))
    for carried, number, index in sorted(claims, key=strength):
        if carried > 1 and number not in after and index in unnumbered:
            after[number] = unnumbered.pop(index)
    unfinished = {piece.number for piece in reading.pieces if piece.stranded}  # a draft's refusal names these
    free = (number for number in count(1) if number not in after and number not in unfinished)
    return Table(after | dict(zip(free, unnumbered.values(), strict=False)))
