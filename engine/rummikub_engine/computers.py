"""Computer players. They get their own position and the public view, as a person in their seat does."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

from .bags import bag_of, holds
from .position import Position
from .solver.layout import tidy_layout
from .solver.most import most_tiles
from .solver.play import Play, as_play, best_play
from .tiles import JOKER, Rack
from .views import PublicView

Level = Literal["easy", "normal", "hard"]

# Drawing until able to go out wins more still, but is dreary to sit across from.
_HARD_LIKES_TO_HOLD = 16
_HARD_NEVER_HOLDS_BACK_ABOVE = 22


def choose(level: Level, position: Position, game: PublicView) -> Play | None:
    """The play to make, or None to draw."""
    if level == "easy":
        return _easy(position)
    return best_play(position) if level == "normal" else _hard(position, game)


def additions(position: Position) -> Play | None:
    """The most tiles that go down in new sets and on the ends of others, with nothing rearranged."""
    solution = most_tiles(position, breaking=())
    return as_play(position, solution.sets) if solution else None


def _easy(position: Position) -> Play | None:
    """Once it has opened, one new set or one tile a turn.

    That alone is an even match for a beginner, so it also overlooks a group's fourth tile.
    """
    if not position.opened:
        return additions(position)
    if not (solution := most_tiles(position, breaking=())):
        return None
    rack = bag_of(position.rack)
    beside_runs = {
        (each.colour, number)
        for each in position.table
        if each.is_run
        for number in (each.low - 1, each.low + len(each))
    }
    noticed = [(tile,) for tile in position.rack if tile == JOKER or (tile.colour, tile.number) in beside_runs]
    handfuls = [each.tiles for each in solution.sets if holds(rack, each.bag)] + noticed
    return next(filter(None, (additions(replace(position, rack=Rack(tiles))) for tiles in handfuls)), None)


def _hard(position: Position, game: PublicView) -> Play | None:
    """A tile that plays now will still play later, and on the table it only helps the others.

    So Hard opens early, keeps its jokers and its easy plays, and draws partners for the awkward ones.
    """
    if not (solution := most_tiles(position)):
        return None
    if solution.unplayed and game.pool:
        held = len(position.rack)
        if position.opened and held <= _HARD_LIKES_TO_HOLD:
            return None
        no_jokers = replace(position, rack=Rack(tile for tile in position.rack if tile != JOKER))
        play = additions(no_jokers) or best_play(no_jokers)
        if play or (position.opened and held <= _HARD_NEVER_HOLDS_BACK_ABOVE):
            return play
    return as_play(position, tidy_layout(solution))
