"""Looking at things, which changes nothing that others can see."""

from __future__ import annotations

from discord import Interaction

from ...service import Service
from ...service.errors import Declined
from ..delivery.replies import send
from ..screens.board import board_screen
from ..screens.help import help_screen
from ..screens.screen import Screen
from ..text import rules
from .presenter import SeatPresenter


class InfoActions:
    def __init__(self, service: Service, presenter: SeatPresenter) -> None:
        self._matches, self._servers, self._presenter = service.matches, service.servers, presenter

    async def rack(self, interaction: Interaction, match_id: str, *, to_play: bool = False) -> None:
        view = await self._matches.view_for(match_id, interaction.user.id)
        if to_play and view.on_turn:
            await self._presenter.keep_board_token(interaction, view.match)
        await self._presenter.show_panel(interaction, view)

    async def table(self, interaction: Interaction, match_id: str) -> None:
        screen = board_screen(await self._matches.view(match_id), for_copying=True)
        await send(interaction, screen.text(self._presenter.warning(interaction, match_id)))

    async def rules(self, interaction: Interaction) -> None:
        try:
            match = await self._matches.view(await self._presenter.match_here(interaction))
            words = rules.in_full(
                match.rules,
                match.options.games,
                match.clock,
                at_a_table=True,
                assisted=match.assisted,
                rated=match.rated,
            )
        except Declined:
            usual = (await self._servers.settings(interaction.guild_id or 0)).defaults
            words = rules.in_full(
                usual.rules, usual.games, usual.clock, at_a_table=False, assisted=False, rated=usual.rated
            )
        await send(interaction, Screen().text(words))

    async def help(self, interaction: Interaction) -> None:
        await send(interaction, help_screen())
