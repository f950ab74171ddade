"""Finds matches, and orders and saves every change to them."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from cachetools import TTLCache

from rummikub_engine.events import Event
from rummikub_engine.history import turns

from ..model.match import Match
from ..model.outcomes import outcome
from ..model.ratings import Outcome
from ..model.schedule import wake_at
from ..model.views import MatchView, PlayerView, match_view, player_view
from ..store import matches as stored
from ..store.database import Database
from .errors import Declined, DeclineReason
from .tasks import steady_time

log = logging.getLogger(__name__)


class Matches:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database, self.now = database, clock
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._just_saved: TTLCache[str, Match] = TTLCache(200, 2, steady_time)
        self.on_wake_set: Callable[[float | None], None] = lambda _: None
        self.follow_wall_clock: Callable[[], Awaitable[None]] = partial(asyncio.sleep, 0)

    async def in_channel(self, channel_id: int) -> str:
        if not (match_id := await self._database.read(stored.open_in, channel_id)):
            raise Declined(DeclineReason.NO_GAME)
        return match_id

    async def view(self, match_id: str) -> MatchView:
        return match_view(await self._load_to_show(match_id))

    async def view_to_announce(self, match_id: str) -> MatchView:
        """Nearly always asked straight after a save, which need not be read back."""
        match = self._just_saved.pop(match_id, None)
        return match_view(match if match and match.live_game else await self._load_to_show(match_id))

    async def view_for(self, match_id: str, user_id: int) -> PlayerView:
        match = _open(await self._load_to_show(match_id))
        return player_view(match, seat_in(match, user_id))

    async def refreshed(self, view: PlayerView) -> PlayerView:
        """The same seat's view of a dealt game, even if that has ended since."""
        return player_view(await self._load_to_show(view.match.id), view.seat)

    async def view_for_computer(self, match_id: str) -> PlayerView | None:
        """None unless a computer is on turn."""
        match = await self._load_to_show(match_id)
        game = match.live_game
        return player_view(match, game.turn) if game and match.seats[game.turn].computer else None

    async def load(self, match_id: str) -> Match:
        """The whole match with its secrets, for the service to decide by."""
        return await self._loaded(match_id, self._database.read_latest(stored.load, match_id))

    async def _load_to_show(self, match_id: str) -> Match:
        return await self._loaded(match_id, self._database.read(stored.load, match_id))

    async def _loaded(self, match_id: str, loading: Awaitable[Match | None]) -> Match:
        try:
            match = await loading
        except stored.UnreadableError as error:
            log.error("Match %s cannot be read (%s), so it is set aside and its channel is free", match_id, error)
            await self._database.write(stored.set_aside, match_id)
            raise Declined(DeclineReason.SET_ASIDE) from None
        if not match:
            raise Declined(DeclineReason.OVER)
        return match

    @asynccontextmanager
    async def changing(self, match_id: str) -> AsyncIterator[Match]:
        """An open match, which nobody else changes until the block ends. Never talk to Discord inside it."""
        async with self._locks.setdefault(match_id, asyncio.Lock()):
            await self.follow_wall_clock()
            yield _open(await self.load(match_id))

    async def commit(self, before: Match, after: Match, event: Event | None = None) -> Match:
        """Save a change that the channel should see. If it ends a game, the result is saved with it."""
        after = replace(after, revision=before.revision + 1, changed_at=self.now())
        result = await self._outcome(after, event) if before.live_game and not after.live_game else None
        await self._save(before, after, event, result)
        self.on_wake_set(wake_at(after))
        return after

    async def commit_privately(self, before: Match, after: Match) -> Match:
        """Save a change that leaves the board and its buttons current."""
        if after != before:
            await self._save(before, after)
        return after

    async def _save(
        self, before: Match, after: Match, event: Event | None = None, result: Outcome | None = None
    ) -> None:
        self._just_saved.pop(after.id, None)
        await self._database.write(stored.save, before, after, wake_at(after), event, result)
        self._just_saved[after.id] = after

    async def _outcome(self, match: Match, event: Event | None) -> Outcome | None:
        assert match.game
        if not event or not match.game.result or match.game.result.ending != "last_left":
            return outcome(match)
        rules, events = await self._database.read_latest(stored.log, match.id, match.game_number)
        *_, last = turns(rules, [*events, event])
        return outcome(match, rounds=last.round)


def _open(match: Match) -> Match:
    if match.closure:
        raise Declined(DeclineReason.OVER)
    return match


def seat_in(match: Match, user_id: int) -> int:
    if (seat := match.seat_of(user_id)) is None:
        raise Declined(DeclineReason.ONLY_WATCHING if match.game else DeclineReason.NOT_SEATED)
    return seat
