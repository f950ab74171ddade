"""The one loop that keeps something up with a changing state: a board, a live message, or computers' turns."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from .tasks import Tasks, steady_time

FIRST_WAIT = 2  # seconds
_LONGEST_WAIT = 120

_Key = TypeVar("_Key")


def growing_waits(longest: float) -> Iterator[float]:
    """The seconds to wait after each failure in a row."""
    wait: float = FIRST_WAIT
    while True:
        yield wait
        wait = min(2 * wait, longest)


class CatchUp(Generic[_Key]):
    """Runs `step` for a key whenever that is woken: never twice at once, and once more if it was woken meanwhile.

    `step` reads the latest state for itself, so an older one never lands after a newer. If it returns False it is run
    again after a growing wait, which waking does not shorten.
    """

    def __init__(self, step: Callable[[_Key], Awaitable[bool]], tasks: Tasks) -> None:
        self._step, self._tasks = step, tasks
        self._running: dict[_Key, asyncio.Task[None] | None] = {}
        self._woken: set[_Key] = set()
        self._timers: dict[_Key, asyncio.TimerHandle] = {}

    def wake(self, key: _Key) -> None:
        self._woken.add(key)
        if key not in self._running:
            self._running[key] = self._tasks.start(self._run(key))

    def wake_in(self, seconds: float, key: _Key) -> None:
        """Unless it is to be woken sooner, or is woken meanwhile."""
        if not (timer := self._timers.get(key)) or steady_time() + seconds < timer.when():
            self._cancel_timer(key)
            self._timers[key] = asyncio.get_running_loop().call_later(seconds, self.wake, key)

    def rest(self, key: _Key) -> None:
        """From within `step`: it is not run again for any waking so far."""
        self._woken.discard(key)

    async def wait(self, key: _Key) -> None:
        """Until it has caught up."""
        if task := self._running.get(key):
            await asyncio.wait([task])

    @contextmanager
    def held(self, key: _Key) -> Iterator[None]:
        """For a new key whose first step the caller takes itself. It is woken afterwards."""
        self._running.setdefault(key, None)
        try:
            yield
        finally:
            if not self._running.get(key):
                self._running.pop(key, None)
            self.wake(key)

    async def _run(self, key: _Key) -> None:
        waits = growing_waits(_LONGEST_WAIT)
        try:
            while key in self._woken:
                self._woken.discard(key)
                self._cancel_timer(key)
                if not await self._step(key):
                    self._woken.add(key)
                    await asyncio.sleep(next(waits))
        finally:
            del self._running[key]

    def _cancel_timer(self, key: _Key) -> None:
        if timer := self._timers.pop(key, None):
            timer.cancel()
