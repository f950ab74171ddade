"""Looks back over a finished game for the turns that mattered to one player."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from .bags import Bag, bag_of, minus, size
from .events import Event, Left, Played
from .history import Turn, turns
from .position import Position
from .rules import Rules
from .solver.most import most_tiles, played_for
from .solver.play import Play, best_play

Chance = Literal["win", "opening", "tiles"]

_MANY_MORE = 3
_MOST_MOMENTS, _MOST_WINS = 8, 3


@dataclass(frozen=True)
class Moment:
    round: int
    chance: Chance
    position: Position
    played: int  # how many tiles they did play
    better: Play


@dataclass(frozen=True)
class Review:
    moments: tuple[Moment, ...]
    best: tuple[int, Played] | None  # the game's best play, by anyone, and its round


def review(rules: Rules, log: Sequence[Event], seat: int | None) -> Review:
    """An onlooker has no `seat`, and so no moments."""
    game = list(turns(rules, log))
    plays = [(turn.round, turn.action) for turn in game if isinstance(turn.action, Played)]
    best = max(plays, key=lambda each: (len(each[1].tiles), len(each[1].removed)), default=None)
    own = [turn for turn in game if turn.action.seat == seat and not isinstance(turn.action, Left)]
    weightiest = sorted(_chances(own), key=lambda each: (each[1] != "win", each[1] != "opening", -each[2]))
    moments = []
    for turn, chance, _ in sorted(weightiest[:_MOST_MOMENTS], key=lambda each: each[0].round):
        position = turn.before.position(turn.action.seat)
        better = best_play(position)
        assert better
        moments.append(Moment(turn.round, chance, position, size(_played(turn)), better))
    return Review(tuple(moments), best)


def _chances(own: list[Turn]) -> list[tuple[Turn, Chance, int]]:
    """With the tiles that each was worth. A chance that merely stayed open is told once, unless it was a win."""
    found: list[tuple[Turn, Chance, int]] = []
    told: Bag = 0
    for turn in own:
        position, played = turn.before.position(turn.action.seat), _played(turn)
        solution = most_tiles(position)
        playable = played_for(position, solution.sets) if solution else 0
        more = size(playable) - size(played)
        chance: Chance | None = None
        if played and not position.opened:
            told = 0
        if more and playable == bag_of(position.rack):
            chance = "win" if sum(each[1] == "win" for each in found) < _MOST_WINS else None
        elif more and not position.opened and not played:
            chance = None if told else "opening"
        elif more >= _MANY_MORE and size(minus(minus(playable, played), told)) >= _MANY_MORE:
            chance = "tiles"
        if chance:
            found.append((turn, chance, more))
            told = playable
        told = minus(told, played)
    return found


def _played(turn: Turn) -> Bag:
    return bag_of(turn.action.tiles) if isinstance(turn.action, Played) else 0
