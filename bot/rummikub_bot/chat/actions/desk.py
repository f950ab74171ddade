"""The steps that actions share: finding the match, showing a player's panel, and having the board follow."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from discord import Interaction

from ...service import Service
from ...service.views import PlayerView
from ...text import refusals
from .. import permissions
from ..publisher import Publisher
from ..replies import patiently, show
from ..screens.panel import panel_screen
from ..waiting import WaitingRoom

_SECONDS_BOARD_WAITS = 1


class Desk:
    def __init__(self, service: Service, publisher: Publisher) -> None:
        self._service, self._publisher = service, publisher
        self.waiting = WaitingRoom(service)

    async def match_here(self, interaction: Interaction) -> str:
        return await self._service.matches.in_channel(interaction.channel_id or 0)

    async def after_computers(self, view: PlayerView) -> PlayerView:
        if not view.match.computer_is_thinking:
            return view
        await self._service.computers.take_turns(view.match.id)
        return await self._service.matches.refreshed(view)

    async def show_panel(self, interaction: Interaction, view: PlayerView, notice: str = "") -> None:
        match_id = view.match.id
        if view.match.computer_is_thinking:
            view = await patiently(interaction, self.after_computers(view))
        await show(interaction, panel_screen(view, notice).text(self.warning(interaction, match_id)))
        if not view.hand:
            self.waiting.remember(match_id, interaction)
            if (await self._service.matches.view(match_id)).game:  # dealt while that answer was on its way
                await self.waiting.show_racks(match_id)

    def warning(self, interaction: Interaction, match_id: str) -> str:
        missing = permissions.missing(interaction)
        return refusals.cannot_post(missing) if missing or self._publisher.is_blocked(match_id) else ""

    @contextmanager
    def then_board(self, interaction: Interaction, match_id: str) -> Iterator[None]:
        """The board waits for the private answer, so as to come last, unless that is slow or fails."""

        def catch_up() -> None:
            if not permissions.missing(interaction):  # Discord bans addresses that keep being refused
                self._publisher.catch_up(match_id)

        impatience = asyncio.get_running_loop().call_later(_SECONDS_BOARD_WAITS, catch_up)
        try:
            yield
        finally:
            impatience.cancel()
            catch_up()
