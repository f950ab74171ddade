"""Turns and drafts that arrive as a whole table of rows, from the browser."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import replace
from typing import NamedTuple

from rummikub_engine import Position
from rummikub_engine.dragging.spread import Spread, spread, spread_out
from rummikub_engine.events import TookBack
from rummikub_engine.views import public_view

from ..model import flow
from ..model.arrangement import Arrangement
from ..model.draft import Draft
from ..model.exercise import Exercise, SeriesKey
from ..model.match import Match
from ..model.views import PlayerView, player_view
from .drafting import Drafting
from .errors import Declined, DeclineReason
from .exercises import Exercises
from .lobbies import Person
from .matches import Matches, seat_in
from .turns import game_on_turn, live_game


class SeenOnPage(NamedTuple):
    """The point in a match that a page was showing. Each lesson or practice puzzle counts as a game."""

    game: int = 0
    step: int = 0
    revision: int = 0

    @classmethod
    def of(cls, exercise: Exercise) -> SeenOnPage:
        return cls(exercise.key.number if isinstance(exercise.key, SeriesKey) else 0)


class Dragging:
    """Each action raises MoveError or Declined and changes nothing, or else saves the arrangement with its change.

    An arrangement says where everything lies, so sending one twice is the same as sending it once.
    """

    def __init__(self, matches: Matches, exercises: Exercises, drafting: Drafting) -> None:
        self._matches, self._exercises, self._drafting = matches, exercises, drafting

    async def spread_of(self, position: Position, draft: Draft, arrangement: Arrangement) -> Spread:
        """The draft as rows, however it was made."""
        return spread_out(position, await self._drafting.layout(position, draft), arrangement.tiles_by_row)

    async def keep(self, match_id: str, user_id: int, arrangement: Arrangement, seen: SeenOnPage) -> PlayerView:
        """Saves where things lie, and leaves the draft alone."""
        async with self._matches.changing(match_id) as match:
            seat, is_current = seat_in(match, user_id), match.live_game and match.game_number == seen.game
            after = match.with_seat(seat, arrangement=arrangement) if is_current else match
            return player_view(await self._matches.commit_privately(match, after, sync=False), seat)

    async def lay_out(self, match_id: str, user_id: int, arrangement: Arrangement, seen: SeenOnPage) -> PlayerView:
        """Makes it the draft, on turn or not. One that others' turns have overtaken is kept like any waiting draft."""
        async with self._judged(match_id, user_id, arrangement, seen) as (match, laid):
            seat = seat_in(match, user_id)
            after = match.with_seat(seat, draft=_drafted(match.seats[seat].draft, laid), arrangement=arrangement)
            return player_view(await self._matches.commit_privately(match, after, sync=False), seat)

    async def undo(self, match_id: str, user_id: int, revision: int) -> PlayerView:
        """Takes back the draft's last step, wherever it was made, if the draft is still at that revision."""
        async with self._matches.changing(match_id) as match:
            seat = seat_in(match, user_id)
            after = match.with_seat(seat, draft=_undone(match.seats[seat].draft, revision))
            return player_view(await self._matches.commit_privately(match, after, sync=False), seat)

    async def play(self, match_id: str, user_id: int, arrangement: Arrangement, seen: SeenOnPage) -> None:
        """Ends the turn on exactly these rows, if it is still the turn that was seen."""
        async with self._judged(match_id, user_id, arrangement, seen) as (match, laid):
            seat = seat_in(match, user_id)
            game = game_on_turn(match, seat, seen.revision)
            if await self._position_then(match, seat, seen) != game.position(seat):
                raise Declined(DeclineReason.STALE)
            played = game.accept(seat, laid.outcome)
            arranged = match.with_seat(seat, arrangement=arrangement)
            await self._matches.commit(match, *flow.after(arranged, played, self._matches.now()))

    async def keep_exercise(self, exercise_id: str, user_id: int, arrangement: Arrangement, seen: SeenOnPage) -> None:
        async with self._changing_exercise(exercise_id, user_id, seen) as exercise:
            await self._exercises.save(replace(exercise, arrangement=arrangement))

    async def lay_out_exercise(
        self, exercise_id: str, user_id: int, arrangement: Arrangement, seen: SeenOnPage
    ) -> None:
        async with self._changing_exercise(exercise_id, user_id, seen) as exercise:
            laid = await self._read(exercise.position, exercise.draft, arrangement)
            await self._exercises.save(replace(exercise, draft=_drafted(exercise.draft, laid), arrangement=arrangement))

    async def undo_exercise(self, exercise_id: str, user_id: int, revision: int, seen: SeenOnPage) -> None:
        async with self._changing_exercise(exercise_id, user_id, seen) as exercise:
            await self._exercises.save(replace(exercise, draft=_undone(exercise.draft, revision)))

    async def solve(
        self, exercise_id: str, guild_id: int, person: Person, arrangement: Arrangement, seen: SeenOnPage
    ) -> None:
        """As `play`, for an exercise. A legal move with too few tiles is kept as the draft."""
        async with self._changing_exercise(exercise_id, person.id, seen) as exercise:
            laid = await self._read(exercise.position, exercise.draft, arrangement)
            if laid.outcome.refusal:
                raise laid.outcome.refusal
            arranged = replace(exercise, arrangement=arrangement)
            await self._exercises.attempt(arranged, _drafted(exercise.draft, laid), guild_id, person)

    @asynccontextmanager
    async def _changing_exercise(self, exercise_id: str, user_id: int, seen: SeenOnPage) -> AsyncIterator[Exercise]:
        async with self._exercises.changing(exercise_id, user_id) as exercise:
            if seen != SeenOnPage.of(exercise):
                raise Declined(DeclineReason.STALE)
            yield exercise

    def _judged(
        self, match_id: str, user_id: int, arrangement: Arrangement, seen: SeenOnPage
    ) -> AbstractAsyncContextManager[tuple[Match, Spread]]:
        async def judge(match: Match) -> Spread:
            seat = seat_in(match, user_id)
            return await self._read(await self._position_then(match, seat, seen), match.seats[seat].draft, arrangement)

        return self._matches.judging(match_id, judge, lambda match: (match.game_number, match.game))

    async def _position_then(self, match: Match, seat: int, seen: SeenOnPage) -> Position:
        """With the table that was seen, however many turns they have missed.

        Declined if they have taken one since, or if anyone has taken one back.
        """
        game = live_game(match)
        if match.game_number != seen.game or seen.step > game.step:
            raise Declined(DeclineReason.STALE)
        public, missed = public_view(game), game.step - seen.step
        if missed > len(game.recent):
            public = replace(public, recent=await self._matches.last_actions(match, missed))
        was_undone = any(isinstance(each, TookBack) for each in public.since(seen.step))
        if was_undone or public.has_moved_since(seat, seen.step):
            raise Declined(DeclineReason.STALE)
        return replace(game.position(seat), table=public.table_before(missed))

    async def _read(self, position: Position, draft: Draft, arrangement: Arrangement) -> Spread:
        layout = await self._drafting.layout(position, draft)
        return spread(position, arrangement.tiles_by_row, layout.table(position))


def _drafted(draft: Draft, laid: Spread) -> Draft:
    move = laid.layout or ""
    return draft if move == draft.move else replace(draft.rewritten(move), rearranging=False)


def _undone(draft: Draft, revision: int) -> Draft:
    """The page shows neither picks nor mistyped text, so they are no step."""
    return replace(draft, picks=(), mistyped="").undone() if draft.revision == revision and draft.earlier else draft
