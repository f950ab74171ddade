"""Leaving, kicking, pausing, giving time and ending. Nothing here lets a player out of a loss."""

from __future__ import annotations

from dataclasses import replace
from random import Random
from typing import Literal, NamedTuple

from ..model import flow, schedule, votes
from ..model.allowed import Act, allowed
from ..model.match import Match, Motion
from ..model.views import MatchView, match_view
from ..store import clocks
from ..store.database import Database
from .errors import Declined, DeclineReason
from .matches import Matches, refuse_in_tournaments, seat_in


class Leaving(NamedTuple):
    match: MatchView
    has_left: bool  # if not, they must be asked


class Referee:
    """Each action saves its change before returning, or raises Declined and changes nothing."""

    def __init__(self, database: Database, matches: Matches, random: Random) -> None:
        self._database, self._matches, self._random = database, matches, random

    async def leave(self, match_id: str, user_id: int, *, asked_in: int | None = None) -> Leaving:
        """Once the tiles are dealt it needs confirming, with the number of the game in or after which it was asked.

        A later game would be a loss that the question never named, so that needs asking again.
        """
        async with self._matches.changing(match_id) as match:
            if user_id in match.reserved:
                change = flow.answered(match, user_id, self._random, self._matches.now())
            else:
                seat = seat_in(match, user_id)
                if match.game and (asked_in is None or (match.live_game and asked_in < match.game_number)):
                    return Leaving(match_view(match), has_left=False)
                change = flow.without(match, seat, "left", self._random, self._matches.now())
            return Leaving(match_view(await self._matches.commit(match, *change)), has_left=True)

    async def kick(self, match_id: str, user_id: int, target_id: int, *, is_moderator: bool) -> MatchView:
        """Removes and bars a player, for the host or a moderator. From someone dealt in, it is at most a vote."""
        async with self._matches.changing(match_id) as match:
            is_a_vote = bool(match.game) and _was_dealt_in(match, user_id)
            seat = match.seat_of(target_id)
            has_a_say = match.seat_of(user_id) is not None and (seat is None or match.removes_by_vote(seat))
            if is_a_vote and not has_a_say:
                raise _why_players_cannot_kick(match, user_id, target_id, is_moderator=is_moderator)
            if not (is_a_vote or is_moderator or match.seat_of(user_id) == match.host):
                raise Declined(DeclineReason.CANNOT_KICK)
            if seat is None:
                raise Declined(DeclineReason.NOT_THEIR_TABLE)
            if target_id == user_id:
                raise Declined(DeclineReason.KICKING_ONESELF)
            if is_a_vote:
                return await self._vote_to_remove(match, user_id, seat)
            barring = replace(match, barred=match.barred | {target_id})
            if not match.game and match.seat_of(user_id) == match.host:
                barring = replace(barring, waiting_since=self._matches.now())
            change = flow.without(barring, seat, "kicked", self._random, self._matches.now())
            return match_view(await self._matches.commit(match, *change))

    async def agree_to_remove(self, match_id: str, user_id: int, turn_revision: int) -> MatchView:
        """A vote to remove the player on turn, if it is still the turn that was shown."""
        async with self._matches.changing(match_id) as match:
            return await self._vote_to_remove(match, user_id, _voted_on(match, user_id, turn_revision))

    async def keep_waiting(self, match_id: str, user_id: int, turn_revision: int) -> None:
        """Ends that vote. Another can be started after the same wait as the first."""
        async with self._matches.changing(match_id) as match:
            _voted_on(match, user_id, turn_revision)
            if votes.voters(match, "remove"):
                await self._matches.commit(
                    match, replace(votes.dropped(match, "remove"), waiting_since=self._matches.now())
                )

    async def end(self, match_id: str, user_id: int, *, is_moderator: bool) -> MatchView:
        """Ends the match if this person may do that alone, and otherwise counts their vote. Not in a tournament."""
        async with self._matches.changing(match_id) as match:
            refuse_in_tournaments(match)
            is_host = match.seat_of(user_id) == match.host
            has_a_stake = match.game and match.rated and _was_dealt_in(match, user_id)
            if (is_host or is_moderator) and not has_a_stake:
                ended = flow.closed(match, "ended_by_host" if is_host else "ended_by_moderator")
                return match_view(await self._matches.commit(match, ended))
            if not match.game or not _was_dealt_in(match, user_id):
                raise Declined(DeclineReason.ONLY_HOST_ENDS, match.names[match.host])
            return await self._vote(match, user_id, "end")

    async def stop(self, match_id: str, user_id: int, asked_in: int) -> MatchView:
        """Closes a tournament's table, and scores any game as it stands. The caller checks that the person may.

        If a game has been dealt since the one that they were `asked_in`, the table is returned as it is.
        """
        async with self._matches.changing(match_id) as match:
            if _was_dealt_in(match, user_id):
                raise Declined(DeclineReason.OWN_GAME)
            if match.live_game and asked_in < match.game_number:
                return match_view(match)
            return match_view(await self._matches.commit(match, flow.stopped(match, "stopped")))

    async def vote(self, match_id: str, user_id: int, motion: Literal["pause", "end"]) -> MatchView:
        """Counts a player's vote, and carries out the motion if that was enough. Voting again renews it."""
        async with self._matches.changing(match_id) as match:
            return await self._vote(match, user_id, motion)

    async def resume(self, match_id: str, user_id: int) -> MatchView:
        """Any one player may, or whoever is losing could keep the game paused until it expired."""
        async with self._matches.changing(match_id) as match:
            seat = seat_in(match, user_id)
            if match.paused is None:
                return match_view(match)
            now = self._matches.now()
            running = replace(match, paused=None, resumed_by=seat, post_revision=match.revision + 1, waiting_since=now)
            # Enough to notice, even if the pause came in the last second.
            deadline = schedule.deadline_from(running, now, max(match.paused, 30))
            return match_view(await self._matches.commit(match, replace(running, deadline=deadline)))

    async def give_time(self, match_id: str, user_id: int, turn_revision: int, minute: int) -> MatchView:
        """Gives the player on turn their first, second or later extra `minute`, unless they have had that one."""
        async with self._matches.changing(match_id) as match:
            seat = seat_in(match, user_id)
            refuse_in_tournaments(match)
            if turn_revision != match.turn_revision or not minute:
                raise Declined(DeclineReason.TOO_LATE_FOR_MORE_TIME)
            if minute <= match.extra_minutes:
                return match_view(match)
            may = allowed(match, seat)
            if Act.GIVE_TIME not in may or not match.deadline:
                raise Declined(DeclineReason.NO_TIME_FOR_ONESELF if Act.MOVE in may else DeclineReason.NO_MORE_TIME)
            longer = replace(match, deadline=match.deadline + 60, extra_minutes=match.extra_minutes + 1)
            return match_view(await self._matches.commit(match, longer))

    async def _vote_to_remove(self, match: Match, user_id: int, target: int) -> MatchView:
        assert match.game
        if target != match.game.turn or target not in match.people:
            raise Declined(DeclineReason.NOT_HOLDING_UP)
        if match.paused is not None:
            raise Declined(DeclineReason.PAUSED)
        if self._matches.now() < (until := schedule.removal_from(match)):
            raise Declined(DeclineReason.TOO_SOON_TO_REMOVE, match.names[target], until=until)
        if await self._database.read_latest(clocks.announced, match.id) < match.turn_revision:
            raise Declined(DeclineReason.NOT_TOLD_YET, match.names[target])
        return await self._vote(match, user_id, "remove")

    async def _vote(self, match: Match, user_id: int, motion: Motion) -> MatchView:
        seat = seat_in(match, user_id)
        refuse_in_tournaments(match)
        if not match.game or (motion == "pause" and not match.can_pause):
            raise Declined(DeclineReason.NO_CLOCK)
        after = votes.cast(match, motion, seat)
        if after == match or (motion == "pause" and Act.PAUSE not in allowed(match, seat)):
            return match_view(match)
        return match_view(await self._matches.commit(match, after))


