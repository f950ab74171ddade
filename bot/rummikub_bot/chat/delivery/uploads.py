"""Sends a screen without its link, or in words, when Discord will not take it whole."""

from __future__ import annotations

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from typing import TypeVar

from ..screens.screen import Screen
from . import failures

log = logging.getLogger(__name__)

_SECONDS_TO_SEND = 15  # aiohttp would wait five minutes, and the panel's next press with it
_SECRET = re.compile("[0-9a-f]{32}")

_Answer = TypeVar("_Answer")


async def send_or_describe(send: Callable[[Screen], Awaitable[_Answer]], screen: Screen) -> _Answer:
    """Calls `send`, and again without the link or the pictures if they may be why it failed. Raises other failures."""
    try:
        async with asyncio.timeout(_SECONDS_TO_SEND):
            return await send(screen)
    except failures.DISCORD_FAILURES as error:
        if (link := screen.link) and failures.code(error) in failures.MAY_BE_THE_LINK:
            answer = await send_or_describe(send, plain := screen.without_link())
            if plain.has_pictures == screen.has_pictures:  # so the link alone was at fault
                why = _SECRET.sub("…", failures.describe(error))
                log.error("Discord refused the Open table link, so it is left out. Check RUMMIKUB_WEB_URL. %s", why)
                link.on_refused()
            return answer
        if not screen.has_pictures or failures.code(error) in failures.OUT_OF_REACH:
            raise
        log.warning("A picture was not taken, so it goes in words: %s", failures.describe(error))
    async with asyncio.timeout(_SECONDS_TO_SEND):
        return await send(screen.in_words())
