"""Keeps each player to one private panel a table, and the changes to each private message in order."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from cachetools import TTLCache

from ...service.errors import Declined
from ...service.tasks import Tasks, steady_time
from ..screens.screen import Screen
from .attachments import Attachments
from .failures import DISCORD_FAILURES, describe
from .replies import TOKEN_SECONDS, Sent
from .uploads import send_or_describe

log = logging.getLogger(__name__)


class Panels:
    """Tokens are not stored. After a restart or a long wait an old panel just stays, and its buttons still work."""

    def __init__(self, tasks: Tasks) -> None:
        self._tasks, self.attachments = tasks, Attachments()
        self._latest: TTLCache[tuple[str, int], Sent] = TTLCache(10_000, TOKEN_SECONDS, steady_time)
        self._locks: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()

    def lock(self, message_id: int | None) -> asyncio.Lock:
        """Held from reading the game until the message shows it, so that an older screen never lands last."""
        return self._locks.setdefault(message_id, asyncio.Lock())

    def shown(self, match_id: str, user_id: int, sent: Sent) -> None:
        """This is now the player's panel, so any earlier one is deleted."""
        old = self._latest.get((match_id, user_id))
        self._latest[match_id, user_id] = sent
        if old and sent.message_id and old.message_id not in (None, sent.message_id):
            self._tasks.start(self._delete(match_id, user_id, old))

    def refill(self, match_id: str, user_id: int, make_screen: Callable[[], Awaitable[Screen]]) -> None:
        """Changes a player's panel unasked, once any press on it has been answered."""
        if panel := self._latest.get((match_id, user_id)):
            self._tasks.start(self._refill(match_id, panel, make_screen))

    async def _refill(self, match_id: str, panel: Sent, make_screen: Callable[[], Awaitable[Screen]]) -> None:
        try:
            async with self.lock(panel.message_id):
                await send_or_describe(partial(self._edit, panel), await make_screen())
        except Declined:
            pass  # they have left
        except DISCORD_FAILURES as error:
            log.info("Match %s: a panel could not be updated: %s", match_id, describe(error))

    async def _delete(self, match_id: str, user_id: int, panel: Sent) -> None:
        async with self.lock(panel.message_id):
            latest = self._latest.get((match_id, user_id))
            if not latest or latest.message_id != panel.message_id:  # a press may have made it the latest again
                with suppress(*DISCORD_FAILURES):  # most likely dismissed already
                    await panel.webhook.delete_message(panel.address)

    async def _edit(self, panel: Sent, screen: Screen) -> None:
        await self.attachments.edit(
            panel.message_id,
            screen,
            lambda attachments: panel.webhook.edit_message(panel.address, view=screen.view(), attachments=attachments),
        )
