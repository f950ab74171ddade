"""Finds matches, and orders and saves every change to them."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from weakref import WeakValueDictionary

from rummikub_engine.events import Event

from ..match import Match, Seat
from ..store.matches import MatchStore
from .errors import Declined, Why
from .views import MatchView, PlayerView, match_view, player_view


class Matches:
    def __init__(self, store: MatchStore, clock: Callable[[], float]) -> None:
        self._store, self._clock = store, clock
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def in_channel(self, channel_id: int) -> str:
        if not (match_id := await self._store.open_in(channel_id)):
            raise Declined(Why.NO_GAME)
        return match_id

    async def view(self, match_id: str) -> MatchView:
        return match_view(await self._load(match_id))

    async def view_for(self, match_id: str, user_id: int) -> PlayerView:
        match = await self._load_open(match_id)
        return player_view(match, seat_in(match, user_id))

    async def refreshed(self, view: PlayerView) -> PlayerView:
        """The same seat's view of a dealt game, even if that has ended since."""
        return player_view(await self._load(view.match.id), view.seat)

    async def view_for_computer(self, match_id: str) -> PlayerView | None:
        """None unless a computer is on turn."""
        match = await self._load(match_id)
        if match.game and not match.closure and match.seats[match.game.turn].computer:
            return player_view(match, match.game.turn)
        return None

    async def create(self, match: Match) -> None:
        if not await self._store.create(match, self._clock()):
            raise Declined(Why.CHANNEL_TAKEN)

    @asynccontextmanager
    async def changing(self, match_id: str) -> AsyncIterator[Match]:
        """An open match, which nobody else changes until the block ends. Never talk to Discord inside it."""
        async with self._locks.setdefault(match_id, asyncio.Lock()):
            yield await self._load_open(match_id)

    async def commit(self, before: Match, after: Match, event: Event | None = None) -> Match:
        """Save a change that the channel should see."""
        after = replace(after, revision=before.revision + 1)
        await self._store.save(before, after, event, self._clock())
        return after

    async def commit_seat(self, match: Match, number: int, seat: Seat) -> Match:
        """Save a private change, which leaves the board and its buttons current."""
        after = with_seat(match, number, seat)
        if after != match:
            await self._store.save(match, after, None, self._clock())
        return after

    async def _load(self, match_id: str) -> Match:
        if not (match := await self._store.load(match_id)):
            raise Declined(Why.OVER)
        return match

    async def _load_open(self, match_id: str) -> Match:
        if (match := await self._load(match_id)).closure:
            raise Declined(Why.OVER)
        return match


def seat_in(match: Match, user_id: int) -> int:
    if (seat := match.seat_of(user_id)) is None:
        raise Declined(Why.ONLY_WATCHING if match.game else Why.NOT_SEATED)
    return seat


def with_seat(match: Match, number: int, seat: Seat) -> Match:
    return replace(match, seats=(*match.seats[:number], seat, *match.seats[number + 1 :]))
