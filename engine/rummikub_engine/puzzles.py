"""Makes go-out-in-one-turn puzzles from games that the computer plays against itself.

The games are seeded by the date. A position is kept if the reader refuses its rack as loose tiles, and if it can be
solved by breaking up the day's number of sets but no fewer.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations
from random import Random

from .bags import bag_of, tiles_in
from .computers import additions
from .deal import deal
from .game import Game
from .position import Position
from .reading.resolve import propose
from .refusals import Reason
from .rules import Rules
from .solver.layout import tidy_layout
from .solver.most import attempt, most_tiles, played_for
from .solver.play import as_play
from .solver.problem import Solution, Task
from .tiles import JOKER, Rack

# The sets that must be broken up, from Monday to Sunday. With only one, loose tiles nearly always find it.
GRADES = (2, 2, 3, 3, 4, 5, 6)

_RACK_SIZES = range(3, 8)
_TABLE_SIZES = range(5, 14)


@dataclass(frozen=True)
class Puzzle:
    position: Position
    answer: str
    grade: int


def make_puzzle(seed: str, grade: int) -> Puzzle:
    """No solution breaks up fewer than `grade` sets, and the answer breaks up just that many."""
    for position in _candidates(Random(seed)):
        if not _falls_to_loose_tiles(position) and (solution := _gentlest(position, grade)):
            answer = as_play(position, tidy_layout(solution)).move
            if not position.play(answer).rack:
                return Puzzle(position, answer, grade)
    raise AssertionError("the candidates never run out")


def _candidates(random: Random) -> Iterator[Position]:
    """Players who never rearrange leave good plays behind. Each such play's tiles become a whole rack."""
    rules = Rules(players=4)
    while True:
        dealt = deal(rules, random)
        # With no jokers, a puzzle is the same under every rule set.
        racks = tuple(Rack(tile for tile in rack if tile != JOKER) for rack in dealt.racks)
        game = Game.start(rules, replace(dealt, racks=racks, pool=tuple(t for t in dealt.pool if t != JOKER)))
        while not game.result and len(game.table) <= _TABLE_SIZES[-1]:
            position = game.position(game.turn)
            if position.opened and len(game.table) in _TABLE_SIZES and (best := most_tiles(position)):
                playable = tiles_in(played_for(position, best.sets))
                if len(playable) in _RACK_SIZES:
                    yield replace(position, rack=Rack(playable))
            play = additions(position)
            game = game.after(game.play(game.turn, play.move) if play else game.draw(game.turn))


def _falls_to_loose_tiles(position: Position) -> bool:
    refusal = propose(position, ", ".join(map(str, position.rack))).refusal
    return not refusal or refusal.reason is Reason.NAME_THE_SETS


def _gentlest(position: Position, grade: int) -> Solution | None:
    """A solution that breaks up `grade` sets, if none breaks up fewer."""
    task = Task(tuple(position.table), bag_of(position.rack))
    sets = set(range(len(task.table)))
    needed = {index for index in sets if not attempt(task, 0, sets - {index})}

    def breaking(count: int) -> Solution | None:
        choices = combinations(sorted(sets - needed), count - len(needed)) if count >= len(needed) else ()
        return next(filter(None, (attempt(task, 0, {*needed, *others}) for others in choices)), None)

    # Being allowed to break a set never hurts, so failing with one fewer rules out every smaller number.
    return None if breaking(grade - 1) else breaking(grade)
