"""Serves a test page at the table's address, until a phone has used it."""

from __future__ import annotations

import asyncio

from yarl import URL

from ...service.tasks import Tasks
from .. import table_address
from ..config import SetupError, Web
from ..terminal import enter_was_pressed, say, show_qr_code
from ..text import setup as words
from ..trial_page import Progress, TrialPage
from ..tunnel import Tunnel

_SECONDS_BEFORE_ADVICE = 45
_SECONDS_BETWEEN_LOOKS = 0.05
_SUCCESS = Progress(is_phone=True, opened_socket=True)


async def try_with_a_phone(web: Web) -> None:
    """Enter skips it."""
    try:
        port = table_address.listen(web)
    except SetupError as error:
        raise SetupError(words.cannot_try(error)) from None
    seen: set[Progress] = set()
    tasks = Tasks()

    def note(progress: Progress) -> None:
        if progress not in seen:
            seen.add(progress)
            say(words.visited(progress.is_phone, progress.opened_socket))

    async def advise(url: URL) -> None:
        await asyncio.sleep(_SECONDS_BEFORE_ADVICE)
        if not seen:
            say(words.no_phone_yet(url))

    def invite(url: URL | None) -> None:
        if url:
            say(words.SCAN_THIS)
            show_qr_code(str(url))
            say(words.waiting_for_a_phone(url))
            tasks.start(advise(url))

    async with TrialPage(note).served(port):
        try:
            if not web.url:
                say(words.OPENING_THE_TUNNEL)
                tasks.start(Tunnel(web.local_url, invite, say).keep_open())
            invite(web.url)
            while _SUCCESS not in seen and not enter_was_pressed():  # noqa: ASYNC110 - Windows cannot await a key
                await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        finally:
            await tasks.close()
    if _SUCCESS not in seen:
        say(words.skipped())
