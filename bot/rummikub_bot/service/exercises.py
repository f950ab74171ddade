"""Positions solved alone on the panel: lessons, moments from a review, and puzzles."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple
from weakref import WeakValueDictionary

from rummikub_engine import MoveError, Position
from rummikub_engine.tapping.layout import Layout

from ..model.draft import Draft
from ..model.exercise import Exercise, ExerciseKey, LessonKey, PuzzleKey
from ..model.lessons import LESSONS
from ..model.options import Preferences
from ..model.owners import OwnerKind
from ..store import exercises as stored
from ..store import people, puzzles
from ..store.database import Database, Sql
from .drafting import Drafting, Edit, Entry, Typed
from .errors import Declined, DeclineReason
from .lobbies import Person
from .previews import SeenOnPanel
from .watchers import Watchers


class ExerciseView(NamedTuple):
    exercise: Exercise
    preferences: Preferences


class Exercises:
    """Only its owner can see or change an exercise. Anyone else is declined as if it had expired."""

    def __init__(self, database: Database, drafting: Drafting, watchers: Watchers, clock: Callable[[], float]) -> None:
        self._database, self._drafting, self._watchers, self._now = database, drafting, watchers, clock
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def begin(self, user_id: int, key: ExerciseKey, position: Position, goal: int) -> str:
        """A puzzle carries on where it was left, with its time still running. Try it starts afresh."""
        new = Exercise(OwnerKind.EXERCISE.new_id(), user_id, key, position, goal, self._now())
        async with self._lock(user_id):
            begun = await self._database.write(stored.begin, new)
        self._watchers.wake(user_id=user_id)  # the one that it replaces may be open
        return begun.id

    async def begin_lesson(self, user_id: int, number: int) -> str:
        """The id of their go at one of `LESSONS`, or at a later one if they have got that far."""
        if not 0 <= number < len(LESSONS):
            raise Declined(DeclineReason.UNKNOWN)
        return await self.begin(user_id, LessonKey(number), LESSONS[number].position, LESSONS[number].goal)

    async def view(self, exercise_id: str, user_id: int) -> ExerciseView:
        exercise = _theirs(await self._database.read(stored.load, exercise_id), user_id)
        return ExerciseView(exercise, await self._database.read(people.preferences, user_id))

    async def edit(self, exercise_id: str, user_id: int, edit: Edit | Typed, seen: SeenOnPanel) -> None:
        """Changes the draft. Raises MoveError or Declined, and then leaves its move as it was."""
        async with self.changing(exercise_id, user_id) as exercise:
            if isinstance(edit, Typed):
                entry = await self._drafting.entered(
                    exercise.position, exercise.draft, edit.text, user_id, to_play=False
                )
                return await self._keep(exercise, entry)
            draft = await self._drafting.edited(exercise.position, exercise.draft, edit, seen, user_id)
            return await self.save(replace(exercise, draft=draft))

    async def finish(self, exercise_id: str, guild_id: int, person: Person, seen: SeenOnPanel) -> None:
        """Plays the draft, as `play` does a typed move."""
        async with self.changing(exercise_id, person.id) as exercise:
            draft, is_ready = await self._drafting.completed(exercise.position, exercise.draft, seen, person.id)
            if is_ready:
                await self.attempt(exercise, draft, guild_id, person)
            else:
                await self.save(replace(exercise, draft=draft))

    async def play(self, exercise_id: str, guild_id: int, person: Person, move: str) -> None:
        """A move that is not sure is kept as the draft. Solving today's puzzle puts them on this server's board."""
        async with self.changing(exercise_id, person.id) as exercise:
            entry = await self._drafting.entered(exercise.position, exercise.draft, move, person.id, to_play=True)
            if entry.sure:
                await self.attempt(exercise, entry.draft.rewritten(move.strip()), guild_id, person)
            else:
                await self._keep(exercise, entry)

    async def _keep(self, exercise: Exercise, entry: Entry) -> None:
        await self.save(replace(exercise, draft=entry.draft))
        if entry.refusal:
            raise entry.refusal

    async def attempt(self, exercise: Exercise, draft: Draft, guild_id: int, person: Person) -> None:
        """Within `changing`. Any legal move that plays enough tiles, and none that should be kept, solves it."""
        try:
            typed, proposal = await self._drafting.legal(exercise.position, draft.move, exercise.user_id, False)
            if exercise.wastes(proposal.played):
                raise Declined(DeclineReason.BETTER_PLAY)
            if len(proposal.played) < exercise.goal:
                raise Declined(DeclineReason.NOT_ENOUGH_TILES)
        except (MoveError, Declined):
            await self.save(replace(exercise, draft=draft))
            raise
        final = draft if draft.text else draft.rewritten(Layout.proposed(exercise.position, proposal))
        solved = replace(exercise, draft=final, solution=typed)
        await self._database.write(_solve, solved, self._now(), guild_id, person.name)

    async def save(self, exercise: Exercise) -> None:
        """Within `changing`, for a draft or where its tiles lie."""
        await self._database.write_unsynced(stored.save, exercise)

    @asynccontextmanager
    async def holding(self, exercise_id: str, user_id: int) -> AsyncIterator[Exercise]:
        """Nobody else changes it until the block ends, and then its watchers are woken."""
        async with self._lock(user_id):
            try:
                yield _theirs(await self._database.read_latest(stored.load, exercise_id), user_id)
            finally:
                self._watchers.wake(exercise_id)

    @asynccontextmanager
    async def changing(self, exercise_id: str, user_id: int) -> AsyncIterator[Exercise]:
        """As `holding`, but declined once it is solved."""
        async with self.holding(exercise_id, user_id) as exercise:
            if exercise.solution:
                raise Declined(DeclineReason.DRAFT_CHANGED)
            yield exercise

    def _lock(self, user_id: int) -> asyncio.Lock:
        return self._locks.setdefault(user_id, asyncio.Lock())


def _theirs(exercise: Exercise | None, user_id: int) -> Exercise:
    if not exercise or exercise.user_id != user_id:
        raise Declined(DeclineReason.EXERCISE_GONE)
    return exercise


async def _solve(sql: Sql, exercise: Exercise, now: float, guild_id: int, name: str) -> None:
    """A puzzle's answer is given away at midnight, so a later solve is not counted."""
    await stored.save(sql, exercise)
    today = datetime.fromtimestamp(now, UTC).date()
    if exercise.key == PuzzleKey(today):
        await puzzles.add_solve(sql, exercise.user_id, today, round(now - exercise.opened_at))
        await puzzles.list_solve(sql, guild_id, today, exercise.user_id, name)
