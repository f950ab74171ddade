"""Leaving, kicking, pausing and ending. Nothing here lets a player out of a loss."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from ..model import flow, schedule, votes
from ..model.match import Match, Motion
from ..model.views import MatchView, match_view
from .errors import Declined, DeclineReason
from .matches import Matches, seat_in


class Referee:
    """Each action saves its change before returning, or raises Declined and changes nothing."""

    def __init__(self, matches: Matches, random: Random) -> None:
        self._matches, self._random = matches, random

    async def leave(self, match_id: str, user_id: int, *, confirmed: bool = False) -> MatchView | None:
        """Once the tiles are dealt it needs confirming. Until it is, this returns the match to ask about."""
        async with self._matches.changing(match_id) as match:
            if user_id in match.reserved:
                await self._matches.commit(match, replace(match, reserved=match.reserved - {user_id}))
                return None
            seat = seat_in(match, user_id)
            if match.game and not confirmed:
                return match_view(match)
            await self._matches.commit(match, *flow.without(match, seat, "left", self._random, self._matches.now()))
            return None

    async def kick(self, match_id: str, user_id: int, target_id: int, *, is_moderator: bool) -> None:
        """Removes and bars a player. For the host or a moderator, but never for someone who was dealt in."""
        async with self._matches.changing(match_id) as match:
            if match.game and _was_dealt_in(match, user_id):
                raise Declined(DeclineReason.PLAYERS_CANNOT_KICK)
            if not is_moderator and match.seat_of(user_id) != match.host:
                raise Declined(DeclineReason.CANNOT_KICK)
            if (seat := match.seat_of(target_id)) is None:
                raise Declined(DeclineReason.NOT_THEIR_TABLE)
            barring = replace(match, barred=match.barred | {target_id})
            await self._matches.commit(match, *flow.without(barring, seat, "kicked", self._random, self._matches.now()))

    async def end(self, match_id: str, user_id: int, *, is_moderator: bool) -> MatchView:
        """Ends the match if this person may do that alone, and otherwise counts their vote."""
        async with self._matches.changing(match_id) as match:
            is_host = match.seat_of(user_id) == match.host
            has_a_stake = match.game and match.rated and _was_dealt_in(match, user_id)
            if (is_host or is_moderator) and not has_a_stake:
                ended = flow.closed(match, "ended_by_host" if is_host else "ended_by_moderator")
                return match_view(await self._matches.commit(match, ended))
            if not match.game or not _was_dealt_in(match, user_id):
                raise Declined(DeclineReason.ONLY_HOST_ENDS, match.seats[match.host].name)
            return await self._vote(match, user_id, "end")

    async def vote(self, match_id: str, user_id: int, motion: Motion) -> MatchView:
        """Counts a player's vote, and carries out the motion if that was enough. Voting again renews it."""
        async with self._matches.changing(match_id) as match:
            return await self._vote(match, user_id, motion)

    async def resume(self, match_id: str, user_id: int) -> MatchView:
        """Any one player may, or whoever is losing could keep the game paused until it expired."""
        async with self._matches.changing(match_id) as match:
            seat = seat_in(match, user_id)
            if match.paused is None:
                return match_view(match)
            running = replace(match, paused=None, resumed_by=seat, post_revision=match.revision + 1)
            # Enough to notice, even if the pause came in the last second.
            deadline = schedule.deadline_from(running, self._matches.now(), max(match.paused, 30))
            return match_view(await self._matches.commit(match, replace(running, deadline=deadline)))

    async def _vote(self, match: Match, user_id: int, motion: Motion) -> MatchView:
        seat = seat_in(match, user_id)
        if not match.game or (motion == "pause" and not match.can_pause):
            raise Declined(DeclineReason.NO_CLOCK)
        after = votes.cast(match, motion, seat)
        if after == match or (motion == "pause" and match.paused is not None):
            return match_view(match)
        return match_view(await self._matches.commit(match, after))


def _was_dealt_in(match: Match, user_id: int) -> bool:
    """Leaving first does not turn a player into an onlooker."""
    return any(seat.user_id == user_id for seat in match.seats)
