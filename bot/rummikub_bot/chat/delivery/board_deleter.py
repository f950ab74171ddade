"""Deletes boards that have been replaced."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Iterator

import discord
from cachetools import TTLCache

from ...service.catch_up import growing_waits
from ...service.tasks import Tasks, steady_time
from ...undocumented import ORIGINAL
from . import failures
from .boards import Boards
from .failures import DISCORD_FAILURES
from .replies import TOKEN_SECONDS
from .request_queue import Priority, RequestQueue

log = logging.getLogger(__name__)

_LONGEST_WAIT = 300


class BoardDeleter:
    def __init__(self, client: discord.Client, boards: Boards, requests: RequestQueue, tasks: Tasks) -> None:
        self._client, self._boards, self._requests, self._tasks = client, boards, requests, tasks
        self._tokens: TTLCache[int, discord.Webhook] = TTLCache(10_000, TOKEN_SECONDS, steady_time)

    def offer(self, interaction: discord.Interaction) -> None:
        """An acknowledged press on a board can delete it without using up one of the bot's requests."""
        if interaction.message:
            self._tokens[interaction.message.id] = interaction.followup

    def delete(self, channel_id: int, message_id: int) -> None:
        """In the background, trying again after a passing failure."""
        if webhook := self._tokens.pop(message_id, None):
            self._tasks.start(self._delete_by_token(webhook, channel_id, message_id))
        else:
            self._queue(Priority.CLEAN_UP, channel_id, message_id)

    async def resume(self) -> None:
        """Deletes the boards that were left when the bot last stopped."""
        for channel_id, message_id in await self._boards.old():
            self._queue(Priority.CATCH_UP, channel_id, message_id)

    def _queue(
        self, priority: Priority, channel_id: int, message_id: int, waits: Iterator[float] | None = None
    ) -> None:
        waits = waits or growing_waits(_LONGEST_WAIT)
        self._requests.enqueue(priority, message_id, lambda: self._delete(channel_id, message_id, waits))

    async def _delete_by_token(self, webhook: discord.Webhook, channel_id: int, message_id: int) -> None:
        try:
            await webhook.delete_message(ORIGINAL)
        except DISCORD_FAILURES as error:
            if failures.code(error) != failures.MESSAGE_GONE:
                return self._queue(Priority.CLEAN_UP, channel_id, message_id)
        return self._boards.mark_deleted(message_id)

    async def _delete(self, channel_id: int, message_id: int, waits: Iterator[float]) -> None:
        try:
            await self._client.get_partial_messageable(channel_id).get_partial_message(message_id).delete()
        except DISCORD_FAILURES as error:
            if failures.is_passing(error):
                await asyncio.sleep(next(waits))
                return self._queue(Priority.CLEAN_UP, channel_id, message_id, waits)
            if not isinstance(error, discord.NotFound):
                log.warning("An old board stays in channel %s: %s", channel_id, failures.describe(error))
        return self._boards.mark_deleted(message_id)
