"""Endless puzzles, which count toward nothing."""

from __future__ import annotations

import asyncio
from random import Random
from weakref import WeakValueDictionary

from rummikub_engine import best_play
from rummikub_engine.puzzles import GRADES, make_puzzle

from ..model.exercise import PracticeKey
from ..store import exercises as stored
from ..store.database import Database
from .drafting import Typed
from .errors import Cost, Declined, DeclineReason
from .exercises import Exercises
from .limits import Limits
from .previews import SeenOnPanel
from .searcher import Searcher


class Practice:
    """Its `searcher` is the one in the background, so that no live game waits for a puzzle."""

    def __init__(
        self, database: Database, exercises: Exercises, searcher: Searcher, limits: Limits, random: Random
    ) -> None:
        self._database, self._exercises, self._searcher = database, exercises, searcher
        self._limits, self._random = limits, random
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def begin(self, user_id: int, grade: int, leaving: int = 0) -> str:
        """The id of their puzzle. An unsolved one of that grade carries on, unless they are `leaving` its number."""
        if grade not in GRADES:
            raise Declined(DeclineReason.UNKNOWN)
        async with self._lock(user_id):
            key = PracticeKey(grade, 1)
            last = await self._database.read_latest(stored.latest_like, user_id, key)
            if last and isinstance(last.key, PracticeKey):
                if last.key.grade == grade and last.key.number != leaving and not last.solution:
                    return last.id
                key = PracticeKey(grade, last.key.number + 1)
            self._limits.spend(Cost.PUZZLE, user_id)
            # A daily puzzle's seed is its date, so this one comes from other games altogether.
            puzzle = await self._searcher.run(make_puzzle, f"practice {self._random.getrandbits(128)}", grade)
            return await self._exercises.begin(user_id, key, puzzle.position, len(puzzle.position.rack))

    async def show_answer(self, exercise_id: str, user_id: int, number: int) -> None:
        """Makes a solution their draft, if that is still the puzzle in hand."""
        async with self._lock(user_id):
            exercise, _ = await self._exercises.view(exercise_id, user_id)
            if not isinstance(exercise.key, PracticeKey) or exercise.key.number != number:
                raise Declined(DeclineReason.DRAFT_CHANGED)
            self._limits.spend(Cost.HINT, user_id)
            answer = await self._searcher.run(best_play, exercise.position)
            await self._exercises.edit(exercise_id, user_id, Typed(str(answer)), SeenOnPanel())

    def _lock(self, user_id: int) -> asyncio.Lock:
        """Held over a search, so that its result never lands on a later puzzle."""
        return self._locks.setdefault(user_id, asyncio.Lock())
