"""The real bot in a browser, against simcord's stand-in for Discord. Nothing leaves this machine."""

from __future__ import annotations

import asyncio
import logging
import socket
import webbrowser
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
from yarl import URL

from ..app import RummikubBot
from ..model.public_address import PublicAddress
from ..service import Service
from ..service.searcher import InlineSearcher
from .config import SetupError
from .text import hosting

_SECONDS_FOR_THE_BOARD = 0.3

# True in the table's server, and so in every task that a move on the table starts.
_on_the_table = ContextVar("on_the_table", default=False)


async def run_demo(tell: Callable[[str], None]) -> None:
    """Serves the table, and a pretend Discord with the same game, on this machine until cancelled. Nothing is kept."""
    if not all(map(find_spec, ("simcord", "linkify_it"))):  # the lint extra has only the first
        raise SetupError(hosting.demo_not_installed())
    logging.getLogger("discord.state").setLevel(logging.ERROR)  # it warns about a client of simcord's own
    import simcord

    with TemporaryDirectory(prefix="rummikub-demo-") as folder, socket.create_server(("127.0.0.1", 0)) as listener:
        url = URL.build(scheme="http", host="127.0.0.1", port=listener.getsockname()[1], path="/")
        # simcord stops the wall clock, so the steady one must stop too, or the two would seem to jump apart.
        bot = RummikubBot(
            Path(folder) / "demo.db",
            address=PublicAddress(url),
            searcher=InlineSearcher(),
            steady_clock=lambda: 0,
            shard_count=1,
        )
        try:
            async with simcord.run(bot) as env:
                server = env.create_guild("Demo")
                # The preview cannot open a thread, so the bot must not offer one.
                no_threads = discord.PermissionOverwrite(create_public_threads=False)
                channel = server.create_text_channel("rummikub", overwrites={server.default_role: no_threads})
                you = server.add_member(env.create_user("Player"))
                await you.slash(channel, "rummikub new", computers=1, level="easy")
                await bot.get_partial_messageable(channel.id).send(hosting.DEMO_WELCOME)
                async with env.preview(channel, viewers=[you], layout="channel") as preview:
                    token = _on_the_table.set(True)
                    bot.serve_table(listener, demo_chat=preview.url)
                    _on_the_table.reset(token)
                    table = str(url.with_fragment(await _secret(bot.service, server.id, channel.id, you.id)))
                    tell(hosting.demo_at(table, preview.url))
                    await asyncio.to_thread(webbrowser.open, table)
                    following = asyncio.create_task(_follow(bot.service, preview.refresh, simcord.SetupError))
                    try:
                        await preview.wait_closed()
                    finally:
                        following.cancel()
        finally:
            await bot.close()


async def _follow(service: Service, refresh: Callable[[], Awaitable[None]], busy: type[Exception]) -> None:
    """Redraws the preview after moves on the table, and no others: it refuses a press made just after a redraw."""
    changed = asyncio.Event()
    service.matches.subscribe(lambda _: changed.set() if _on_the_table.get() else None)
    while await changed.wait():
        await asyncio.sleep(_SECONDS_FOR_THE_BOARD)
        changed.clear()
        try:
            await refresh()
        except (busy, TimeoutError):
            changed.set()


async def _secret(service: Service, guild_id: int, channel_id: int, user_id: int) -> str:
    secret = await service.links.for_seat(await service.matches.in_channel(channel_id), user_id)
    return await service.sign_ins.with_ticket(secret, user_id, guild_id)
