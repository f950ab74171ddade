"""Looking at things, which changes nothing that others can see."""

from __future__ import annotations

from discord import Interaction

from rummikub_engine import Rules

from ...service import Service
from ...service.errors import Declined
from ...wording.pieces import sentences
from ..delivery.replies import send, show
from ..screens.help import back_to_help, help_screen, typing_screen
from ..screens.screen import Screen
from ..screens.tournaments import tournament_screen
from ..text import directory, refusals, rules
from ..visibility import Visibility
from .feedback import Feedback
from .presenter import SeatPresenter


class InfoActions:
    def __init__(self, service: Service, presenter: SeatPresenter) -> None:
        self._matches, self._servers, self._presenter = service.matches, service.servers, presenter
        self._directory = service.directory

    async def rack(self, interaction: Interaction, match_id: str, *, to_play: bool = False) -> None:
        view = await self._matches.view_for(match_id, interaction.user.id)
        if to_play and view.on_turn:
            await self._presenter.keep_board_token(interaction, view.match)
        await self._presenter.show_panel(interaction, view)

    async def table(self, interaction: Interaction, match_id: str) -> None:
        screen = self._presenter.board(await self._matches.view(match_id), for_copying=True)
        await send(interaction, screen.text(self._presenter.warning(interaction, match_id)))

    async def present_state(self, interaction: Interaction, why: Declined) -> None:
        """Their rack, or else the channel's board or its tournament, or else that there is none."""
        notice = refusals.declined(why)
        try:
            match = await self._matches.view(await self._presenter.match_here(interaction))
        except Declined as no_game:
            held = await self._presenter.tournament_here(interaction)
            screen = (
                tournament_screen(held, notice)
                if held
                else Screen().text(sentences(notice, refusals.declined(no_game)))
            )
            await send(interaction, screen)
            return
        if match.is_seated(interaction.user.id):
            await self._presenter.show_current(interaction, match.id, Feedback(notice))
        else:
            await send(interaction, self._presenter.board(match, for_copying=True).text(notice))

    async def tables(self, interaction: Interaction) -> None:
        user_id = interaction.user.id
        found = await self._directory.listing(interaction.guild_id or 0, user_id, Visibility(interaction).can_see)
        await send(interaction, Screen().text(directory.listing(found, user_id)))

    async def rules(self, interaction: Interaction) -> None:
        _, in_full = await self._rules_here(interaction)
        await send(interaction, Screen().text(in_full))

    async def help(self, interaction: Interaction) -> None:
        here, _ = await self._rules_here(interaction)
        await show(interaction, help_screen(here))

    async def help_rules(self, interaction: Interaction) -> None:
        _, in_full = await self._rules_here(interaction)
        await show(interaction, back_to_help(Screen().text(in_full)))

    async def help_typing(self, interaction: Interaction) -> None:
        await show(interaction, typing_screen())

    async def _rules_here(self, interaction: Interaction) -> tuple[Rules, str]:
        """This channel's table's or tournament's, or else a new table's, with their full wording."""
        try:
            match = await self._matches.view(await self._presenter.match_here(interaction))
        except Declined:
            held = await self._presenter.tournament_here(interaction)
            usual = held.options if held else (await self._servers.settings(interaction.guild_id or 0)).defaults
            return usual.rules, rules.of_options(usual, is_default=not held)
        return match.rules, rules.of_match(match)
