"""The one timer, which wakes for whichever match is due first, and stands still while the bot is out of reach."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from ..store import clocks as stored
from ..store.database import Database, StorageError
from ..tasks import Tasks
from .clocks import Clocks
from .errors import Declined

log = logging.getLogger(__name__)

_SECONDS_BEFORE_RETRYING = 10
_SECONDS_LATE_IF_SUSPENDED = 15


class Timekeeper:
    def __init__(self, database: Database, clocks: Clocks, clock: Callable[[], float]) -> None:
        self._database, self._clocks, self._now = database, clocks, clock
        self._announce: Callable[[str], None] = lambda _: None
        self._tasks = Tasks()
        self._timer: asyncio.TimerHandle | None = None
        self._wake_at: float | None = None
        self._alive_at = 0.0  # the last moment known to have been spent awake
        self._lost_since: float | None = None  # the start of time that has yet to be given back
        self._held = True
        self._busy = False

    async def open(self, announce: Callable[[str], None]) -> None:
        """`announce` is told of each match that time changes. Nothing runs until `release`."""
        self._announce = announce
        self._lost_since = await self._database.read(stored.last_alive)

    def hold(self) -> None:
        """Players cannot reach the bot."""
        self._lose_time_from(self._alive_at if self._overslept() else self._now())
        self._held = True
        self._set_timer(None)

    async def release(self) -> float:
        """Returns how many seconds were given back."""
        self._held = False
        lost = 0 if self._lost_since is None else self._now() - self._lost_since
        await self._attend_all()
        return lost

    def expect(self, wake_at: float | None) -> None:
        if self._overslept():
            self._lose_time_from(self._alive_at)
        self._alive_at = self._now()
        if wake_at is not None and not self._held and (self._wake_at is None or wake_at < self._wake_at):
            self._set_timer(wake_at)

    async def close(self) -> None:
        was_running = not self._held and self._lost_since is None and not self._overslept()
        self.hold()
        await self._tasks.close()
        if was_running:
            with suppress(StorageError):
                await self._database.write(stored.note_stop, self._now())

    def _overslept(self) -> bool:
        """A timer that is long overdue means that the machine was asleep."""
        return (
            self._wake_at is not None and self._now() - max(self._wake_at, self._alive_at) > _SECONDS_LATE_IF_SUSPENDED
        )

    def _lose_time_from(self, since: float) -> None:
        self._lost_since = since if self._lost_since is None else self._lost_since

    def _set_timer(self, wake_at: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._wake_at, self._timer = wake_at, None
        if wake_at is not None:
            # A little late, since waking a hair early would find nothing due.
            self._timer = asyncio.get_running_loop().call_later(max(0, wake_at - self._now()) + 0.01, self._wake)

    def _wake(self) -> None:
        self.expect(None)
        self._set_timer(None)
        self._tasks.start(self._attend_all())

    async def _attend_all(self) -> None:
        if self._busy:
            return  # the run under way looks for the next wake when it ends
        self._busy = True
        try:
            if self._lost_since is not None:
                await self._database.write(stored.give_back, self._lost_since, self._now())
                self._lost_since = self._now() if self._held else None
            due = await self._database.read(stored.due, self._now())
            went_well = all([await self._attend(match_id) for match_id in due])
            wake_at = await self._database.read(stored.next_wake)
            self.expect(wake_at if went_well else self._now() + _SECONDS_BEFORE_RETRYING)
        except StorageError as error:
            log.error("The clocks are stopped, because the database failed: %s", error)
            self._lose_time_from(self._now())
            self.expect(self._now() + _SECONDS_BEFORE_RETRYING)
        finally:
            self._busy = False

    async def _attend(self, match_id: str) -> bool:
        try:
            if not self._held and await self._clocks.attend(match_id):
                self._announce(match_id)
        except Declined:
            pass  # it closed meanwhile
        except StorageError:
            raise
        except Exception:
            log.exception("Match %s: its clock failed", match_id)
            return False
        return True
