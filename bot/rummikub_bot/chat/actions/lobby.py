"""Coming to a table and leaving it."""

from __future__ import annotations

from discord import Interaction

from ...service import Service
from ...service.boards import Board
from ...service.lobbies import Options, Person
from ...text import panel as words
from ...text import refusals
from .. import permissions
from ..publisher import Publisher
from ..replies import pressed_in_private, say, send, show
from ..screens.board import board_screen
from ..screens.panel import forfeit_screen
from ..screens.screen import Screen
from .desk import Desk


class LobbyActions:
    def __init__(self, service: Service, publisher: Publisher, desk: Desk) -> None:
        self._matches, self._lobbies, self._turns = service.matches, service.lobbies, service.turns
        self._publisher, self._desk = publisher, desk

    async def new(self, interaction: Interaction, options: Options) -> None:
        if not interaction.guild_id or not interaction.channel_id:
            return await say(interaction, refusals.SERVERS_ONLY)
        if missing := permissions.missing(interaction):
            return await say(interaction, refusals.missing_permissions(missing))
        match = await self._lobbies.open(interaction.guild_id, interaction.channel_id, _person(interaction), options)
        if options.computers:
            return await self.start(interaction, match.id)

        async def answer_with_lobby() -> Board:
            answer = await interaction.response.send_message(view=board_screen(match).view())
            return Board(answer.message_id, match.revision)

        return self._publisher.catch_up(match.id, answer_with_lobby)

    async def join(self, interaction: Interaction, match_id: str) -> None:
        with self._desk.then_board(interaction, match_id):
            await self._desk.show_panel(interaction, await self._lobbies.join(match_id, _person(interaction)))

    async def seat_computer(self, interaction: Interaction, match_id: str, *, add: bool) -> None:
        with self._desk.then_board(interaction, match_id):
            await (self._lobbies.add_computer if add else self._lobbies.remove_computer)(match_id, interaction.user.id)
            if pressed_in_private(interaction):
                await show(interaction, board_screen(await self._matches.view(match_id)))
            else:
                await interaction.response.defer()  # the publisher updates the lobby

    async def leave(self, interaction: Interaction, match_id: str) -> None:
        with self._desk.then_board(interaction, match_id):
            if await self._lobbies.leave(match_id, interaction.user.id):
                await say(interaction, words.LEFT_LOBBY)
            else:
                await send(interaction, forfeit_screen(match_id))

    async def forfeit(self, interaction: Interaction, match_id: str) -> None:
        with self._desk.then_board(interaction, match_id):
            await self._turns.forfeit(match_id, interaction.user.id)
            await show(interaction, Screen().text(words.FORFEITED))

    async def start(self, interaction: Interaction, match_id: str) -> None:
        with self._desk.then_board(interaction, match_id):
            view = await self._lobbies.start(match_id, interaction.user.id)
            try:
                await self._desk.show_panel(interaction, view)
            finally:
                await self._desk.waiting.show_racks(match_id)

    async def end(self, interaction: Interaction, match_id: str) -> None:
        with self._desk.then_board(interaction, match_id):
            await self._lobbies.end(match_id, interaction.user.id, is_moderator=permissions.is_moderator(interaction))
            await say(interaction, words.ENDED)


def _person(interaction: Interaction) -> Person:
    return Person(interaction.user.id, interaction.user.display_name)
