"""Taking a turn, with or without a hint."""

from __future__ import annotations

from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from typing import Any

from discord import Interaction

from rummikub_engine import MoveError

from ...service import Service
from ...service.errors import Declined, Why
from ...service.hints import Step
from ...service.views import PlayerView
from ...text import refusals
from ..replies import patiently, send, show
from ..screens.hint import hint_screen
from ..screens.panel import play_form, refusal_screen
from .desk import Desk


class TurnActions:
    def __init__(self, service: Service, desk: Desk) -> None:
        self._matches, self._turns, self._hints, self._desk = service.matches, service.turns, service.hints, desk

    async def open_form(self, interaction: Interaction, match_id: str) -> None:
        view = await self._turns.about_to_play(match_id, interaction.user.id)
        assert view.hand  # it is their turn, so the tiles are dealt
        await interaction.response.send_modal(play_form(view, view.hand))

    async def play(self, interaction: Interaction, match_id: str, move: str, revision: int | None = None) -> None:
        try:
            await self._take(interaction, match_id, self._turns.play(match_id, interaction.user.id, move, revision))
        except MoveError as refusal:
            await send(interaction, refusal_screen(match_id, refusal, move))

    async def draw(self, interaction: Interaction, match_id: str, revision: int | None = None) -> None:
        await self._take(interaction, match_id, self._turns.draw(match_id, interaction.user.id, revision))

    async def play_hint(self, interaction: Interaction, match_id: str, revision: int) -> None:
        await self._take(interaction, match_id, self._hints.play(match_id, interaction.user.id, revision))

    async def hint(
        self, interaction: Interaction, match_id: str, step: Step | None = None, revision: int | None = None
    ) -> None:
        async with self._refreshing_if_stale(interaction, match_id):
            hint = await patiently(interaction, self._hints.give(match_id, interaction.user.id, step, revision))
            await show(interaction, hint_screen(hint))

    async def _take(self, interaction: Interaction, match_id: str, turn: Coroutine[Any, Any, PlayerView]) -> None:
        async def with_replies() -> PlayerView:
            return await self._desk.after_computers(await turn)

        with self._desk.then_board(interaction, match_id):
            async with self._refreshing_if_stale(interaction, match_id):
                await self._desk.show_panel(interaction, await patiently(interaction, with_replies()))

    @asynccontextmanager
    async def _refreshing_if_stale(self, interaction: Interaction, match_id: str) -> AsyncIterator[None]:
        try:
            yield
        except Declined as refusal:
            if refusal.why is not Why.STALE:
                raise
            view = await self._matches.view_for(match_id, interaction.user.id)
            await self._desk.show_panel(interaction, view, refusals.declined(refusal))
