"""The real bot in a browser, against simcord's stand-in for Discord. Nothing leaves this machine."""

from __future__ import annotations

import asyncio
import logging
import webbrowser
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from ..app import RummikubBot
from ..service.searcher import InlineSearcher
from .config import SetupError
from .text import hosting


async def run_demo(tell: Callable[[str], None]) -> None:
    """Serves a pretend Discord on this machine until cancelled. Nothing is kept."""
    if not all(map(find_spec, ("simcord", "linkify_it"))):  # the second comes with simcord's preview
        raise SetupError(hosting.demo_not_installed())
    logging.getLogger("discord.state").setLevel(logging.ERROR)  # it warns about a client of simcord's own
    import simcord

    with TemporaryDirectory(prefix="rummikub-demo-") as folder:
        bot = RummikubBot(Path(folder) / "demo.db", searcher=InlineSearcher(), shard_count=1)
        try:
            async with simcord.run(bot) as env:
                server = env.create_guild("Demo")
                channel = server.create_text_channel("rummikub")
                you = server.add_member(env.create_user("Guest"))
                await you.slash(channel, "rummikub new", computers=1, level="easy")
                async with env.preview(channel, viewers=[you], layout="channel") as preview:
                    tell(hosting.demo_at(preview.url))
                    await asyncio.to_thread(webbrowser.open, preview.url)
                    await preview.wait_closed()
        finally:
            await bot.close()
