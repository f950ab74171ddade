"""Follows what the gateway says: whether players can reach the bot, and which servers and channels still exist."""

from __future__ import annotations

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from ..service import Service
from ..service.errors import StorageError
from .delivery import failures
from .delivery.board_deleter import BoardDeleter
from .delivery.publisher import Publisher
from .delivery.request_queue import Priority, RequestQueue
from .delivery.tournaments import TournamentPublisher

log = logging.getLogger(__name__)

_SECONDS_WORTH_CORRECTING = 30  # a deadline put back by less is not worth an edit of every board
_SECONDS_BEFORE_RETRYING = 10


class Presence:
    def __init__(
        self,
        client: discord.Client,
        service: Service,
        publisher: Publisher,
        tournaments: TournamentPublisher,
        deleter: BoardDeleter,
        requests: RequestQueue,
    ) -> None:
        self._client, self._service, self._publisher, self._deleter, self._requests = (
            client,
            service,
            publisher,
            deleter,
            requests,
        )
        self._tournaments = tournaments
        self._connected: set[int] = set()
        self._started = False
        self._listed: defaultdict[int, set[int]] = defaultdict(set)  # each shard's servers since it last logged in

    def shard_logged_in(self, shard_id: int) -> None:
        self._listed[shard_id].clear()

    def server_listed(self, guild: discord.Guild) -> None:
        self._listed[guild.shard_id].add(guild.id)

    async def shard_up(self, shard_id: int) -> None:
        """Once every shard is up, the clocks run again and whatever was owed to Discord is sent."""
        self._connected.add(shard_id)
        if len(self._connected) < (self._client.shard_count or 1):
            return
        lost = await self._service.timekeeper.release()
        is_start, self._started = not self._started, True
        if is_start or lost > _SECONDS_WORTH_CORRECTING:
            await self._catch_up(clocks_moved=lost > _SECONDS_WORTH_CORRECTING)
        if is_start:
            await _despite_the_database(self._deleter.resume)

    async def clock_jumped(self, seconds: float) -> None:
        if abs(seconds) > _SECONDS_WORTH_CORRECTING:
            await self._catch_up(clocks_moved=True)

    def shard_down(self, shard_id: int) -> None:
        """Stops every clock, since some players cannot reach the bot."""
        self._connected.discard(shard_id)
        self._service.timekeeper.hold()

    async def channel_deleted(self, guild_id: int, channel_id: int, *, is_parent: bool) -> None:
        """A parent takes its archived threads with it, and Discord does not list those."""
        await self._gone(guild_id, channel_id)
        if is_parent and (guild := self._client.get_guild(guild_id)):
            await self._check_unseen(guild)

    async def reconcile(self, shard_id: int) -> None:
        """Finds what was deleted while this shard was not listening. It waits out a database that is failing."""
        await _despite_the_database(partial(self._reconcile, shard_id))

    async def _catch_up(self, *, clocks_moved: bool) -> None:
        await _despite_the_database(partial(self._publisher.resume, clocks_moved=clocks_moved))
        await _despite_the_database(self._tournaments.resume)

    async def _reconcile(self, shard_id: int) -> None:
        servers = self._service.servers
        for guild_id, removed_at in (await servers.removals()).items():
            if (guild_id >> 22) % (self._client.shard_count or 1) != shard_id:
                continue
            guild = self._client.get_guild(guild_id)
            if not guild or await self._is_left_over(guild):
                await servers.removed(guild_id)
                continue
            if removed_at is not None:
                await servers.joined(guild_id)
            if not guild.unavailable:  # an outage, not a removal
                await self._check_unseen(guild)

    async def _is_left_over(self, guild: discord.Guild) -> bool:
        """discord.py keeps a server in its cache when a fresh login no longer lists it. Asking makes sure."""
        if guild.unavailable or guild.id in self._listed[guild.shard_id]:
            return False
        try:
            await self._client.fetch_guild(guild.id, with_counts=False)
        except failures.DISCORD_FAILURES as error:
            return isinstance(error, discord.NotFound | discord.Forbidden)
        return False

    async def _check_unseen(self, guild: discord.Guild) -> None:
        servers = self._service.servers
        in_use = *await servers.open_matches(guild.id), *await self._service.tournaments.open_in(guild.id)
        for channel_id in {*in_use, *(await servers.settings(guild.id)).channels}:
            if not guild.get_channel_or_thread(channel_id):
                self._requests.enqueue(Priority.CATCH_UP, channel_id, partial(self._check, guild.id, channel_id))

    async def _check(self, guild_id: int, channel_id: int) -> None:
        """Only asking tells a deleted channel from an archived thread."""
        try:
            await self._client.fetch_channel(channel_id)
        except failures.DISCORD_FAILURES as error:
            if failures.code(error) in failures.CHANNEL_GONE:
                await self._gone(guild_id, channel_id)

    async def _gone(self, guild_id: int, channel_id: int) -> None:
        servers = self._service.servers
        await servers.drop_channel(guild_id, channel_id)
        await self._service.tournaments.place_gone(guild_id, channel_id)
        if match_id := (await servers.open_matches(guild_id)).get(channel_id):
            log.info("Match %s is closed, because its channel is gone", match_id)
            await servers.channel_gone(match_id)


async def _despite_the_database(step: Callable[[], Awaitable[None]]) -> None:
    """Nothing else would ask for these steps again."""
    while True:
        try:
            return await step()
        except StorageError as error:
            log.error("Catching up with Discord waits, because the database failed: %s", error)
            await asyncio.sleep(_SECONDS_BEFORE_RETRYING)
