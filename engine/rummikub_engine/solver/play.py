"""The best play, as a move to type."""

from __future__ import annotations

from dataclasses import dataclass

from ..bags import tiles_in
from ..position import Position
from ..reading.resolve import propose
from ..reading.write import write_move
from ..sets import TileSet
from ..table import Table
from ..tiles import Tile
from .layout import tidy_layout
from .most import most_tiles, played_for, whole_table


@dataclass(frozen=True)
class Play:
    """`str()` gives the move in the notation."""

    move: str
    tiles: tuple[Tile, ...]  # from the rack
    table: Table  # afterwards

    def __str__(self) -> str:
        return self.move


def best_play(position: Position) -> Play | None:
    """A play of as many rack tiles as the rules allow, or None if nothing plays.

    >>> now = Position.parse(table="r4 r5 r6 r7, b4 b5 b6 b7", rack="k4 r8 o13")
    >>> str(best_play(now))
    'krb4, r8 to 1'
    """
    solution = most_tiles(position)
    return as_play(position, tidy_layout(solution)) if solution else None


def as_play(position: Position, sets: list[TileSet]) -> Play:
    """`sets` are the solver's, which leave out a closed table."""
    move = str(write_move(position, whole_table(position, sets)))
    return Play(move, tiles_in(played_for(position, sets)), propose(position, move).table)
