"""The Discord client, which wires the store, the service, the chat and the browser's table together."""

from __future__ import annotations

import asyncio
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random, SystemRandom

import aiohttp
import discord
from discord import app_commands

from .chat.actions import Actions
from .chat.commands import add_commands
from .chat.community import Community
from .chat.delivery.attachments import Attachments
from .chat.delivery.board_deleter import BoardDeleter
from .chat.delivery.boards import Boards
from .chat.delivery.live_leaderboards import LiveLeaderboards
from .chat.delivery.panels import Panels
from .chat.delivery.posts import Posts
from .chat.delivery.publisher import Publisher
from .chat.delivery.replies import answering
from .chat.delivery.request_queue import Priority, RequestQueue
from .chat.delivery.thread_archiver import ThreadArchiver
from .chat.delivery.tournaments import TournamentPublisher
from .chat.locales import first_language, language_of
from .chat.presence import Presence
from .chat.registration import register
from .chat.router import route
from .chat.table_links import TableLinks
from .language import speaking
from .model.public_address import PublicAddress
from .service import Service
from .service.backups import keep_backing_up
from .service.searcher import Searcher, WorkerSearcher
from .service.tasks import Tasks, steady_time
from .store.daily_backups import DailyBackups
from .store.database import Database
from .web.server import TableServer

# Docker kills a program ten seconds after asking it to stop.
_SECONDS_FOR_ANSWERS_AND_BOARDS, _SECONDS_FOR_BOARDS, _SECONDS_TO_LOG_OUT = 5.5, 3, 1


def _now() -> float:
    return discord.utils.utcnow().timestamp()


def _completes(shards: set[int], shard_id: int, count: int | None) -> bool:
    """Adds the shard. True only the first time that all are there."""
    is_new = shard_id not in shards
    shards.add(shard_id)
    return is_new and len(shards) == count


class CommandTree(app_commands.CommandTree[discord.Client]):
    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError, /) -> None:
        """For what fails before a command's own code runs, such as a client with an old list of commands."""
        assert isinstance(self.client, RummikubBot)
        with speaking(await language_of(interaction, self.client.service.languages)):
            async with answering(interaction, "A command", Attachments()):  # an excuse has no pictures
                raise error


class RummikubBot(discord.AutoShardedClient):
    """The whole bot on one database file. The keyword arguments are for the command line, the demo and tests."""

    def __init__(
        self,
        database: Path,
        *,
        address: PublicAddress | None = None,
        backups: Path | None = None,
        random: Random | None = None,
        searcher: Searcher | None = None,
        steady_clock: Callable[[], float] = steady_time,
        shard_count: int | None = None,
        connector: aiohttp.BaseConnector | None = None,
        open_database: Callable[[Path, discord.Client], Awaitable[Database]] = lambda path, _: Database.open(path),
        on_started: Callable[[discord.Client], None] = lambda _: None,
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shard_count,  # None lets Discord choose
            connector=connector,
        )
        self.tree = CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self._path, self._open_database, self._random = database, open_database, random or SystemRandom()
        self._searchers = searcher or WorkerSearcher(), searcher or WorkerSearcher(background=True)
        self._publishing, self._background = Tasks(), Tasks()
        self._database: Database | None = None
        self._service: Service | None = None
        self._address, self._steady_clock = address, steady_clock
        self._table_server: TableServer | None = None
        self._backups, self._on_started = backups, on_started
        self._started: set[int] = set()  # this and the next are of shards
        self._reconciled: set[int] = set()

    async def setup_hook(self) -> None:
        """Opens the database and starts the service. Its clocks wait until every shard is connected."""
        self._database = await self._open_database(self._path, self)
        service = Service(self._database, *self._searchers, _now, self._random, self._steady_clock)
        self._service, self._servers = service, service.servers
        requests, boards = RequestQueue(self._background), Boards(self._database)
        deleter = BoardDeleter(self, boards, requests, self._background)
        links = TableLinks(service, self._address)
        publisher = Publisher(self, service, boards, requests, deleter, links, self._publishing)
        posts = partial(Posts, self, self._database, requests, deleter)
        self._leaderboards = LiveLeaderboards(service, posts(Priority.CATCH_UP), self._background)
        tournaments = TournamentPublisher(self, service, posts(Priority.TOURNAMENT), requests, self._background)
        self._presence = Presence(self, service, publisher, tournaments, deleter, requests)
        panels = Panels(self._background)
        self._actions = Actions(service, publisher, deleter, panels, links, self._leaderboards, tournaments)
        service.tournaments.subscribe(tournaments.on_change)
        service.tournaments.subscribe(ThreadArchiver(self, service, requests, self._background).on_change)
        service.matches.subscribe(self._leaderboards.on_change)
        service.matches.subscribe(publisher.on_change)
        service.matches.subscribe(self._actions.presenter.on_change)
        service.timekeeper.subscribe_to_jumps(self._presence.clock_jumped)
        await service.start(clocks_held=True)
        if self._backups and self.user:
            backups = DailyBackups(self._path, self._backups, self.user.id)
            self._background.start(keep_backing_up(self._database, backups))
        add_commands(self.tree, self._actions)
        await register(self.tree, self._background)

    @property
    def service(self) -> Service:
        """Once logged in."""
        assert self._service
        return self._service

    def serve_table(self, listener: socket.socket, demo_chat: str = "") -> None:
        """After logging in, serves the page at `address` from this socket until the bot is closed."""
        assert self._address
        self._table_server = TableServer(self.service, self._address, Community(self), demo_chat)
        self._table_server.start(listener)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await route(self._actions, interaction)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._presence.shard_logged_in(shard_id)
        await self._presence.shard_up(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self._presence.shard_up(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._presence.shard_down(shard_id)

    async def on_shard_ready(self, shard_id: int) -> None:
        if _completes(self._started, shard_id, self.shard_count):
            self._on_started(self)
        await self._presence.reconcile(shard_id)
        if _completes(self._reconciled, shard_id, self.shard_count):
            # Not before now, since a server may have invited the bot back while it was down.
            self._background.start(self._servers.keep_house())
            await self._leaderboards.refresh_all()

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self._presence.server_listed(guild)
        await self._servers.start_in(guild.id, first_language(guild))  # it may have invited the bot while it was down

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._presence.server_listed(guild)
        await self._servers.start_in(guild.id, first_language(guild))
        await self._servers.joined(guild.id)
        self._leaderboards.refresh(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._servers.removed(guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._presence.channel_deleted(channel.guild.id, channel.id, is_parent=True)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._presence.channel_deleted(event.guild_id, event.thread_id, is_parent=False)

    async def close(self) -> None:
        """Answers what has arrived, and gives boards a moment to land. The next start posts any that did not."""
        boards_until = steady_time() + _SECONDS_FOR_ANSWERS_AND_BOARDS
        try:
            if self._service:
                await self._service.admission.close()
            if self._table_server:
                await self._table_server.close()
            if self._service:
                await self._service.close()
            await self._publishing.close(min(_SECONDS_FOR_BOARDS, max(0, boards_until - steady_time())))
            await self._background.close()
            with suppress(TimeoutError):
                async with asyncio.timeout(_SECONDS_TO_LOG_OUT):
                    await super().close()
        finally:
            if self._database:
                await self._database.close()
            for searcher in self._searchers:
                await searcher.close()
