"""Inviting guests, and looking after them."""

from __future__ import annotations

from discord import Interaction
from yarl import URL

from ...language import speaking
from ...model.holder import LinkKind
from ...service import Service
from ...service.guests import Issued
from .. import permissions
from ..delivery.replies import say, send, show
from ..screens.guests import guest_screen, guests_screen, invitation_screen
from ..screens.screen import Screen
from ..table_links import TableLinks, to_pass_on
from ..text import guests as words
from .presenter import person, place


class GuestActions:
    def __init__(self, service: Service, links: TableLinks) -> None:
        self._service, self._guests, self._links = service, service.guests, links

    async def invite(self, interaction: Interaction, match_id: str) -> None:
        page = self._links.require_page()
        permissions.require_inviter(interaction)
        await self._hand_over(interaction, page, await self._guests.invite(match_id, person(interaction)))

    async def withdraw(self, interaction: Interaction, beginning: str) -> None:
        was_open = await self._guests.withdraw(interaction.guild_id or 0, interaction.user.id, beginning)
        await show(interaction, Screen().text(words.WITHDRAWN() if was_open else words.NOTHING_TO_WITHDRAW()))

    async def show_all(self, interaction: Interaction, match_id: str) -> None:
        """Someone who may not invite sees only those at this table."""
        match, user_id = await self._service.matches.view(match_id), interaction.user.id
        guests = await self._guests.in_server(match.guild_id, match_id, user_id)
        if not permissions.may_invite(interaction):
            guests = [guest for guest in guests if any(each.user_id == guest.id for each in match.players)]
        await send(interaction, guests_screen(match, guests, await self._guests.unused(match.guild_id, user_id)))

    async def show_one(self, interaction: Interaction, match_id: str, guest_id: int) -> None:
        guest = await self._guests.guest(interaction.guild_id or 0, guest_id)
        await show(interaction, guest_screen(await self._service.matches.view(match_id), guest))

    async def reissue(self, interaction: Interaction, guest_id: int) -> None:
        """Nothing changes until this channel, and each where the guest has a place, has been told."""
        page = self._links.require_page()
        permissions.require_inviter(interaction)
        here, issuer = place(interaction), person(interaction)
        guest = await self._guests.guest(here.guild_id, guest_id)
        with speaking(await self._service.servers.language(here.guild_id)):
            news = words.reissued(issuer.name, guest)
        tables = await self._service.directory.own(here.guild_id, guest_id)
        for channel_id in {here.channel_id, *(each.channel_id for each in tables)}:
            await interaction.client.get_partial_messageable(channel_id).send(news)
        await self._hand_over(interaction, page, await self._guests.reissue(here, issuer, guest_id))

    async def _hand_over(self, interaction: Interaction, page: URL, issued: Issued) -> None:
        """The link has a message to itself, so that copying that gives nothing else."""
        await show(interaction, invitation_screen(issued.invitation))
        await say(interaction, to_pass_on(page, LinkKind.GUEST, issued.secret))
