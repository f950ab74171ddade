"""Finds matches, and orders and saves every change to them.

No match's lock is held while waiting for Discord or the worker, so a slow move holds up nobody.
"""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from rummikub_engine.events import Dealt, Event, Happening
from rummikub_engine.history import Turn, turns

from ..model.draft import Draft
from ..model.flow import Change
from ..model.holder import Holder
from ..model.match import Match
from ..model.notices import Notice, of_new_places
from ..model.outcomes import outcome
from ..model.ratings import Outcome
from ..model.schedule import wake_at
from ..model.settling import settled
from ..model.views import MatchView, PlayerView, match_view, player_view
from ..store import matches as stored
from ..store import notices as stored_notices
from ..store import tournaments
from ..store.database import Database, Sql
from ..tournaments.rounds import after_table_change
from .errors import Declined, DeclineReason
from .tasks import Tasks
from .timekeeper import Timekeeper
from .watchers import Watchers

log = logging.getLogger(__name__)

_Verdict = TypeVar("_Verdict")


@dataclass
class _Guard:
    """Kept only while someone is changing its match."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    saves: int = 0


class Matches:
    """Reading raises Declined if there is no such match, or its rows are damaged."""

    def __init__(
        self,
        database: Database,
        timekeeper: Timekeeper,
        watchers: Watchers,
        tasks: Tasks,
        clock: Callable[[], float],
        random: Random,
    ) -> None:
        self._database, self._timekeeper, self._tasks, self.now = database, timekeeper, tasks, clock
        self._watchers, self._random = watchers, random
        self._guards: WeakValueDictionary[str, _Guard] = WeakValueDictionary()
        self._subscribers: list[Callable[[MatchView], None]] = []

    def subscribe(self, subscriber: Callable[[MatchView], None]) -> None:
        """It is called with each new match and each change that the channel can see, once that is on the disk.

        It runs under the match's lock, so it must neither block nor raise: it starts a task for any real work.
        """
        self._subscribers.append(subscriber)

    async def in_channel(self, channel_id: int) -> str:
        """The id of the channel's open match. Raises Declined if it has none."""
        if not (match_id := await self._database.read(stored.open_in, channel_id)):
            raise Declined(DeclineReason.NO_GAME)
        return match_id

    async def is_set_aside_in(self, guild_id: int, channel_id: int) -> bool:
        """Whether the channel has a match that could not be read."""
        return await self._database.read(stored.is_aside_in, guild_id, channel_id)

    async def view(self, match_id: str) -> MatchView:
        """What anyone may see, even of a closed match."""
        return match_view(await self._load_to_show(match_id))

    async def view_for(self, match_id: str, user_id: int) -> PlayerView:
        """With this person's rack and draft. Raises Declined unless they are seated and the match is open."""
        match = _open(await self._load_to_show(match_id))
        return player_view(match, seat_in(match, user_id))

    async def view_held(self, holder: Holder) -> PlayerView:
        """A closed match gives only what is public. Raises Declined unless they hold a seat that is still in it."""
        match = await self._load_to_show(holder.owner_id)
        own = [n for n, seat in enumerate(match.seats) if seat.user_id == holder.user_id]
        if match.guild_id != holder.guild_id:
            raise Declined(DeclineReason.LINK_IS_DEAD)
        for number in own:
            seat = match.seats[number]
            if holder.secret in ("", seat.secret) and not seat.has_left:
                view = player_view(match, number)
                return replace(view, hand=None, draft=Draft()) if match.closure else view
        was_removed = any(match.seats[n].has_left and not match.seats[n].chose_to_leave for n in own)
        raise Declined(
            DeclineReason.BARRED if was_removed or holder.user_id in match.barred else DeclineReason.LINK_IS_DEAD
        )

    async def refreshed(self, view: PlayerView) -> PlayerView:
        """The same seat's view of a dealt game, even if that has ended since."""
        return player_view(await self._load_to_show(view.match.id), view.seat)

    async def notices(self, match_id: str) -> dict[int, Notice]:
        """What people have yet to be told, oldest first, by numbers that are never used again."""
        return await self._database.read(stored_notices.waiting, match_id)

    async def mark_told(self, match_id: str, last: int) -> None:
        """A front end has delivered the match's notices up to this number."""
        await self._database.write_unsynced(stored_notices.remove, match_id, last)

    async def load(self, match_id: str) -> Match:
        """The whole match with its secrets, for the service to decide by."""
        return await self._loaded(match_id, self._database.read_latest(stored.load, match_id))

    async def last_actions(self, match: Match, count: int) -> tuple[Happening, ...]:
        """Of its game as it was loaded, with their secrets."""
        assert match.game
        _, events = await self._database.read_latest(stored.log, match.id, match.game_number)
        return tuple(each for each in events if not isinstance(each, Dealt))[match.game.step - count : match.game.step]

    async def turns_so_far(self, match: Match) -> list[Turn]:
        """Within `changing`, with their secrets."""
        return turns(*await self._database.read_latest(stored.log, match.id, match.game_number))

    async def _load_to_show(self, match_id: str) -> Match:
        return await self._loaded(match_id, self._database.read(stored.load, match_id))

    async def _loaded(self, match_id: str, loading: Awaitable[Match | None]) -> Match:
        try:
            match = await loading
        except stored.UnreadableError as error:
            log.error("Match %s cannot be read (%s), so it is set aside until the next start", match_id, error)
            await self._database.write(stored.set_aside, match_id)
            raise Declined(DeclineReason.SET_ASIDE) from None
        if not match:
            raise Declined(DeclineReason.OVER)
        return match

    @asynccontextmanager
    async def changing(self, match_id: str) -> AsyncIterator[Match]:
        """An open match, which nobody else changes until the block ends. Never wait for Discord or the worker in it."""
        guard = self._guard(match_id)
        async with guard.lock:
            await self._timekeeper.follow_wall_clock()
            yield _open(await self.load(match_id))

    @asynccontextmanager
    async def judging(
        self,
        match_id: str,
        judge: Callable[[Match], Coroutine[Any, Any, _Verdict]],
        basis: Callable[[Match], object],
    ) -> AsyncIterator[tuple[Match, _Verdict]]:
        """Like `changing`, with the verdict of a `judge` that may wait for the worker and must change nothing.

        The lock is let go for any such wait. If the `basis` of the verdict changes meanwhile, it is judged again.
        """
        guard = self._guard(match_id)
        match = saves = verdict = judged = None
        while True:
            async with guard.lock:
                await self._timekeeper.follow_wall_clock()
                if not match or guard.saves != saves:
                    match, saves = _open(await self.load(match_id)), guard.saves
                if not verdict or basis(match) != judged:
                    judged, verdict = basis(match), asyncio.create_task(judge(match))
                    await asyncio.sleep(0)  # nearly every verdict needs no more, and so keeps its place in line
                if verdict.done():
                    yield match, verdict.result()
                    return
            await asyncio.gather(verdict, return_exceptions=True)

    async def create(self, match: Match, dealt: Change | None, check: Callable[[Sql], Awaitable[None]]) -> Match:
        """Saves a new match, with its first deal if it has one, unless `check` raises in the same transaction."""

        async def create(sql: Sql) -> Match:
            await check(sql)
            await stored.create(sql, match, wake_at(match))
            await stored_notices.add(sql, match.id, of_new_places(None, match))
            if not dealt:
                return match
            after = replace(dealt.match, revision=match.revision + 1)
            return await stored.save(sql, match, after, wake_at(after), dealt.event, None)

        await self._timekeeper.follow_wall_clock()
        return await self._notifying(match.id, self._database.write(create))

    async def commit(
        self, before: Match, after: Match, event: Event | None = None, notices: tuple[Notice, ...] = ()
    ) -> Match:
        """Saves a change that the channel should see, with all that follows from it, and tells subscribers.

        A vote that now has its numbers, the next deal, a game's result and its effect on a tournament are in the same
        transaction.
        """
        now = self.now()
        changes = [
            each._replace(match=replace(each.match, revision=before.revision + 1, changed_at=now))
            for each in settled(before, Change(after, event, notices), self._random, now)
        ]
        result = await self._outcome(changes) if before.live_game and not changes[-1].match.live_game else None
        saved = await self._notifying(before.id, self._save(before, changes, result))
        self._watchers.wake_followers(before.concerned - saved.concerned, before.id)
        return saved

    async def commit_privately(self, before: Match, after: Match, *, sync: bool = True) -> Match:
        """Saves a change that leaves the board and its buttons current. Watchers are woken, but not subscribers.

        Without `sync` a power cut may undo it, which is a fair price only for drafts and for where tiles lie.
        """
        if after == before:
            return after
        saved = await self._save(before, [Change(after)], None, sync=sync)
        if before.deadline != after.deadline:
            self._watchers.wake(after.id)
        for was, seat in zip(before.seats, after.seats, strict=True):
            if seat.user_id and was != seat:
                self._watchers.wake(after.id, seat.user_id)
        return saved

    def _guard(self, match_id: str) -> _Guard:
        return self._guards.setdefault(match_id, _Guard())

    async def _save(self, before: Match, changes: list[Change], result: Outcome | None, *, sync: bool = True) -> Match:
        async def save(sql: Sql) -> Match:
            match = before
            for each in changes:
                ending = result if each is changes[-1] else None
                match = await stored.save(sql, match, each.match, wake_at(each.match), each.event, ending)
                await stored_notices.add(sql, match.id, each.notices)
            if match.tournament and _for_standings(match) != _for_standings(before):
                step = partial(after_table_change, match=match, before=before)
                await tournaments.change(sql, match.tournament.tournament_id, step, match.changed_at)
            return match

        self._guard(before.id).saves += 1
        return await (self._database.write if sync else self._database.write_unsynced)(save)

    async def _notifying(self, match_id: str, saving: Awaitable[Match]) -> Match:
        try:
            saved = await saving
        except asyncio.CancelledError:
            self._tasks.start(self._notify_from_store(match_id))  # it may have been saved all the same
            raise
        self._notify(saved)
        return saved

    async def _notify_from_store(self, match_id: str) -> None:
        guard = self._guard(match_id)
        async with guard.lock:
            with suppress(Declined):
                self._notify(await self.load(match_id))

    def _notify(self, match: Match) -> None:
        for match_id in filter(None, (match.id, match.rematch_of)):
            self._watchers.wake(match_id)
        self._watchers.wake_followers(match.concerned, match.id)
        view = match_view(match)
        for subscriber in self._subscribers:
            subscriber(view)

    async def _outcome(self, changes: list[Change]) -> Outcome | None:
        match = changes[-1].match
        assert match.game
        if not match.game.result or match.game.result.ending != "last_left":
            return outcome(match)
        rules, events = await self._database.read_latest(stored.log, match.id, match.game_number)
        *_, last = turns(rules, [*events, *(each.event for each in changes if each.event)])
        return outcome(match, rounds=last.round)


def _for_standings(match: Match) -> object:
    return match.sheet, match.players, match.closure


def _open(match: Match) -> Match:
    if match.closure:
        raise Declined(DeclineReason.TABLE_HAS_FINISHED if match.tournament else DeclineReason.OVER)
    return match


def seat_in(match: Match, user_id: int) -> int:
    if (seat := match.seat_of(user_id)) is None:
        raise Declined(DeclineReason.ONLY_WATCHING if match.game else DeclineReason.NOT_SEATED)
    return seat


def refuse_in_tournaments(match: Match) -> None:
    if match.tournament:
        raise Declined(DeclineReason.NOT_IN_TOURNAMENTS)
