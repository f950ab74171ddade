"""Opening a table, filling it and dealing."""

from __future__ import annotations

from collections.abc import Collection
from functools import partial

import discord
from cachetools import TTLCache
from discord import Interaction

from ...language import speaking
from ...model.lessons import FIRST_GAME
from ...model.options import Choices, Options
from ...model.views import MatchView
from ...service import Service
from ...service.errors import Declined, DeclineReason
from ...service.lobbies import Person, Place
from ...service.tasks import steady_time
from .. import permissions
from ..delivery.publisher import Publisher
from ..delivery.replies import acknowledge, is_unanswered, post, pressed_in_private, say, send, show
from ..ids import NO_OWNER, Control, ControlKind, pack_options
from ..screens.lobby import helping_hand_screen, reserve_screen
from ..screens.screen import Screen, button
from ..text import labels, refusals
from ..text import panel as words
from .feedback import Feedback
from .presenter import SeatPresenter, person, place


class LobbyActions:
    def __init__(self, service: Service, publisher: Publisher, presenter: SeatPresenter) -> None:
        self._matches, self._lobbies, self._servers = service.matches, service.lobbies, service.servers
        self._publisher, self._presenter, self._guests = publisher, presenter, service.guests
        self._offers_taken: TTLCache[int, bool] = TTLCache(1000, 60, steady_time)

    async def new(self, interaction: Interaction, choices: Choices, computers: int) -> None:
        if not (here := await _usable_place(interaction)):
            return
        options = await self._lobbies.options_for(here.guild_id, choices, computers)
        try:
            match = await self._lobbies.open(here, person(interaction), options, computers)
        except Declined as refusal:
            if refusal.reason is not DeclineReason.CHANNEL_TAKEN:
                raise
            await send(interaction, _thread_offer(interaction, refusal, options, computers))
            return
        if computers:
            await self._presenter.show_panel(interaction, await self._matches.view_for(match.id, interaction.user.id))
        else:
            await self._publisher.put_up_lobby(match, partial(post, interaction))
            if await is_unanswered(interaction):
                await say(interaction, words.LOBBY_IS_UP())

    async def play_easy(self, interaction: Interaction) -> None:
        """Someone who left a game here for the lessons goes back to it instead."""
        try:
            view = await self._matches.view_for(await self._presenter.match_here(interaction), interaction.user.id)
        except Declined:
            await self.new(interaction, FIRST_GAME, computers=1)
        else:
            await self._presenter.show_panel(interaction, view, Feedback(words.ALREADY_SEATED_HERE()))

    async def open_thread(self, interaction: Interaction, options: Options, computers: int) -> None:
        parent, offer, host = _thread_parent(interaction), interaction.message, person(interaction)
        if not parent or not offer:
            return await say(interaction, refusals.NO_THREADS_HERE())
        if missing := permissions.missing_for_thread(interaction):
            return await say(interaction, refusals.missing_for_thread(missing))
        if self._offers_taken.get(offer.id):
            return await acknowledge(interaction)
        self._offers_taken[offer.id] = True
        try:
            await self._lobbies.check_room(Place(parent.guild.id, 0, parent.id), host.id, options)
            with speaking(await self._servers.language(parent.guild.id)):
                name = words.thread_name(host.name)
            thread = await parent.create_thread(name=name, type=discord.ChannelType.public_thread)
        except Exception:
            self._offers_taken.pop(offer.id, None)
            raise
        await self._lobbies.open(Place(parent.guild.id, thread.id, parent.id), host, options, computers)
        await show(interaction, Screen().text(words.thread_opened(thread.id)))
        return None

    async def rematch(self, interaction: Interaction, match_id: str) -> None:
        if here := await _usable_place(interaction):
            await self._presenter.show_seat(interaction, self._lobbies.rematch(match_id, here, person(interaction)))

    async def join(self, interaction: Interaction, match_id: str) -> None:
        await self._presenter.show_seat(interaction, self._lobbies.join(match_id, person(interaction)))

    async def start(self, interaction: Interaction, match_id: str) -> None:
        await self._presenter.show_seat(interaction, self._lobbies.start(match_id, interaction.user.id))

    async def ready(self, interaction: Interaction, match_id: str, game_number: int) -> None:
        await self._presenter.show_seat(interaction, self._lobbies.ready(match_id, interaction.user.id, game_number))

    async def seat_computer(self, interaction: Interaction, match_id: str, *, add: bool) -> None:
        await (self._lobbies.add_computer if add else self._lobbies.remove_computer)(match_id, interaction.user.id)
        if pressed_in_private(interaction):
            await show(interaction, self._presenter.board(await self._matches.view(match_id)))
        else:
            await acknowledge(interaction)  # the publisher updates the lobby

    async def reserve(self, interaction: Interaction, match_id: str, members: Collection[int] | None) -> None:
        await self._show_reserved(interaction, await self._lobbies.reserve(match_id, interaction.user.id, members))

    async def reserve_for_guests(self, interaction: Interaction, match_id: str, guest_ids: Collection[int]) -> None:
        permissions.require_inviter(interaction)
        guests = [await self._guests.guest(interaction.guild_id or 0, each) for each in guest_ids]
        people = [Person(each.id, each.name) for each in guests]
        await self._show_reserved(
            interaction, await self._lobbies.reserve_for_guests(match_id, interaction.user.id, people)
        )

    async def lend_a_hand(self, interaction: Interaction, match_id: str, ticked: Collection[str] | None) -> None:
        people = (await self._matches.view(match_id)).helpable
        helped = None if ticked is None else [each.user_id for each in people if str(each.user_id) in ticked]
        match = await self._lobbies.lend_a_hand(match_id, interaction.user.id, helped)
        await show(interaction, helping_hand_screen(match))

    async def _show_reserved(self, interaction: Interaction, match: MatchView) -> None:
        may_invite = self._presenter.has_page and permissions.may_invite(interaction)
        guests = await self._guests.in_server(match.guild_id, match.id, interaction.user.id) if may_invite else []
        await show(interaction, reserve_screen(match, guests))


async def _usable_place(interaction: Interaction) -> Place | None:
    """If a game cannot be run here, this says why."""
    if not interaction.guild_id or not interaction.channel_id:
        await say(interaction, refusals.SERVERS_ONLY())
    elif missing := permissions.missing(interaction):
        await say(interaction, refusals.missing_permissions(missing))
    elif trouble := await permissions.thread_trouble(interaction):
        await say(interaction, trouble)
    else:
        return place(interaction)
    return None


def _thread_parent(interaction: Interaction) -> discord.TextChannel | None:
    channel = interaction.channel.parent if isinstance(interaction.channel, discord.Thread) else interaction.channel
    return channel if permissions.takes_threads(channel) else None


def _thread_offer(interaction: Interaction, refusal: Declined, options: Options, computers: int) -> Screen:
    screen = Screen().text(refusals.declined(refusal))
    if not _thread_parent(interaction):
        return screen.text(refusals.NO_THREADS_HERE())
    if missing := permissions.missing_for_thread(interaction):
        return screen.text(refusals.missing_for_thread(missing))
    control = Control(ControlKind.OPEN_THREAD, NO_OWNER, computers, pack_options(options))
    return screen.buttons(button(labels.IN_A_THREAD, control, discord.ButtonStyle.success))
