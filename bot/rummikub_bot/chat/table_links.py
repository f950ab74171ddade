"""Links to the browser's table, for private messages only."""

from __future__ import annotations

from contextlib import suppress

from cachetools import TTLCache
from discord import Interaction
from yarl import URL

from ..model.holder import LinkKind
from ..model.views import PlayerView
from ..service import Service
from ..service.errors import Declined, DeclineReason, StorageError
from ..service.lobbies import Person
from ..service.tasks import steady_time
from . import permissions
from .screens.screen import TableLink

_SECONDS_LEFT_OUT = 60 * 60


class TableLinks:
    """Gives none if there is no `url`, or for a while in a server that has refused one, as its AutoMod can."""

    def __init__(self, service: Service, url: URL | None) -> None:
        self._links, self._sign_ins, self._url = service.links, service.sign_ins, url
        self._refused: TTLCache[int, bool] = TTLCache(10_000, _SECONDS_LEFT_OUT, steady_time)

    @property
    def has_page(self) -> bool:
        return self._url is not None

    def require_page(self) -> None:
        """For a button that was posted before the page was switched off."""
        if not self._url:
            raise Declined(DeclineReason.UNKNOWN)

    def address(self, kind: LinkKind, secret: str) -> str:
        """Of a link that is to be passed on."""
        assert self._url
        return str(self._url.with_fragment(f"{kind}-{secret}"))

    async def for_seat(self, view: PlayerView) -> TableLink | None:
        match, user_id = view.match, view.match.players[view.seat].user_id
        if self._url and match.guild_id not in self._refused and not match.closure and user_id:
            with suppress(Declined, StorageError):  # the panel works without it
                secret = view.secret or await self._links.for_seat(match.id, user_id)
                return await self._link(secret, user_id, match.id, match.guild_id)
        return None

    async def for_exercise(self, interaction: Interaction, exercise_id: str) -> TableLink | None:
        if self._url and (guild_id := interaction.guild_id or 0) not in self._refused:
            with suppress(StorageError):
                secret = await self._exercise_secret(interaction, exercise_id)
                return await self._link(secret, interaction.user.id, exercise_id, guild_id)
        return None

    async def renew_for_seat(self, interaction: Interaction, match_id: str) -> None:
        await self._links.for_seat(match_id, interaction.user.id, renew=True)

    async def renew_for_exercise(self, interaction: Interaction, exercise_id: str) -> None:
        await self._exercise_secret(interaction, exercise_id, renew=True)

    async def _exercise_secret(self, interaction: Interaction, exercise_id: str, *, renew: bool = False) -> str:
        person = Person(interaction.user.id, interaction.user.display_name)
        channel_id = interaction.channel_id if interaction.guild_id and not permissions.missing(interaction) else None
        return await self._links.for_exercise(exercise_id, interaction.guild_id or 0, person, channel_id, renew=renew)

    async def _link(self, secret: str, user_id: int, owner: str, guild_id: int) -> TableLink:
        assert self._url
        url = self._url.with_fragment(await self._sign_ins.with_ticket(secret, user_id, guild_id))
        return TableLink(url, owner, lambda: self._refused.update({guild_id: True}))
