"""What each command or control does. A command and its button share one method."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import discord
from discord import Interaction

from rummikub_engine import MoveError, Rules

from ..service import Service
from ..service.boards import Board
from ..service.errors import Declined, Why
from ..service.views import Person, PlayerView
from ..text import panel as words
from ..text import refusals, rules
from . import permissions
from .publisher import Publisher
from .replies import say, send, show
from .screens.board import board_screen
from .screens.help import help_screen
from .screens.panel import forfeit_screen, panel_screen, play_form, refusal_screen
from .screens.screen import Screen
from .waiting import WaitingRoom

_SECONDS_BOARD_WAITS = 1


class Actions:
    def __init__(self, service: Service, publisher: Publisher) -> None:
        self._service, self._publisher = service, publisher
        self._waiting = WaitingRoom(service)

    async def match_here(self, interaction: Interaction) -> str:
        return await self._service.matches.in_channel(interaction.channel_id or 0)

    async def new(self, interaction: Interaction, rule_set: str) -> None:
        if not interaction.guild_id or not interaction.channel_id:
            return await say(interaction, refusals.SERVERS_ONLY)
        if missing := permissions.missing(interaction):
            return await say(interaction, refusals.missing_permissions(missing))
        match = await self._service.lobbies.open(
            interaction.guild_id, interaction.channel_id, _person(interaction), Rules.named(rule_set)
        )

        async def answer_with_lobby() -> Board:
            answer = await interaction.response.send_message(view=board_screen(match).view())
            return Board(answer.message_id, match.revision)

        return self._publisher.catch_up(match.id, answer_with_lobby)

    async def join(self, interaction: Interaction, match_id: str) -> None:
        with self._then_board(interaction, match_id):
            view = await self._service.lobbies.join(match_id, _person(interaction))
            await self._show_panel(interaction, view)

    async def leave(self, interaction: Interaction, match_id: str) -> None:
        with self._then_board(interaction, match_id):
            if await self._service.lobbies.leave(match_id, interaction.user.id):
                await say(interaction, words.LEFT_LOBBY)
            else:
                await send(interaction, forfeit_screen(match_id))

    async def forfeit(self, interaction: Interaction, match_id: str) -> None:
        with self._then_board(interaction, match_id):
            await self._service.turns.forfeit(match_id, interaction.user.id)
            await show(interaction, Screen().text(words.FORFEITED))

    async def start(self, interaction: Interaction, match_id: str) -> None:
        with self._then_board(interaction, match_id):
            view = await self._service.lobbies.start(match_id, interaction.user.id)
            try:
                await self._show_panel(interaction, view)
            finally:
                await self._waiting.show_racks(match_id)

    async def end(self, interaction: Interaction, match_id: str) -> None:
        is_moderator = permissions.is_moderator(interaction)
        with self._then_board(interaction, match_id):
            await self._service.lobbies.end(match_id, interaction.user.id, is_moderator=is_moderator)
            await say(interaction, words.ENDED)

    async def rack(self, interaction: Interaction, match_id: str, notice: str = "") -> None:
        with self._then_board(interaction, match_id):
            view = await self._service.matches.view_for(match_id, interaction.user.id)
            await self._show_panel(interaction, view, notice)

    async def sort(self, interaction: Interaction, match_id: str, *, by_number: bool) -> None:
        view = await self._service.turns.sort(match_id, interaction.user.id, by_number=by_number)
        await self._show_panel(interaction, view)

    async def table(self, interaction: Interaction, match_id: str) -> None:
        with self._then_board(interaction, match_id):
            screen = board_screen(await self._service.matches.view(match_id), in_words=True)
            await send(interaction, screen.text(self._warning(interaction, match_id)))

    async def open_form(self, interaction: Interaction, match_id: str) -> None:
        view = await self._service.turns.about_to_play(match_id, interaction.user.id)
        assert view.hand  # it is their turn, so the tiles are dealt
        await interaction.response.send_modal(play_form(view, view.hand))

    async def play(self, interaction: Interaction, match_id: str, move: str, revision: int | None = None) -> None:
        with self._then_board(interaction, match_id):
            try:
                view = await self._service.turns.play(match_id, interaction.user.id, move, revision)
            except MoveError as refusal:
                return await send(interaction, refusal_screen(match_id, refusal, move))
            except Declined as refusal:
                return await self._refresh_if_stale(interaction, match_id, refusal)
            return await self._show_panel(interaction, view)

    async def draw(self, interaction: Interaction, match_id: str, revision: int | None = None) -> None:
        with self._then_board(interaction, match_id):
            try:
                view = await self._service.turns.draw(match_id, interaction.user.id, revision)
            except Declined as refusal:
                return await self._refresh_if_stale(interaction, match_id, refusal)
            return await self._show_panel(interaction, view)

    async def rules(self, interaction: Interaction) -> None:
        try:
            table_rules = (await self._service.matches.view(await self.match_here(interaction))).rules
        except Declined:
            table_rules = None
        await send(interaction, Screen().text(rules.in_full(table_rules or Rules(), at_a_table=bool(table_rules))))

    async def help(self, interaction: Interaction) -> None:
        await send(interaction, help_screen())

    async def _show_panel(self, interaction: Interaction, view: PlayerView, notice: str = "") -> None:
        match_id = view.match.id
        await show(interaction, panel_screen(view, notice).text(self._warning(interaction, match_id)))
        if not view.hand:
            self._waiting.remember(match_id, interaction)
            if (await self._service.matches.view(match_id)).game:  # dealt while that answer was on its way
                await self._waiting.show_racks(match_id)

    async def _refresh_if_stale(self, interaction: Interaction, match_id: str, refusal: Declined) -> None:
        if refusal.why is not Why.STALE:
            raise refusal
        await self.rack(interaction, match_id, refusals.declined(refusal))

    def _warning(self, interaction: Interaction, match_id: str) -> str:
        missing = permissions.missing(interaction)
        return refusals.cannot_post(missing) if missing or self._publisher.is_blocked(match_id) else ""

    @contextmanager
    def _then_board(self, interaction: Interaction, match_id: str) -> Iterator[None]:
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


def _person(interaction: discord.Interaction) -> Person:
    return Person(interaction.user.id, interaction.user.display_name)
