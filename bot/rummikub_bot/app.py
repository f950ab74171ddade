"""The Discord client, which wires the store, the service and the chat together."""

from __future__ import annotations

from pathlib import Path
from random import Random, SystemRandom

import discord
from discord import app_commands

from .chat.actions import Actions
from .chat.commands import add_commands
from .chat.publisher import Publisher
from .chat.replies import answering
from .chat.router import route
from .service import Service
from .service.searcher import Searcher, WorkerSearcher
from .store.database import Database


class CommandTree(app_commands.CommandTree[discord.Client]):
    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError, /) -> None:
        """For what fails before a command's own code runs, such as a client with an old list of commands."""
        async with answering(interaction, "A command"):
            raise error


class RummikubBot(discord.AutoShardedClient):
    def __init__(
        self,
        database: Path,
        *,
        random: Random | None = None,
        searcher: Searcher | None = None,
        shard_count: int | None = None,
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shard_count,  # None lets Discord choose
        )
        self.tree = CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self._path, self._random = database, random or SystemRandom()
        self._searcher = searcher or WorkerSearcher()
        self._database: Database | None = None
        self._publisher: Publisher | None = None

    async def setup_hook(self) -> None:
        self._database = await Database.open(self._path)
        service = Service(self._database, self._searcher, lambda: discord.utils.utcnow().timestamp(), self._random)
        self._publisher = Publisher(self, service)
        self._actions = Actions(service, self._publisher)
        add_commands(self.tree, self._actions)
        await self.tree.sync()
        await self._publisher.resume()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await route(self._actions, interaction)

    async def close(self) -> None:
        try:
            if self._publisher:
                await self._publisher.close()
            await super().close()
        finally:
            # In this order, so that a search cut short cannot be saved as a computer's draw.
            if self._database:
                await self._database.close()
            await self._searcher.close()
