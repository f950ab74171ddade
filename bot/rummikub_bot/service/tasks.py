"""Work that goes on beside the interaction that started it."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()
        self._closed = False

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None] | None:
        """A failure is logged. After `close`, nothing is started."""
        if self._closed:
            work.close()
            return None
        self._running.add(task := asyncio.create_task(work))
        task.add_done_callback(self._finished)
        return task

    async def close(self, seconds_to_finish: float = 0) -> None:
        """Cancels whatever has not finished in that time, and waits for it to stop."""
        self._closed = True
        if tasks := list(self._running):
            if seconds_to_finish:
                await asyncio.wait(tasks, timeout=seconds_to_finish)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed", exc_info=error)


def steady_time() -> float:
    """Seconds by the event loop's clock, which never jumps."""
    return asyncio.get_running_loop().time()
