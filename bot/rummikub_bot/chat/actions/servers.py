"""Leaderboards, stats, settings, languages and being forgotten."""

from __future__ import annotations

import logging
from collections.abc import Hashable

from cachetools import TTLCache
from discord import Interaction, app_commands

from ...language import speaking
from ...model.options import Choices, ServerSettings
from ...model.records import Measure, Period
from ...model.timezones import timezone_meant, timezones_like
from ...service import Service
from ...service.errors import StorageError
from ...service.lobbies import Person
from ...service.tasks import steady_time
from .. import permissions
from ..delivery.live_leaderboards import LiveLeaderboards
from ..delivery.replies import post, say, send, show
from ..locales import language_of
from ..screens.screen import MOST_OPTIONS, Screen
from ..screens.servers import (
    cities_screen,
    forgetting_screen,
    hiding_screen,
    leaderboard_screen,
    settings_screen,
    shared_leaderboard_screen,
    stats_screen,
)
from ..text import records, refusals
from ..text import servers as words

log = logging.getLogger(__name__)


class ServerActions:
    def __init__(self, service: Service, live: LiveLeaderboards) -> None:
        self._live, self._now = live, service.clock
        self._servers, self._people, self._languages = service.servers, service.people, service.languages
        self._just_shared: TTLCache[Hashable, bool] = TTLCache(1000, 60, steady_time)

    async def leaderboard(self, interaction: Interaction, measure: Measure, period: Period, page: int = 0) -> None:
        board, month = await self._servers.leaderboard(
            interaction.guild_id or 0, measure, period, page, interaction.user.id
        )
        if not interaction.message:  # by the command, and not at each page
            self._live.bring_back(interaction.guild_id or 0)
        await show(interaction, leaderboard_screen(board, measure, period, month))

    async def share_leaderboard(self, interaction: Interaction, measure: Measure, period: Period, page: int) -> None:
        if not permissions.may_write(interaction):
            await say(interaction, records.CANNOT_SHARE())
        elif (key := (interaction.channel_id, measure, period, page)) in self._just_shared:
            await say(interaction, records.JUST_SHARED())
        else:
            self._just_shared[key] = True
            try:
                board, month = await self._servers.leaderboard(interaction.guild_id or 0, measure, period, page, 0)
                with speaking(await self._servers.language(interaction.guild_id or 0)):
                    text = records.shared_leaderboard(board, measure, period, month)
                    await post(interaction, shared_leaderboard_screen(text, measure, period))
            except Exception:
                self._just_shared.pop(key, None)
                raise

    async def stats(self, interaction: Interaction, who: Person) -> None:
        found = await self._servers.stats(interaction.guild_id or 0, who.id, interaction.user.id)
        await send(interaction, stats_screen(who, found, for_moderator=permissions.manages_boards(interaction)))

    async def set_hidden(self, interaction: Interaction, user_id: int, *, hidden: bool) -> None:
        if not permissions.manages_boards(interaction):
            return await say(interaction, refusals.NEEDS_A_MODERATOR())
        await self._servers.set_hidden(interaction.guild_id or 0, user_id, hidden)
        self._live.refresh(interaction.guild_id or 0)
        await show(interaction, hiding_screen(user_id, hidden=hidden))
        return None

    async def settings(
        self,
        interaction: Interaction,
        defaults: Choices,
        timezone: str | None = None,
        channels: tuple[int, ...] | None = None,
        language: str | None = None,
    ) -> None:
        """Checked on every use, since Discord cannot restrict a subcommand and a role can be taken away."""
        if not permissions.manages_server(interaction):
            return await say(interaction, refusals.NEEDS_MANAGE_SERVER())
        guild_id, now = interaction.guild_id or 0, self._now()
        meant, cities = (timezone_meant(timezone), timezones_like(timezone, now)) if timezone else (None, [])
        if timezone and not meant and not cities:
            return await say(interaction, words.UNKNOWN_TIMEZONE())
        changed = await self._servers.change_settings(guild_id, defaults, meant, channels, language)
        self._live.bring_back(guild_id)
        self._live.refresh(guild_id)
        if cities and not meant:
            await show(interaction, cities_screen(cities[:MOST_OPTIONS], now))
        else:
            await show(interaction, settings_screen(changed, now, _trouble_with_leaderboard(interaction, changed)))
        return None

    async def set_leaderboard_channel(self, interaction: Interaction, channel_id: int | None) -> None:
        guild_id = interaction.guild_id or 0
        if not permissions.manages_server(interaction):
            await say(interaction, refusals.NEEDS_MANAGE_SERVER())
        elif channel_id and (missing := permissions.missing_for_text(interaction, channel_id)):
            warning = words.cannot_keep_leaderboard(channel_id, missing)
            await show(interaction, settings_screen(await self._servers.settings(guild_id), self._now(), warning))
        else:
            changed = await self._servers.set_leaderboard_channel(guild_id, channel_id)
            self._live.refresh(guild_id)
            await show(interaction, settings_screen(changed, self._now()))

    async def suggest_timezones(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        found = timezones_like(typed, now := self._now())[:MOST_OPTIONS]
        with speaking(await language_of(interaction, self._languages)):
            return [app_commands.Choice(name=words.timezone_option(each, now), value=each) for each in found]

    async def choose_language(self, interaction: Interaction, code: str | None) -> None:
        await self._languages.choose(interaction.user.id, code)

    async def own_language(self, interaction: Interaction) -> None:
        user_id, of_server = interaction.user.id, await self._servers.language(interaction.guild_id or 0)
        with speaking(await self._languages.of(user_id)):  # it may just have changed
            is_chosen = await self._languages.has_chosen(user_id)
            await say(interaction, words.own_language(is_chosen=is_chosen, of_server=of_server))

    async def ask_to_forget(self, interaction: Interaction) -> None:
        await send(interaction, forgetting_screen())

    async def forget(self, interaction: Interaction) -> None:
        try:
            traces = await self._people.forget(interaction.user.id)
        except StorageError as error:  # the usual apology says that nothing was lost
            log.error("An erasure stopped part-way, because the database failed: %s", error)
            await say(interaction, words.NOT_ALL_FORGOTTEN())
        else:
            await self._live.refresh_all()
            await show(interaction, Screen().text(words.forgotten(traces)))


def _trouble_with_leaderboard(interaction: Interaction, settings: ServerSettings) -> str:
    live = settings.leaderboard
    missing = permissions.missing_for_text(interaction, live.channel_id) if live else []
    return words.cannot_keep_leaderboard(live.channel_id, missing) if live and missing else ""
