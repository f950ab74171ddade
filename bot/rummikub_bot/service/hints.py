"""Hints, a step at a time, on assisted tables."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import IntEnum

from rummikub_engine import Position, best_play
from rummikub_engine.solver.play import Play

from .errors import Declined, Why
from .matches import Matches, seat_in
from .searcher import Searcher
from .turns import Turns, game_on_turn
from .views import PlayerView, player_view


class Step(IntEnum):
    WHETHER = 1
    TILES = 2
    MOVE = 3


@dataclass(frozen=True)
class Hint:
    view: PlayerView
    position: Position
    step: Step
    play: Play | None


class Hints:
    def __init__(self, matches: Matches, turns: Turns, searcher: Searcher) -> None:
        self._matches, self._turns, self._searcher = matches, turns, searcher

    async def give(self, match_id: str, user_id: int, step: Step | None = None, revision: int | None = None) -> Hint:
        """Without a `step`, the one after the last that this player has seen this turn."""
        async with self._matches.changing(match_id) as match:
            number = seat_in(match, user_id)
            if not match.assisted:
                raise Declined(Why.NOT_ASSISTED)
            position, seat = game_on_turn(match, number, revision).position(number), match.seats[number]
            step = step or Step(min(seat.hint_step + 1, Step.MOVE))
            await self._matches.commit_seat(match, number, replace(seat, hint_step=max(step, seat.hint_step)))
        return Hint(player_view(match, number), position, step, await self._searcher.run(best_play, position))

    async def play(self, match_id: str, user_id: int, revision: int) -> PlayerView:
        """The solver always gives one position the same answer, so this is the move that was shown."""
        hint = await self.give(match_id, user_id, Step.MOVE, revision)
        if not hint.play:
            raise Declined(Why.STALE)
        return await self._turns.play(match_id, user_id, hint.play.move, revision)
