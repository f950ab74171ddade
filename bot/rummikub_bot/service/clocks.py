"""What happens to a match when its time comes: a reminder, a missed turn or expiry."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from random import Random

from ..model import flow, notices, schedule, settling
from ..model.match import Match
from ..model.views import MatchView
from ..store import clocks
from ..store.database import Database
from .admission import Admission
from .errors import Declined
from .matches import Matches

_SECONDS_NOT_WORTH_GIVING_BACK = 5
_SECONDS_BETWEEN_CHECKS = 0.25


class Clocks:
    def __init__(self, database: Database, matches: Matches, admission: Admission, random: Random) -> None:
        self._database, self._matches, self._admission, self._random = database, matches, admission, random

    async def handle_due(self, match_id: str) -> None:
        """Does whatever is due, if anything. A request that reached the bot in time is answered first."""
        async with self._matches.changing(match_id) as match:
            now, alarm, expiry = self._matches.now(), schedule.alarm(match), schedule.expiry(match)
            was_told = await self._database.read_latest(clocks.announced, match_id) >= match.revision
            seconds_late = now - (match.deadline or expiry)
            if seconds_late >= 0 and self._admission.excuses([seat.user_id for seat in match.seats], seconds_late):
                await self._database.write_unsynced(clocks.set_wake, match_id, now + _SECONDS_BETWEEN_CHECKS)
                return
            if overdue := settling.next_change(match, self._random, now):  # its tournament may have been cancelled
                change = overdue
            elif (warning := schedule.pause_warning(match)) and now >= warning:
                change = flow.Change(replace(match, warned=True), None, notices.for_everyone(match, "closing"))
            elif now >= expiry and not (match.deadline and was_told):
                change = flow.Change(_expired(match))
            elif not alarm or not match.deadline or now < alarm:
                await self._database.write(
                    clocks.set_wake, match_id, schedule.wake_at(match) if now < expiry else alarm
                )
                return
            elif not was_told:  # so nobody is charged
                await self._matches.commit_privately(match, replace(match, deadline=schedule.deadline_from(match, now)))
                return
            elif now < match.deadline:
                change = flow.Change(replace(match, reminded=True, post_revision=match.revision + 1))
            elif match.tournament and not match.live_game:
                change = flow.dealt(match, self._random, now)
            else:
                change = self._timed_out(match, now) if match.live_game else _without_the_unready(match)
            await self._matches.commit(match, *change)

    async def for_announcing(self, view: MatchView, shown: int) -> MatchView:
        """A wait whose board is late gets its whole time from now, and a late last warning its whole day.

        `shown` is the last revision that the players saw.
        """
        if shown < view.turn_revision:
            due, seconds = view.waiting_since, None
        elif shown < view.post_revision and view.reminded and view.deadline and not view.turn_clock:
            due, seconds = view.deadline - schedule.IDLE_WARNING, schedule.IDLE_WARNING
        else:
            return view
        if self._matches.now() - due < _SECONDS_NOT_WORTH_GIVING_BACK:
            return view
        with suppress(Declined):  # it has just closed
            async with self._matches.changing(view.id) as match:
                if match.turn_revision == view.turn_revision:
                    now = self._matches.now()
                    restarted = replace(match, waiting_since=now, deadline=schedule.deadline_from(match, now, seconds))
                    await self._matches.commit_privately(match, restarted)
        return await self._matches.view(view.id)

    async def mark_announced(self, view: MatchView) -> None:
        """A front end has shown this to the players. Until one has, their deadline is put back whenever it comes."""
        if view.game and not view.closure:
            await self._database.write_unsynced(clocks.mark_announced, view.id, view.revision)

    async def running(self) -> list[str]:
        """The matches whose boards show a time, soonest first."""
        return await self._database.read(clocks.running)

    def _timed_out(self, match: Match, now: float) -> flow.Change:
        assert match.game
        game, seat = match.game, match.seats[match.game.turn]
        if not match.turn_clock:
            return flow.without(match, game.turn, "idle" if match.rated else "voted", self._random, now)
        if seat.missed < schedule.MISSED_TURNS_ALLOWED:
            return flow.after(match, game.draw(game.turn, timed_out=True), now)
        if seat.waited_for:
            return flow.without(match, game.turn, "away", self._random, now)
        told = notices.for_everyone(match, "dropped") if match.tournament else ()
        return flow.Change(flow.closed(match, "dropped"), None, told)


def _expired(match: Match) -> Match:
    """A tournament's table is scored as it stands, unless that would reward only the deal."""
    is_scored = match.tournament and match.game and match.game.step
    return flow.stopped(match, "stuck") if is_scored else flow.closed(match, "expired")


def _without_the_unready(match: Match) -> flow.Change:
    """Between games, those who are ready go on without the others."""
    late = [seat for seat in match.people if not match.seats[seat].ready]
    if late == match.people:
        return flow.Change(flow.closed(match, "expired"))
    for seat in late:
        match = flow.gone(match, seat)
    return flow.Change(match, None, tuple(each for seat in late for each in notices.for_seat(match, seat, "unready")))
