"""Keeps one leaderboard message current in each server that asked for it, and posts each month's winners."""

from __future__ import annotations

from dataclasses import replace

import discord
from cachetools import TTLCache

from ...language import language_for, speaking
from ...model.options import DAY, LiveLeaderboard
from ...model.records import Leaderboard, Measure, Period, month_of, next_month_begins
from ...model.views import MatchView
from ...service import Service
from ...service.tasks import Tasks, steady_time
from ..screens.screen import Screen
from ..screens.servers import shared_leaderboard_screen
from ..text import records
from ..text.board import STAND_IN_NAME
from . import failures
from .posts import Destination, Posts
from .refresher import refresher

_NAME = "leaderboard"
_SECONDS_BETWEEN_EDITS = 60
_SECONDS_AFTER_A_REFUSAL = 60 * 60  # Discord bans addresses that keep being refused
_MEASURES: tuple[Measure, ...] = ("wins", "rating", "points")


class LiveLeaderboards:
    def __init__(self, service: Service, posts: Posts, tasks: Tasks) -> None:
        self._servers, self._now, self._posts = service.servers, service.clock, posts
        self._refresher = refresher("The leaderboard of server", self._refresh, tasks)
        self._resting_until: TTLCache[int, float] = TTLCache(10_000, _SECONDS_AFTER_A_REFUSAL, steady_time)

    def on_change(self, match: MatchView) -> None:
        if match.rated and match.game and not match.on_turn:
            self._refresh_when_rested(match.guild_id)

    def bring_back(self, guild_id: int) -> None:
        """Posts the message again, if it has been deleted. Anyone can ask, so it keeps to the pace of edits."""
        self._posts.doubt(guild_id, _NAME)
        self._refresh_when_rested(guild_id)

    def refresh(self, guild_id: int) -> None:
        """At once, as after a change of settings. It costs no request unless the message would differ."""
        self._refresher.wake(guild_id)

    async def refresh_all(self) -> None:
        for guild_id in await self._servers.with_live_leaderboards():
            self.refresh(guild_id)

    def _refresh_when_rested(self, guild_id: int) -> None:
        if (rest := self._resting_until.get(guild_id, 0) - steady_time()) > 0:
            self._refresher.wake_in(rest, guild_id)
        else:
            self.refresh(guild_id)

    async def _refresh(self, guild_id: int) -> None:
        settings = await self._servers.settings(guild_id)
        if not (live := settings.leaderboard):
            await self._posts.remove(guild_id, _NAME)
            return
        if not await self._servers.is_present(guild_id):
            return
        # A day at most, since the steady clock can stand still while the machine sleeps.
        now = self._now()
        self._refresher.wake_in(min(DAY, next_month_begins(now, settings.timezone) - now + 1), guild_id)
        self._resting_until[guild_id] = steady_time() + _SECONDS_BETWEEN_EDITS
        try:
            with speaking(language_for(settings.language)):
                await self._post_winners(guild_id, live, month_of(now, settings.timezone, before=True))
                await self._keep_current(guild_id, live)
        except discord.HTTPException as error:
            if error.code in failures.CHANNEL_GONE:
                await self._servers.drop_channel(guild_id, live.channel_id)
            elif not failures.is_passing(error):
                self._resting_until[guild_id] = steady_time() + _SECONDS_AFTER_A_REFUSAL
            raise

    async def _keep_current(self, guild_id: int, live: LiveLeaderboard) -> None:
        ratings, _ = await self._board(guild_id, "rating", "all")
        wins, month = await self._board(guild_id, "wins", "month")

        def draw(*, names: bool) -> Screen:
            return shared_leaderboard_screen(records.live(_shown(ratings, names), _shown(wins, names), month))

        await self._posts.keep(Destination(guild_id, _NAME, live.channel_id), draw)

    async def _post_winners(self, guild_id: int, live: LiveLeaderboard, month: str) -> None:
        destination = Destination(guild_id, f"winners {month}", live.channel_id)
        if month < live.since or await self._posts.has(destination):
            return
        boards = {each: await self._podium(guild_id, each) for each in _MEASURES}

        def draw(*, names: bool) -> str:
            return records.winners({measure: _shown(board, names) for measure, board in boards.items()}, month)

        if any(row.record.wins for row in boards["wins"].rows):
            await self._posts.once(destination, draw)

    async def _podium(self, guild_id: int, measure: Measure) -> Leaderboard:
        """Last month's, with as many pages as a tie for third place runs to."""
        board, _ = await self._board(guild_id, measure, "last")
        while board.page + 1 < board.pages and board.rows[-1].place <= 3:
            following, _ = await self._board(guild_id, measure, "last", board.page + 1)
            board = following._replace(rows=board.rows + following.rows)
        return board

    async def _board(
        self, guild_id: int, measure: Measure, period: Period, page: int = 0
    ) -> tuple[Leaderboard, str | None]:
        return await self._servers.leaderboard(guild_id, measure, period, page, asker=0)


def _shown(board: Leaderboard, names: bool) -> Leaderboard:
    unnamed = [
        row._replace(record=replace(row.record, name=STAND_IN_NAME(number=number)))
        for number, row in enumerate(board.rows, 1)
    ]
    return board if names else board._replace(rows=unnamed)
