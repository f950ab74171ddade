"""Finding a game: someone's own tables in a server, and those that they could join."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from ..model.holder import MY_GAMES, Holder
from ..model.views import MatchView
from ..store import directory as stored
from ..store.database import Database
from ..tournaments.tournament import Tournament
from .errors import Declined
from .matches import Matches
from .tournaments import Tournaments

MOST_LISTED = 10  # of each kind
_MOST_OF_ONES_OWN, _MOST_FINISHED = 30, 3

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

    async def own(self, guild_id: int, user_id: int, but: str = "") -> list[MatchView]:
        """The open tables where they sit, those that wait for them first, and then those with a seat reserved."""
        seated = await self._database.read(stored.own, guild_id, user_id)
        reserved = await self._database.read(stored.reserved, guild_id, user_id)
        tables = [*seated[:_MOST_OF_ONES_OWN], *reserved[:MOST_LISTED]]
        return await self._readable(match_id for match_id, _ in tables if match_id != but)

    async def first_table(self, holder: Holder) -> str:
        """The one that they would want to open, or else My games."""
        seated = await self._database.read(stored.own, holder.guild_id, holder.user_id)
        return seated[0][0] if seated else MY_GAMES

    async def finished(self, guild_id: int, user_id: int) -> list[MatchView]:
        tables = await self._database.read(stored.finished, guild_id, user_id, _MOST_FINISHED)
        return await self._readable(match_id for match_id, _ in tables)

    async def rematch_of(self, match: MatchView) -> MatchView | None:
        """If one is open."""
        with suppress(Declined):
            following = await self._matches.view(await self._matches.in_channel(match.channel_id))
            return following if following.rematch_of == match.id else None
        return None

    async def _readable(self, match_ids: Iterable[str]) -> list[MatchView]:
        views = []
        for match_id in match_ids:
            with suppress(Declined):
                views.append(await self._matches.view(match_id))
        return views

    async def _views(self, tables: list[tuple[str, int]], can_see: CanSee) -> list[MatchView]:
        visible: list[str] = []
        for match_id, channel_id in tables:
            if len(visible) < MOST_LISTED and await can_see(channel_id):
                visible.append(match_id)
        return await self._readable(visible)
