"""Archives the threads of a tournament's finished tables, so that the channel's list shows only those in play."""

from __future__ import annotations

import discord
from cachetools import LRUCache

from ...service import Service
from ...service.tasks import Tasks
from ...tournaments.rounds import BREAK_MINUTES
from ...tournaments.tournament import Tournament
from .refresher import refresher
from .request_queue import Priority, RequestQueue


class ThreadArchiver:
    """Commands can fail in an archived thread, so each stays until the next round, or a break's length after the end.

    One that is missed through a restart or a refusal is left to Discord's own timer.
    """

    def __init__(self, client: discord.Client, service: Service, requests: RequestQueue, tasks: Tasks) -> None:
        self._client, self._service, self._requests = client, service, requests
        self._refresher = refresher("A thread of tournament", self._archive, tasks)
        self._done: LRUCache[int, bool] = LRUCache(10_000)  # so that one which people have reopened stays open

    def on_change(self, tournament: Tournament) -> None:
        if not tournament.is_open and not tournament.live_tables:
            self._refresher.wake_in(60 * BREAK_MINUTES, tournament.id)
        elif (
            tournament.is_open and tournament.round > 1 and not any(table.needs_dealing for table in tournament.tables)
        ):
            self._refresher.wake(tournament.id)

    async def _archive(self, tournament_id: str) -> None:
        tournament = await self._service.tournaments.view(tournament_id)
        if not (guild := self._client.get_guild(tournament.guild_id)):
            return
        in_use = await self._service.servers.open_matches(guild.id)
        for table in tournament.tables:
            is_past = table.round < tournament.round or not tournament.is_open
            thread = guild.get_thread(table.thread_id or 0)  # discord.py holds only those that are active
            if is_past and thread and thread.id not in in_use and thread.id not in self._done:
                self._done[thread.id] = True
                await self._requests.wait_for_turn(Priority.CATCH_UP)
                await thread.edit(archived=True)
