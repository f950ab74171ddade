"""The link with which anyone can watch a table. The caller checks who may be given it."""

from __future__ import annotations

import secrets

from ..model.views import MatchView
from ..store import watch_links as stored
from ..store.database import Database
from ..store.watch_links import WatchLink
from .errors import Declined, DeclineReason
from .matches import Matches
from .sign_ins import new_secret
from .watchers import Watchers

__all__ = ["Audience", "WatchLink"]


class Audience:
    """A table has one link, which goes on to its rematch."""

    def __init__(self, database: Database, matches: Matches, watchers: Watchers) -> None:
        self._database, self._matches, self._watchers = database, matches, watchers

    async def link_for(self, match_id: str) -> WatchLink:
        """It is made when it is first asked for."""
        return await self._database.write(stored.add, WatchLink(secrets.token_hex(8), new_secret(), match_id))

    async def existing(self, match_id: str) -> WatchLink | None:
        return await self._database.read(stored.find, "match_id", match_id)

    async def cancel(self, link_id: str, user_id: int, *, is_moderator: bool) -> None:
        """For a moderator, or the host of the table that it now shows. Twice is the same as once."""
        if link := await self._database.read_latest(stored.find, "id", link_id):
            if not (is_moderator or (await self._matches.view(link.match_id)).is_hosted_by(user_id)):
                raise Declined(DeclineReason.ONLY_HOST_CANCELS_WATCHING)
            await self._database.write(stored.remove, link_id)
            self._watchers.wake(link.match_id)

    async def view(self, secret: str) -> MatchView:
        """Raises Declined if the secret opens nothing."""
        if not (link := await self._database.read(stored.find, "secret", secret)):
            raise Declined(DeclineReason.LINK_IS_DEAD)
        return await self._matches.view(link.match_id)
