"""Hints, a step at a time, on assisted tables."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass
from enum import IntEnum

from cachetools import LRUCache

from rummikub_engine import Position, best_play
from rummikub_engine.solver.play import Play
from rummikub_engine.table import Table

from ..model.views import PlayerView, player_view
from .errors import Cost, Declined, DeclineReason
from .limits import Limits
from .matches import Matches, seat_in
from .searcher import Searcher
from .turns import Turns, game_on_turn


class HintStage(IntEnum):
    WHETHER = 1
    TILES = 2
    MOVE = 3

    @classmethod
    def after(cls, step: int) -> HintStage:
        return cls(min(step + 1, cls.MOVE))


@dataclass(frozen=True)
class Hint:
    view: PlayerView
    position: Position
    stage: HintStage
    play: Play | None
    after: Table | None  # at the last step, the table that the play would leave


class Hints:
    def __init__(self, matches: Matches, turns: Turns, searcher: Searcher, limits: Limits) -> None:
        self._matches, self._turns, self._searcher, self._limits = matches, turns, searcher, limits
        self._solving = asyncio.Lock()
        self._solved: LRUCache[Position, Play | None] = LRUCache(200)

    async def give(
        self, match_id: str, user_id: int, stage: HintStage | None = None, revision: int | None = None
    ) -> Hint:
        """Without a `stage`, the one after the last that this player has seen this turn."""
        async with self._matches.changing(match_id) as match:
            number = seat_in(match, user_id)
            if not match.assists(number):
                raise Declined(DeclineReason.NOT_ASSISTED)
            position, seat = game_on_turn(match, number, revision).position(number), match.seats[number]
            stage = stage or HintStage.after(seat.hint_step)
            self._limits.spend(Cost.HINT, user_id)
            await self._matches.commit_privately(match, match.with_seat(number, hint_step=max(stage, seat.hint_step)))
        play = await self._best_play(position)
        after = play.table if play and stage is HintStage.MOVE else None
        return Hint(player_view(match, number), position, stage, play, after)

    async def play(self, match_id: str, user_id: int, revision: int) -> PlayerView:
        """The solver always gives one position the same answer, so this is the move that was shown."""
        hint = await self.give(match_id, user_id, HintStage.MOVE, revision)
        if not hint.play:
            raise Declined(DeclineReason.STALE)
        return await self._turns.play(match_id, user_id, hint.play.move, revision)

    async def _best_play(self, position: Position) -> Play | None:
        """Hints queue here and not at the worker, where a person's move then has at most one ahead of it."""
        if position not in self._solved:
            async with self._solving:
                if position not in self._solved:
                    self._solved[position] = await self._searcher.run(best_play, position)
        return self._solved[position]
