"""Links to the browser's table, for private messages only."""

from __future__ import annotations

from contextlib import suppress

from cachetools import TTLCache
from discord import Interaction
from yarl import URL

from ..model.holder import LinkKind
from ..model.public_address import PublicAddress
from ..model.views import PlayerView
from ..service import Service
from ..service.errors import Declined, DeclineReason, StorageError
from ..service.lobbies import Person
from ..service.tasks import steady_time
from . import permissions
from .screens.screen import TableLink

_SECONDS_LEFT_OUT = 60 * 60


class TableLinks:
    """Gives none if the page has no address, or for a while in a server that has refused one, as its AutoMod can."""

    def __init__(self, service: Service, address: PublicAddress | None) -> None:
        self._links, self._sign_ins, self._address = service.links, service.sign_ins, address
        self._refused: TTLCache[int, bool] = TTLCache(10_000, _SECONDS_LEFT_OUT, steady_time)

    @property
    def has_page(self) -> bool:
        """Even while its tunnel is down, since a board can outlast that by days."""
        return self._address is not None

    @property
    def _url(self) -> URL | None:
        return self._address.url if self._address else None

    def require_page(self) -> URL:
        if not self._url:
            raise Declined(DeclineReason.NO_PAGE)
        return self._url

    async def for_seat(self, view: PlayerView) -> TableLink | None:
        match, user_id = view.match, view.match.players[view.seat].user_id
        if (url := self._url) and match.guild_id not in self._refused and not match.closure and user_id:
            with suppress(Declined, StorageError):  # the panel works without it
                secret = view.secret or await self._links.for_seat(match.id, user_id)
                return await self._link(url, secret, user_id, match.id, match.guild_id)
        return None

    async def for_exercise(self, interaction: Interaction, exercise_id: str) -> TableLink | None:
        if (url := self._url) and (guild_id := interaction.guild_id or 0) not in self._refused:
            with suppress(StorageError):
                secret = await self._exercise_secret(interaction, exercise_id)
                return await self._link(url, secret, interaction.user.id, exercise_id, guild_id)
        return None

    async def renew_for_seat(self, interaction: Interaction, match_id: str) -> None:
        await self._links.for_seat(match_id, interaction.user.id, renew=True)

    async def renew_for_exercise(self, interaction: Interaction, exercise_id: str) -> None:
        await self._exercise_secret(interaction, exercise_id, renew=True)

    async def _exercise_secret(self, interaction: Interaction, exercise_id: str, *, renew: bool = False) -> str:
        person = Person(interaction.user.id, interaction.user.display_name)
        channel_id = interaction.channel_id if interaction.guild_id and not permissions.missing(interaction) else None
        return await self._links.for_exercise(exercise_id, interaction.guild_id or 0, person, channel_id, renew=renew)

    async def _link(self, url: URL, secret: str, user_id: int, owner: str, guild_id: int) -> TableLink:
        url = url.with_fragment(await self._sign_ins.with_ticket(secret, user_id, guild_id))
        return TableLink(url, owner, lambda: self._refused.update({guild_id: True}))


def to_pass_on(page: URL, kind: LinkKind, secret: str) -> str:
    return str(page.with_fragment(f"{kind}-{secret}"))
