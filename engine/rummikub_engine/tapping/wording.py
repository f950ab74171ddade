"""A layout as a move to type."""

from __future__ import annotations

from collections import Counter

from ..bags import tiles_in
from ..notation.move import LooseTile, Move
from ..position import Position
from ..reading.resolve import propose_quickly
from ..reading.write import shorter_wordings, spell_out, write_move
from ..tiles import spell
from .layout import Layout


def quick_wording(position: Position, layout: Layout) -> str | None:
    """A short move that reads back as the same tiles and sets, if there is one that takes no long search."""
    table = Counter(layout.table(position))
    full = _spelt_out(position, layout)
    moves = [Move(each.named, each.loose + full.loose) for each in shorter_wordings(position, full)]
    plain = [] if layout.tray or moves[0].named else [spell(layout.played)]  # additions may need no `to`
    for move in dict.fromkeys((*plain, *map(str, moves))):
        read = propose_quickly(position, move)
        if (
            read
            and read.is_sure
            and read.played == layout.played
            and (layout.tray or (not read.stranded and Counter(read.table) == table))
        ):
            return move
    return None


def wording(position: Position, layout: Layout) -> str:
    """For a legal turn. It may search."""
    return str(write_move(position, layout.table(position)))


def wording_so_far(position: Position, layout: Layout) -> str:
    """For any layout, to go on typing from. Text cannot hold a lifted tile, so that goes back to its set."""
    return quick_wording(position, layout) or str(_spelt_out(position, layout))


def _spelt_out(position: Position, layout: Layout) -> Move:
    named = spell_out(position, layout.table(position), layout.lifted).named
    return Move(named, tuple(map(LooseTile, tiles_in(layout.own_on_tray))))
