"""The one timer, which wakes for whatever is due first, and stands still while the bot cannot serve players.

Deadlines are stored by the wall clock, because players are shown them. The timer runs on the event loop's steady
clock. When the two part, as at a correction or a suspend, every deadline moves with the wall clock.

After a stop, a crash, a lost gateway or a sleep, every deadline moves on by the time lost. So does a tournament's
break, but not its start time. A crash is taken to have happened at the last change to any match, which errs on the
players' side. The minute or so that discord.py can take to notice a dead connection is not given back.
"""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from ..store import clocks as stored
from ..store.database import Database, Sql, StorageError
from .errors import Declined
from .tasks import Tasks
from .watchers import Watchers

log = logging.getLogger(__name__)

_SECONDS_BEFORE_RETRYING = 10
_SECONDS_OF_CALM = 5  # since the last refusal, before the clocks run again
_SECONDS_LATE_IF_SUSPENDED = 15
_SMALLEST_JUMP = 5

_FindDue = Callable[[Sql, float], Awaitable[list[str]]]
_OnDue = Callable[[str], Awaitable[None]]


class Timekeeper:
    def __init__(
        self, database: Database, clock: Callable[[], float], steady: Callable[[], float], watchers: Watchers
    ) -> None:
        self._database, self._now, self._steady, self._watchers = database, clock, steady, watchers
        self._handlers: dict[_FindDue, _OnDue] = {}
        self._jump_subscribers: list[Callable[[float], Coroutine[Any, Any, None]]] = []
        self._tasks = Tasks()
        self._timer: asyncio.TimerHandle | None = None
        self._due_at = 0.0  # this and the next are by the steady clock
        self._alive_at = 0.0  # the last moment known to have been spent awake
        self._offset = 0.0  # from the steady clock to the wall clock that the stored deadlines follow
        self._following = asyncio.Lock()
        self._lost_since: float | None = None  # the start of time that has yet to be given back
        self._refused_at: float | None = None  # by the steady clock, while time is being lost to refusals
        self._held = True
        self._busy = False

    def subscribe_to_jumps(self, subscriber: Callable[[float], Coroutine[Any, Any, None]]) -> None:
        """It is told by how many seconds every deadline was moved."""
        self._jump_subscribers.append(subscriber)

    async def open(self, on_match_due: _OnDue, on_tournament_due: _OnDue) -> None:
        """Each is given the id of whatever's time has come. Nothing runs until `release`."""
        self._handlers = {stored.due: on_match_due, stored.tournaments_due: on_tournament_due}
        self._lost_since = await self._database.read_latest(stored.last_alive)

    def hold(self) -> None:
        """Players cannot reach the bot."""
        self._lose_time_from(self._alive_at + self._offset if self._overslept() else self._now() - self._jump())
        self._held = True
        self._cancel_timer()

    def note_refusal(self, seconds_ago: float = 0) -> None:
        """The bot could not serve a request that came so long ago. Time is lost from then until it is well again."""
        if not self.owes_time:
            self._watchers.wake()  # so that pages stop counting down
        self._lose_time_from(self._now() - self._jump() - seconds_ago)
        self._refused_at = self._steady()
        self.schedule_wake(self._now() + _SECONDS_BEFORE_RETRYING)

    @property
    def owes_time(self) -> bool:
        """Whether deadlines are yet to be moved on, so that none can be trusted."""
        return self._lost_since is not None

    async def release(self) -> float:
        """Returns how many seconds were given back."""
        if self._held:
            self._held, self._offset = False, self._now() - self._steady()
        lost = 0 if self._lost_since is None else self._now() - self._lost_since
        await self._handle_all_due()
        return lost

    async def follow_wall_clock(self) -> None:
        """Moves every deadline by any jump of the wall clock. Call it before reading or setting one."""
        if not self._jump():
            return
        async with self._following:
            if jump := self._jump():
                await self._database.write(stored.shift, jump)
                self._offset += jump
                if self._lost_since is not None:
                    self._lost_since += jump
                self._watchers.wake()
                log.warning("This machine's clock jumped by %+d s, so every deadline moved with it", jump)
                self._announce(jump)

    def schedule_wake(self, wake_at: float | None) -> None:
        """Brings the timer forward to this wall-clock time, if it is sooner. None only notes that the bot is awake."""
        if self._overslept():
            self._lose_time_from(self._alive_at + self._offset)
        self._alive_at = self._steady()
        if wake_at is None or self._held:
            return
        delay = max(0, wake_at - self._now()) + 0.01  # a little late, since a hair early would find nothing due
        if not self._timer or self._alive_at + delay < self._due_at:
            self._cancel_timer()
            self._timer, self._due_at = asyncio.get_running_loop().call_later(delay, self._wake), self._alive_at + delay

    async def close(self) -> None:
        """Notes the time, unless a jump or a sleep has put it past the timer. Then the next start gives more back."""
        is_overdue = bool(self._timer) and self._now() > self._due_at + self._offset + _SMALLEST_JUMP
        was_running, lost_since = not self._held and not is_overdue, self._lost_since
        self.hold()
        await self._tasks.close()
        if was_running:
            with suppress(StorageError):
                if lost_since is None:
                    await self._database.write(stored.save_stop, self._now())
                else:
                    await self._database.write(stored.give_back, lost_since, self._now())

    def _jump(self) -> int:
        jump = round(self._now() - self._steady() - self._offset)
        return jump if abs(jump) >= _SMALLEST_JUMP and not self._held else 0

    def _overslept(self) -> bool:
        """A timer that is long overdue means that the process was frozen, or that the steady clock runs in sleep."""
        return bool(self._timer) and self._steady() - max(self._due_at, self._alive_at) > _SECONDS_LATE_IF_SUSPENDED

    def _lose_time_from(self, since: float) -> None:
        self._lost_since = since if self._lost_since is None else min(since, self._lost_since)

    def _announce(self, seconds: float) -> None:
        for subscriber in self._jump_subscribers:
            self._tasks.start(subscriber(seconds))

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _wake(self) -> None:
        self.schedule_wake(None)
        self._cancel_timer()
        self._tasks.start(self._handle_all_due())

    async def _handle_all_due(self) -> None:
        if self._busy:
            return  # the run under way looks for the next wake when it ends
        self._busy = True
        try:
            await self.follow_wall_clock()
            await self._give_back()
            went_well = True
            for find_due, on_due in self._handlers.items():
                for due in await self._database.read(find_due, self._now()):
                    went_well &= await self._handle_due(on_due, due)
            wake_at = await self._database.read(stored.next_wake)
            self.schedule_wake(wake_at if went_well and not self.owes_time else self._now() + _SECONDS_BEFORE_RETRYING)
        except StorageError as error:
            log.error("The clocks are stopped, because the database failed: %s", error)
            self.note_refusal()
        finally:
            self._busy = False

    async def _give_back(self) -> None:
        since, refused_at, now = self._lost_since, self._refused_at, self._now()
        if since is None or (refused_at is not None and self._steady() - refused_at < _SECONDS_OF_CALM):
            return
        await self._database.write(stored.give_back, since, now)
        if self._refused_at == refused_at:
            self._refused_at = None
        self._lost_since = now if self._held or self._refused_at is not None else None
        self._watchers.wake()
        if refused_at is not None:  # after an outage, `release` says how much
            self._announce(now - since)

    async def _handle_due(self, on_due: _OnDue, due: str) -> bool:
        try:
            if not self._held and not self.owes_time:
                await on_due(due)
        except Declined:
            pass  # it closed meanwhile
        except StorageError:
            raise
        except Exception:
            log.exception("The clock of match or tournament %s failed", due)
            return False
        return True
