"""Easy, who never rearranges."""

from __future__ import annotations

from ..bags import bag_of, holds
from ..position import Position
from ..sets import TileSet
from ..solver.most import most_tiles
from ..solver.play import Play, as_play
from ..tiles import JOKER
from .racks import holding


def additions(position: Position) -> Play | None:
    """The most tiles that go down in new sets and on the ends of others, with nothing rearranged."""
    solution = most_tiles(position, breaking=())
    return as_play(position, solution.sets) if solution else None


def easy(position: Position) -> list[TileSet] | None:
    """Once it has opened, one new set or one tile a turn.

    That alone is an even match for a beginner, so it also overlooks a group's fourth tile.
    """
    if not (solution := most_tiles(position, breaking=())):
        return None
    if not position.opened:
        return solution.sets
    rack = bag_of(position.rack)
    beside_runs = {
        (each.colour, number)
        for each in position.table
        if each.is_run
        for number in (each.low - 1, each.low + len(each))
    }
    noticed = [(tile,) for tile in position.rack if tile == JOKER or (tile.colour, tile.number) in beside_runs]
    handfuls = [each.tiles for each in solution.sets if holds(rack, each.bag)] + noticed
    found = (most_tiles(holding(position, tiles), breaking=()) for tiles in handfuls)
    return next((each.sets for each in found if each), None)
