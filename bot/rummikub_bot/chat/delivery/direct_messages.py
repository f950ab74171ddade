"""Tells players who asked for it, by direct message, that it is their turn or that a game waits for them."""

from __future__ import annotations

import logging
from contextlib import suppress
from functools import partial

import discord

from ...language import speaking
from ...model.views import MatchView
from ...service import Service
from ...service.errors import Declined, StorageError
from ..screens.seat import turn_notice_screen
from ..table_links import TableLinks
from ..text.panel import turn_notification
from . import failures
from .request_queue import Priority, RequestQueue
from .uploads import send_or_describe

log = logging.getLogger(__name__)


class DirectMessages:
    def __init__(self, client: discord.Client, service: Service, requests: RequestQueue, links: TableLinks) -> None:
        self._client, self._service, self._requests, self._links = client, service, requests, links

    async def tell(self, match: MatchView, seats: set[int]) -> None:
        """Those of them who asked to be told that the table is waiting for them."""
        for user_id in filter(None, (match.players[seat].user_id for seat in seats)):
            with suppress(StorageError):  # the board has pinged them
                if (await self._service.people.preferences(user_id)).notify:
                    self._requests.enqueue(Priority.NOTIFY, (match.id, user_id), partial(self._tell, match.id, user_id))

    async def _tell(self, match_id: str, user_id: int) -> None:
        """The board has already pinged them, so a message that fails is not tried again."""
        with speaking(await self._service.languages.of(user_id)), suppress(Declined):
            view = await self._service.matches.view_for(match_id, user_id)
            if view.match.players[view.seat] not in view.match.awaited or not view.hand:
                return
            guild = self._client.get_guild(view.match.guild_id)
            server = guild.name if guild else None
            try:
                channel = await self._client.create_dm(discord.Object(user_id))
                # A phone shows no words for a V2 message, so this starts as text.
                message = await channel.send(turn_notification(view.match, server))
                if view.on_turn:
                    preview = await self._service.drafting.preview(view.hand.position, view.draft.spent())
                    self._requests.count_request()
                    await send_or_describe(
                        lambda screen: message.edit(content=None, view=screen.view(), attachments=screen.files()),
                        turn_notice_screen(view, preview, server, await self._links.for_seat(view)),
                    )
            except failures.DISCORD_FAILURES as error:
                log.info("Match %s: a direct message was not sent: %s", match_id, failures.describe(error))
                if failures.code(error) in failures.DMS_CLOSED:
                    await self._service.people.prefer(user_id, notify=False)
