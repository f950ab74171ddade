"""Links to the browser's table, for private messages only."""

from __future__ import annotations

from contextlib import suppress

from discord import Interaction
from yarl import URL

from ..model.views import PlayerView
from ..service.errors import Declined, StorageError
from ..service.exercises import is_exercise
from ..service.links import Links
from ..service.lobbies import Person
from . import permissions
from .screens.screen import TableLink


class TableLinks:
    """Gives none if there is no `url`, or once Discord has refused one, since it would refuse them all."""

    def __init__(self, links: Links, url: URL | None) -> None:
        self._links, self._url = links, url

    async def for_seat(self, view: PlayerView) -> TableLink | None:
        match = view.match
        if self._url and not match.closure and (user_id := match.players[view.seat].user_id):
            with suppress(Declined, StorageError):  # the panel works without it
                return self._link(match.id, view.secret or await self._links.for_seat(match.id, user_id))
        return None

    async def for_exercise(self, interaction: Interaction, exercise_id: str) -> TableLink | None:
        if self._url:
            with suppress(StorageError):
                return self._link(exercise_id, await self._exercise_secret(interaction, exercise_id))
        return None

    async def renew(self, interaction: Interaction, owner: str) -> None:
        """The old link stops working, and its pages close."""
        if is_exercise(owner):
            await self._exercise_secret(interaction, owner, renew=True)
        else:
            await self._links.for_seat(owner, interaction.user.id, renew=True)

    async def _exercise_secret(self, interaction: Interaction, exercise_id: str, *, renew: bool = False) -> str:
        person = Person(interaction.user.id, interaction.user.display_name)
        channel_id = interaction.channel_id if interaction.guild_id and not permissions.missing(interaction) else None
        return await self._links.for_exercise(exercise_id, interaction.guild_id or 0, person, channel_id, renew=renew)

    def _link(self, owner: str, secret: str) -> TableLink | None:
        return TableLink(self._url.with_fragment(secret), owner, self._give_up) if self._url else None

    def _give_up(self) -> None:
        self._url = None
