"""Sees that each day on which the bot runs has its backup."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from datetime import date
from threading import Event

from ..store.daily_backups import DailyBackups
from ..store.database import Database, StorageError

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_LOOKS = 10 * 60  # not one sleep until midnight, since that stands still while a laptop is shut
_SECONDS_AFTER_FAILING = 60 * 60


async def keep_backing_up(database: Database, backups: DailyBackups, today: Callable[[], date] = date.today) -> None:
    """Until cancelled. The copy is made in a thread, on a connection of its own, so no move waits for it."""
    stopping, done = Event(), None
    try:
        while True:
            wait = _SECONDS_BETWEEN_LOOKS
            if (day := today()) != done:
                try:
                    async with database.copying:
                        made = await asyncio.to_thread(backups.catch_up, day, stopping)
                except StorageError as error:
                    log.error("The daily backup in %s failed, and is tried again in an hour: %s", backups.folder, error)
                    wait = _SECONDS_AFTER_FAILING
                else:
                    done = day
                    if made:
                        log.info("Made today's backup, %s", made)
            await asyncio.sleep(wait)
    finally:
        stopping.set()
