"""Watch, which gives a link for people outside the game."""

from __future__ import annotations

from discord import Interaction

from ...model.holder import LinkKind
from ...service import Service
from ...service.audience import WatchLink
from .. import permissions
from ..delivery.replies import say, send, show
from ..ids import Control, ControlKind
from ..screens.screen import Screen, button
from ..table_links import TableLinks, to_pass_on
from ..text import audience as words
from ..text import labels


class AudienceActions:
    def __init__(self, service: Service, links: TableLinks) -> None:
        self._matches, self._audience, self._links = service.matches, service.audience, links

    async def share(self, interaction: Interaction, match_id: str) -> None:
        """A host who may not have the link can still cancel it."""
        page = self._links.require_page()
        is_host = (await self._matches.view(match_id)).is_hosted_by(interaction.user.id)
        may_cancel = is_host or permissions.is_moderator(interaction)
        if may_cancel and not permissions.may_invite(interaction) and (link := await self._audience.existing(match_id)):
            await send(interaction, _screen(words.HAS_BEEN_SHARED(), link, may_cancel=True))
            return
        permissions.require_inviter(interaction)
        link = await self._audience.link_for(match_id)
        await send(interaction, _screen(words.SHARED(), link, may_cancel=may_cancel))
        await say(interaction, to_pass_on(page, LinkKind.WATCH, link.secret))

    async def cancel(self, interaction: Interaction, link_id: str) -> None:
        await self._audience.cancel(link_id, interaction.user.id, is_moderator=permissions.is_moderator(interaction))
        await show(interaction, Screen().text(words.CANCELLED()))


def _screen(text: str, link: WatchLink, *, may_cancel: bool) -> Screen:
    cancel = button(labels.CANCEL_WATCHING, Control(ControlKind.CANCEL_WATCHING, link.id))
    return Screen().text(text).buttons(cancel if may_cancel else None)