def _voted_on(match: Match, user_id: int, turn_revision: int) -> int:
    """The seat on turn. Raises Declined unless this person has a say in removing it, in the turn that they saw."""
    if not match.game or not match.removes_by_vote(match.game.turn) or turn_revision != match.turn_revision:
        raise Declined(DeclineReason.VOTE_IS_OVER)
    if seat_in(match, user_id) == match.game.turn:
        raise Declined(DeclineReason.VOTE_IS_ABOUT_YOU)
    return match.game.turn


def _why_players_cannot_kick(match: Match, user_id: int, target_id: int, *, is_moderator: bool) -> Declined:
    """If the target will be out at the deadline anyway, it says so."""
    if target_id == user_id:
        return Declined(DeclineReason.KICKING_ONESELF)
    if (seat := match.seat_of(target_id)) is not None and match.deadline:
        game = match.live_game
        if (game.turn == seat and not match.clock) if game else not match.seats[seat].ready:
            return Declined(DeclineReason.OUT_AT_THE_DEADLINE, match.names[seat], until=match.deadline)
    return Declined(DeclineReason.NOR_CAN_PLAYING_MODERATORS if is_moderator else DeclineReason.PLAYERS_CANNOT_KICK)


def _was_dealt_in(match: Match, user_id: int) -> bool:
    """Leaving first does not turn a player into an onlooker."""
    return any(seat.user_id == user_id for seat in match.seats)
