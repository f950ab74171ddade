"""Keeps each player to one private panel a table, and fills it with their rack when the tiles are dealt."""

from __future__ import annotations

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ..recent import Recent
from ..tasks import Tasks
from .failures import DISCORD_FAILURES, describe
from .replies import TOKEN_SECONDS, Sent
from .screens.screen import Screen
from .uploads import send_or_describe

log = logging.getLogger(__name__)


class Panels:
    """Tokens are not stored. After a restart or a long wait an old panel just stays, and its buttons still work."""

    def __init__(self, clock: Callable[[], float], tasks: Tasks) -> None:
        self._tasks = tasks
        self._latest: Recent[tuple[str, int], Sent] = Recent(clock, TOKEN_SECONDS, 10_000)

    def shown(self, match_id: str, user_id: int, sent: Sent) -> None:
        old = self._latest.get((match_id, user_id))
        self._latest.put((match_id, user_id), sent)
        if old and sent.message_id and old.message_id not in (None, sent.message_id):
            self._tasks.start(_delete(old))

    def has(self, match_id: str, user_id: int) -> bool:
        return bool(self._latest.get((match_id, user_id)))

    async def replace(self, match_id: str, user_id: int, screen: Screen) -> None:
        try:
            if sent := self._latest.get((match_id, user_id)):
                await send_or_describe(partial(_edit, sent), screen)
        except DISCORD_FAILURES as error:
            log.info("Match %s: a panel could not be updated: %s", match_id, describe(error))


async def _edit(panel: Sent, screen: Screen) -> None:
    await panel.webhook.edit_message(panel.address, view=screen.view(), attachments=screen.files())


async def _delete(panel: Sent) -> None:
    with suppress(*DISCORD_FAILURES):  # most likely dismissed already
        await panel.webhook.delete_message(panel.address)
