"""Looking at things, which changes nothing that others can see."""

from __future__ import annotations

from discord import Interaction

from rummikub_engine import Rules

from ...service import Service
from ...service.errors import Declined
from ...text import rules
from ..replies import send
from ..screens.board import board_screen
from ..screens.help import help_screen
from ..screens.screen import Screen
from .desk import Desk


class LookActions:
    """A look is also a chance to post a board that Discord refused earlier."""

    def __init__(self, service: Service, desk: Desk) -> None:
        self._matches, self._turns, self._desk = service.matches, service.turns, desk

    async def rack(self, interaction: Interaction, match_id: str) -> None:
        with self._desk.then_board(interaction, match_id):
            await self._desk.show_panel(interaction, await self._matches.view_for(match_id, interaction.user.id))

    async def sort(self, interaction: Interaction, match_id: str, *, by_number: bool) -> None:
        view = await self._turns.sort(match_id, interaction.user.id, by_number=by_number)
        await self._desk.show_panel(interaction, view)

    async def table(self, interaction: Interaction, match_id: str) -> None:
        with self._desk.then_board(interaction, match_id):
            screen = board_screen(await self._matches.view(match_id), in_words=True)
            await send(interaction, screen.text(self._desk.warning(interaction, match_id)))

    async def rules(self, interaction: Interaction) -> None:
        try:
            match = await self._matches.view(await self._desk.match_here(interaction))
            words = rules.in_full(match.rules, at_a_table=True, assisted=match.assisted)
        except Declined:
            words = rules.in_full(Rules(), at_a_table=False, assisted=False)
        await send(interaction, Screen().text(words))

    async def help(self, interaction: Interaction) -> None:
        await send(interaction, help_screen())
