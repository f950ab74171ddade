"""Finding a game: someone's own tables in a server, and those that they could join."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from ..model.views import MatchView
from ..store import directory as stored
from ..store.database import Database
from ..tournaments.tournament import Tournament
from .errors import Declined
from .matches import Matches
from .tournaments import Tournaments

MOST_LISTED = 10  # of each kind

CanSee = Callable[[int], Awaitable[bool]]


class Listing(NamedTuple):
    own: list[MatchView]  # those that wait for the asker first
    lobbies: list[MatchView]
    tournaments: list[Tournament]  # that still take newcomers, or that the asker is in


class Directory:
    def __init__(self, database: Database, matches: Matches, tournaments: Tournaments) -> None:
        self._database, self._matches, self._tournaments = database, matches, tournaments

    async def listing(self, guild_id: int, user_id: int, can_see: CanSee) -> Listing:
        """Only of the channels that this person `can_see`."""
        own = await self._views(await self._database.read(stored.own, guild_id, user_id), can_see)
        lobbies = await self._views(await self._database.read(stored.lobbies, guild_id, user_id), can_see)
        held = await self._tournaments.open_in(guild_id)
        visible = [await self._tournaments.view(held[channel_id]) for channel_id in held if await can_see(channel_id)]
        return Listing(own, lobbies, [each for each in visible if each.takes_newcomers or each.entrant_of(user_id)])

    async def _views(self, tables: list[tuple[str, int]], can_see: CanSee) -> list[MatchView]:
        views: list[MatchView] = []
        for match_id, channel_id in tables:
            if len(views) < MOST_LISTED and await can_see(channel_id):
                with suppress(Declined):  # unreadable
                    views.append(await self._matches.view(match_id))
        return views
