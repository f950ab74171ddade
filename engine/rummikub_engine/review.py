"""Looks back over a finished game for the turns that mattered to one player."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from .bags import Bag, bag_of, minus, size
from .events import Dealt, Event, Left, Played
from .game import Game
from .hindsight.leftovers import Leftovers, leftovers
from .hindsight.way_out import WayOut, way_out
from .history import Turn, turns
from .position import Position
from .reading.effort import Effort, OutOfEffortError
from .rules import Rules
from .solver.layout import tidy_layout
from .solver.most import most_tiles, played_for
from .solver.play import Play, as_play
from .solver.problem import Solution

Chance = Literal["win", "opening", "tiles"]

STEPS, STEPS_FOR_LATE_WINS = 450_000, 150_000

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
    is_thorough: bool  # False if the steps ran out before every turn was searched for moments
    leftovers: Leftovers | None
    way_out: WayOut | None


def review(rules: Rules, log: Sequence[Event], seat: int | None) -> Review:
    """An onlooker has no `seat`, and so only the best play. A log with no ending is of a game that was stopped."""
    game = turns(rules, log)
    plays = [(turn.round, turn.action) for turn in game if isinstance(turn.action, Played)]
    best = max(plays, key=lambda each: (len(each[1].tiles), len(each[1].removed)), default=None)
    if seat is None:
        return Review((), best, True, None, None)
    own = [turn for turn in game if turn.action.seat == seat and not isinstance(turn.action, Left)]
    solved = list(_solved(own))
    weightiest = sorted(
        _chances([*solved, *_wins(own[len(solved) :])]),
        key=lambda each: (each[1] != "win", each[1] != "opening", -each[2]),
    )
    moments = []
    for turn, chance, _, solution in sorted(weightiest[:_MOST_MOMENTS], key=lambda each: each[0].round):
        position = turn.before.position(seat)
        # Tidying has a bound of its own, and the steps may be spent by now.
        sets = tidy_layout(solution._replace(task=replace(solution.task, effort=None)))
        moments.append(Moment(turn.round, chance, position, size(_played(turn)), as_play(position, sets)))
    assert isinstance(log[0], Dealt)
    end = game[-1].after if game else Game.start(rules, log[0])
    playable = [turn for turn, solution in solved if solution] + own[len(solved) :]
    left = leftovers(end if end.result else end.stopped(), playable, seat)
    return Review(tuple(moments), best, len(solved) == len(own), left, way_out(game, seat))


def _solved(own: list[Turn]) -> Iterator[tuple[Turn, Solution | None]]:
    """Each turn with its largest play, for as long as the steps last."""
    effort = Effort(STEPS)
    with suppress(OutOfEffortError):
        for turn in own:
            yield turn, most_tiles(turn.before.position(turn.action.seat), effort=effort)


def _wins(own: list[Turn]) -> list[tuple[Turn, Solution]]:
    """The last few of these turns on which the whole rack could go down, which is much cheaper to ask."""
    effort, found = Effort(STEPS_FOR_LATE_WINS), []
    with suppress(OutOfEffortError):
        for turn in reversed(own):
            position = turn.before.position(turn.action.seat)
            if solution := most_tiles(position, required=bag_of(position.rack), effort=effort):
                found.append((turn, solution))
            if len(found) > _MOST_WINS:  # one may be the win that they took
                break
    return found[::-1]


def _chances(solved: list[tuple[Turn, Solution | None]]) -> list[tuple[Turn, Chance, int, Solution]]:
    """With the tiles that each was worth. A chance that merely stayed open is told once, unless it was a win."""
    found: list[tuple[Turn, Chance, int, Solution]] = []
    told: Bag = 0
    for turn, solution in solved:
        position, played = turn.before.position(turn.action.seat), _played(turn)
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
        if chance and solution:
            found.append((turn, chance, more, solution))
            told = playable
        told = minus(told, played)
    return found


def _played(turn: Turn) -> Bag:
    return bag_of(turn.action.tiles) if isinstance(turn.action, Played) else 0
