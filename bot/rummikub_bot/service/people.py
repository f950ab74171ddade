"""What belongs to a person rather than a table: their preferences, and the right to be forgotten."""

from __future__ import annotations

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from ..model import flow
from ..model.options import DAY, Preferences
from ..store import erasing, files, guests, records
from ..store import people as stored
from ..store.database import Database, StorageError
from .errors import Cost, Declined
from .languages import Languages
from .limits import DAYS_SIGNED_IN, Limits
from .matches import Matches
from .tournaments import Tournaments
from .watchers import Watchers

log = logging.getLogger(__name__)


class Traces(NamedTuple):
    """What is left of someone who has been erased. `Servers.keep_house` sees to both, once a day."""

    in_old_pages: bool
    in_copies_until: float | None


class People:
    def __init__(
        self,
        database: Database,
        matches: Matches,
        tournaments: Tournaments,
        languages: Languages,
        watchers: Watchers,
        limits: Limits,
        random: Random,
    ) -> None:
        self._database, self._matches, self._limits, self._random = database, matches, limits, random
        self._tournaments, self._languages, self._watchers = tournaments, languages, watchers

    async def prefer(self, user_id: int, **changes: bool) -> None:
        """Sets the named fields of Preferences, for every table and server."""
        await self._database.write(stored.prefer, user_id, changes)

    async def preferences(self, user_id: int) -> Preferences:
        return await self._database.read(stored.preferences, user_id)

    async def end_welcome(self, user_id: int) -> None:
        """They are pointed to the lessons no more."""
        with suppress(StorageError):  # a later panel will do
            await self._database.write_unsynced(stored.mark_knows_of_lessons, user_id)

    async def forget(self, user_id: int) -> Traces:
        """In every server, leaving any open match or tournament. After a StorageError, a second call does the rest."""
        self._limits.spend(Cost.ERASURE, user_id)
        is_overwritten = await self._erase(user_id)
        copies = await asyncio.to_thread(files.spare_copies, self._database.path)
        return Traces(not is_overwritten, max(*copies.values(), self._matches.now()) + DAY if copies else None)

    async def forget_again(self) -> None:
        """Everyone who had been forgotten, and whom a restore has brought back."""
        for user_id in await self._database.read_latest(erasing.brought_back):
            await self._erase(user_id)

    async def forget_absent_guests(self) -> None:
        for user_id in await self._database.read_latest(guests.absent, self._matches.now() - DAYS_SIGNED_IN * DAY):
            await self._erase(user_id)

    async def _erase(self, user_id: int) -> bool:
        """True once their id and names are gone from the file."""
        while await self._database.write_unsynced(erasing.erase_some_history, user_id):
            pass
        await self._tournaments.forget(user_id)  # first, so that no new table seats them
        for match_id in await self._database.read_latest(erasing.open_seats, user_id):
            with suppress(Declined):
                await self._withdraw(match_id, user_id)
        await self._database.write(erasing.erase_person, user_id)
        self._languages.forget(user_id)
        self._watchers.wake(user_id=user_id)
        try:
            await self._database.scrub()
        except StorageError as error:
            log.warning("Someone was erased, but the database's log was not emptied: %s", error)
            return False
        return True

    async def _withdraw(self, match_id: str, user_id: int) -> None:
        async with self._matches.changing(match_id) as match:
            for dealt in match.live_game.seats_dealt if match.live_game and match.rated else ():
                if match.seats[dealt].user_id == user_id:
                    await self._database.write(records.keep_skill, match, dealt)
            after, now = replace(match, barred=match.barred - {user_id}), self._matches.now()
            if (seat := match.seat_of(user_id)) is None:
                change = flow.answered(after, user_id, self._random, now)
            else:
                change = flow.without(after, seat, "left", self._random, now)
            nobody = partial(replace, user_id=None, name="", secret="")
            seats = (nobody(each) if each.user_id == user_id else each for each in change.match.seats)
            await self._matches.commit(match, replace(change.match, seats=tuple(seats)), change.event)
