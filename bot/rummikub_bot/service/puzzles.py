"""The daily puzzle, which is the same for everyone on a UTC day."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta

from rummikub_engine.puzzles import GRADES, Puzzle, make_puzzle

from ..model.exercise import PuzzleKey
from ..model.records import PuzzleSolve
from ..store import puzzles as stored
from ..store.database import Database
from .errors import Declined, DeclineReason
from .exercises import Exercises
from .lobbies import Person
from .searcher import Searcher


class Puzzles:
    def __init__(
        self, database: Database, exercises: Exercises, searcher: Searcher, clock: Callable[[], float]
    ) -> None:
        self._database, self._exercises, self._searcher, self._now = database, exercises, searcher, clock
        self._making = asyncio.Lock()

    def today(self) -> date:
        return datetime.fromtimestamp(self._now(), UTC).date()

    async def begin(self, guild_id: int, person: Person) -> str:
        """The id of this person's exercise for today. If they solved it elsewhere, they join this server's board."""
        day = self.today()
        position = (await self.of(day)).position
        await self.join_board(guild_id, day, person)
        return await self._exercises.begin(person.id, PuzzleKey(day), position, len(position.rack))

    async def of(self, day: date) -> Puzzle:
        """Stored when first made, so that an upgrade cannot change a puzzle that someone has seen."""
        if day > self.today():
            raise Declined(DeclineReason.EXERCISE_GONE)
        async with self._making:
            if not (puzzle := await self._database.read_latest(stored.load, day)):
                puzzle = await self._searcher.run(make_puzzle, str(day), GRADES[day.weekday()])
                await self._database.write(stored.save, day, puzzle)
        return puzzle

    async def running_streak(self, user_id: int, day: date) -> int:
        """The streak that solving on this day would continue."""
        return await self._database.read(stored.streak, user_id, day - timedelta(days=1))

    async def solve_of(self, day: date, person: Person) -> PuzzleSolve | None:
        """Their result, if they solved that day's puzzle in time."""
        return await self._database.read(stored.solve_of, day, person.id, person.name)

    async def join_board(self, guild_id: int, day: date, person: Person) -> PuzzleSolve | None:
        """Puts their result on this server's board and returns it, if they have one."""
        return await self._database.write(stored.list_solve, guild_id, day, person.id, person.name)

    async def solvers(self, guild_id: int, day: date) -> list[PuzzleSolve]:
        """Those on this server's board, the quickest first."""
        return await self._database.read(stored.solvers, guild_id, day)

    async def mark_shared(self, guild_id: int, day: date, user_id: int, shared: bool = True) -> bool:
        """False if it was so already, so that a doubled press shares once."""
        return await self._database.write(stored.mark_shared, guild_id, day, user_id, shared)
