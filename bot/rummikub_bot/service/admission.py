"""The way in for everything that a person asks. It bounds the waiting work, and keeps that from costing them time.

A slow disk and a full processor both show as a queue at the database. While there is one, requests wait in a line, and
one is let in each time that the queue turns over. So the work under way stays small, and nothing has to be measured
beforehand. A request that is refused has not started, so the bot can say that nothing was played.
"""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Collection, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field

from ..store.database import Database, StorageError
from .errors import DeclineReason, Unserved
from .tasks import steady_time
from .timekeeper import Timekeeper

LONGEST_WAIT = 2  # seconds in line
_LONGEST_EXPECTED_WAIT = 1.5  # less, so that a refusal comes at once and not after the wait
_SECONDS_TO_FINISH, _SECONDS_TO_EXPLAIN = 4, 1  # at a stop


@dataclass(eq=False)
class Arrival:
    user_id: int
    at: float = field(default_factory=steady_time)
    answered: asyncio.Future[None] = field(default_factory=asyncio.Future)
    is_admitted: bool = False

    @property
    def age(self) -> float:
        return steady_time() - self.at


class Admission:
    """A front end opens an `arrival` the moment a request comes, and carries it out inside `serving`."""

    def __init__(self, database: Database, timekeeper: Timekeeper) -> None:
        self._database, self._timekeeper = database, timekeeper
        self._arrivals: set[Arrival] = set()
        self._limits: set[asyncio.Timeout] = set()  # one for each request being served, with no time until a stop
        self._line, self._in_line = asyncio.Lock(), 0
        self._seconds_each = 0.0  # at the head of the line, lately
        self._is_closed = False

    @contextmanager
    def arrival(self, user_id: int) -> Iterator[Arrival]:
        """Lasts until the person has been answered, even if only with a refusal."""
        self._arrivals.add(arrival := Arrival(user_id))
        try:
            yield arrival
        finally:
            self._arrivals.remove(arrival)
            arrival.answered.set_result(None)

    @asynccontextmanager
    async def serving(self, arrival: Arrival) -> AsyncIterator[None]:
        """Raises Unserved if the bot is too busy or is stopping. That, or a StorageError, stops the clocks."""
        try:
            async with self._until_stopped():
                await self._wait_in_line(arrival)
                arrival.is_admitted = True
                yield
        except (Unserved, StorageError):
            self._timekeeper.note_refusal(arrival.age)
            raise

    def excuses(self, user_ids: Collection[int | None], seconds_late: float) -> bool:
        """Whether a deadline that passed so long ago must wait, because one of these people may have been in time."""
        return self._timekeeper.owes_time or any(
            each.user_id in user_ids and each.age >= seconds_late for each in self._arrivals
        )

    async def close(self) -> None:
        """Admits nothing more, and waits until what has arrived is answered. Whatever takes too long is cut short."""
        self._is_closed = True
        for limit in self._limits:
            if limit.when() is None:
                limit.reschedule(steady_time() + _SECONDS_TO_FINISH)
        if answers := [each.answered for each in self._arrivals]:
            await asyncio.wait(answers, timeout=_SECONDS_TO_FINISH + _SECONDS_TO_EXPLAIN)

    @asynccontextmanager
    async def _until_stopped(self) -> AsyncIterator[None]:
        if self._is_closed:
            raise Unserved(DeclineReason.STOPPING)
        self._limits.add(limit := asyncio.timeout(None))
        try:
            async with limit:
                yield
        except TimeoutError:
            if limit.expired():
                raise Unserved(DeclineReason.CUT_SHORT) from None
            raise
        finally:
            self._limits.remove(limit)

    async def _wait_in_line(self, arrival: Arrival) -> None:
        """A slow disk and a full processor both show as a queue at the database, so that sets the line's pace."""
        if self._in_line * self._seconds_each > _LONGEST_EXPECTED_WAIT:
            raise Unserved(DeclineReason.BUSY)
        self._in_line += 1
        try:
            async with asyncio.timeout_at(arrival.at + LONGEST_WAIT), self._line:
                started = steady_time()
                await self._database.wait_if_behind()
                self._seconds_each += (steady_time() - started - self._seconds_each) / 8
        except TimeoutError:
            raise Unserved(DeclineReason.BUSY) from None
        finally:
            self._in_line -= 1
