"""A server's settings and leaderboards, and what becomes of its data when the bot is removed."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from cachetools import TTLCache

from ..language import ENGLISH, Language, language_for
from ..model import flow
from ..model.options import DAY, Choices, LiveLeaderboard, ServerSettings
from ..model.ratings import RATED
from ..model.records import Leaderboard, Measure, Period, Stats, month_of
from ..store import browsers, erasing, exercises, files, guests, records, watch_links
from ..store import servers as stored
from ..store.database import Database, StorageError
from .errors import Declined
from .limits import DAYS_SIGNED_IN
from .matches import Matches
from .people import People
from .tasks import steady_time
from .tournaments import Tournaments

log = logging.getLogger(__name__)

_DAYS_KEPT_AFTER_REMOVAL = 30
_DAYS_EXERCISES_ARE_KEPT = 7
_DAYS_A_RESULT_CAN_BE_WATCHED = 7


class Servers:
    def __init__(
        self, database: Database, matches: Matches, tournaments: Tournaments, people: People, clock: Callable[[], float]
    ) -> None:
        self._database, self._matches, self._now = database, matches, clock
        self._tournaments, self._people = tournaments, people
        self._languages: TTLCache[int, str] = TTLCache(10_000, DAY, steady_time)  # every board asks

    async def settings(self, guild_id: int) -> ServerSettings:
        return await self._database.read(stored.settings, guild_id)

    async def language(self, guild_id: int) -> Language:
        """Of the messages that everyone sees."""
        code = self._languages.get(guild_id)
        return language_for(code or self._languages.setdefault(guild_id, (await self.settings(guild_id)).language))

    async def start_in(self, guild_id: int, language: Language) -> None:
        """Gives a new server its language. One that has any data here keeps what it has."""
        if language is not ENGLISH:
            await self._database.write_unsynced(stored.add_if_new, guild_id, ServerSettings(language=language.code))
            self._languages.pop(guild_id, None)

    async def change_settings(
        self,
        guild_id: int,
        defaults: Choices,
        timezone: str | None = None,
        channels: tuple[int, ...] | None = None,
        language: str | None = None,
    ) -> ServerSettings:
        """Changes only what is given. The caller checks that the person may."""

        def change(old: ServerSettings) -> ServerSettings:
            new = replace(
                old,
                defaults=old.defaults.but(defaults),
                timezone=timezone or old.timezone,
                language=language or old.language,
            )
            return new if channels is None else replace(new, channels=channels)

        changed = await self._database.write(stored.change_settings, guild_id, change)
        self._languages[guild_id] = changed.language
        return changed

    async def set_leaderboard_channel(self, guild_id: int, channel_id: int | None) -> ServerSettings:
        """Where the live leaderboard is kept, or None for nowhere. The caller checks that the person may."""

        def change(old: ServerSettings) -> ServerSettings:
            since = old.leaderboard.since if old.leaderboard else month_of(self._now(), old.timezone)
            return replace(old, leaderboard=LiveLeaderboard(channel_id, since) if channel_id else None)

        return await self._database.write(stored.change_settings, guild_id, change)

    async def with_live_leaderboards(self) -> list[int]:
        return await self._database.read(stored.with_live_leaderboards)

    async def drop_channel(self, guild_id: int, channel_id: int) -> None:
        """A deleted channel leaves the settings. If it was the last where games may start, they start anywhere."""

        def without(old: ServerSettings) -> ServerSettings:
            live = old.leaderboard if old.leaderboard and old.leaderboard.channel_id != channel_id else None
            return replace(old, channels=tuple(each for each in old.channels if each != channel_id), leaderboard=live)

        if without(settings := await self.settings(guild_id)) != settings:
            await self._database.write(stored.change_settings, guild_id, without)

    async def leaderboard(
        self, guild_id: int, measure: Measure, period: Period, page: int, asker: int
    ) -> tuple[Leaderboard, str | None]:
        """With its month, unless it is for all time."""
        month = None
        if period != "all":
            month = month_of(self._now(), (await self.settings(guild_id)).timezone, before=period == "last")
        return await self._database.read(records.leaderboard, guild_id, month or RATED, measure, page, asker), month

    async def stats(self, guild_id: int, user_id: int, asker: int) -> Stats:
        """This person's records in the server. Among their rivals, the `asker` comes first."""
        return await self._database.read(records.stats, guild_id, user_id, asker)

    async def set_hidden(self, guild_id: int, user_id: int, hidden: bool) -> None:
        """Off the server's boards, or back on. Their games still count. The caller checks that the person may."""
        await self._database.write(stored.set_hidden, guild_id, user_id, hidden)

    async def removals(self) -> dict[int, float | None]:
        """Every server with data here, and when the bot was removed from it."""
        return await self._database.read(stored.removals)

    async def is_present(self, guild_id: int) -> bool:
        """Whether the server has data here, and has not removed the bot."""
        return await self._database.read(stored.is_present, guild_id)

    async def open_matches(self, guild_id: int) -> dict[int, str]:
        """By channel."""
        return await self._database.read_latest(stored.open_matches, guild_id)

    async def joined(self, guild_id: int) -> None:
        """The bot is in this server, so any erasing of its data is called off."""
        await self._database.write(stored.mark_present, guild_id)

    async def removed(self, guild_id: int) -> None:
        """Closes the server's matches and tournaments. Its data is erased in 30 days unless the bot is invited back."""
        await self._database.write(stored.mark_removed, guild_id, self._now())
        await self._tournaments.place_gone(guild_id)
        for match_id in (await self.open_matches(guild_id)).values():
            await self.channel_gone(match_id)

    async def channel_gone(self, match_id: str) -> None:
        """Closes the match, if it is still open."""
        with suppress(Declined):
            async with self._matches.changing(match_id) as match:
                await self._matches.commit(match, flow.closed(match, "channel_gone"))

    async def keep_house(self) -> None:
        """Erases whatever has been kept long enough, for as long as the bot runs."""
        while True:
            wait = 60.0 * 60
            try:
                wait = await self._erase_old_data()
            except (StorageError, OSError) as error:
                log.error("Old data could not be erased: %s", error)
            except Exception:
                log.exception("Old data could not be erased")
            await asyncio.sleep(wait)

    async def _erase_old_data(self) -> float:
        now, wait, erased = self._now(), float(DAY), []
        for guild_id, removed_at in (await self.removals()).items():
            if removed_at is None:
                continue
            if (left := removed_at + _DAYS_KEPT_AFTER_REMOVAL * DAY - now) > 0:
                wait = min(wait, left + 10)
                continue
            while await self._database.write(erasing.erase_some_of_server, guild_id):
                pass
            erased.append(guild_id)
        await self._database.write(exercises.prune, now - _DAYS_EXERCISES_ARE_KEPT * DAY)
        await self._database.write(browsers.prune, now - DAY, now - DAYS_SIGNED_IN * DAY)
        await self._database.write(guests.prune_invitations, now)
        await self._database.write(watch_links.prune, now - _DAYS_A_RESULT_CAN_BE_WATCHED * DAY)
        await self._people.forget_absent_guests()
        after: int | None = 0
        while after is not None:
            after = await self._database.write_unsynced(erasing.erase_some_unused_people, after, bool(erased))
        for guild_id in erased:
            await self._database.write(erasing.erase_server_itself, guild_id)
            log.info("Erased the data of a server that removed the bot %d days ago", _DAYS_KEPT_AFTER_REMOVAL)
        await self._database.write(erasing.rebuild_people)
        await asyncio.to_thread(files.prune_spare_copies, self._database.path, now)
        await self._database.scrub()
        return wait
