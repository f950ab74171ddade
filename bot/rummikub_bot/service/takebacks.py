"""Taking back the last turn, which needs every other person to agree."""

from __future__ import annotations

from random import Random

from rummikub_engine.events import TookBack

from ..model import flow, votes
from ..model.match import Match
from ..model.takebacks import Takeback, takeback
from ..model.views import PlayerView, player_view
from .errors import Declined, DeclineReason
from .matches import Matches, refuse_in_tournaments, seat_in


class Takebacks:
    """Each action names the turn by its `game` and the `step` before it, so that a late one cannot undo another.

    It returns the person's view afterwards, or raises Declined. Saying the same thing again changes nothing.
    """

    def __init__(self, matches: Matches, random: Random) -> None:
        self._matches, self._random = matches, random

    async def agree(self, match_id: str, user_id: int, game: int, step: int) -> PlayerView:
        """From the turn's own player, this is the asking. The last person's agreement undoes the turn."""
        async with self._matches.changing(match_id) as match:
            seat = seat_in(match, user_id)
            if _was_taken_back(match, game, step):
                return player_view(match, seat)
            last = _about(match, seat, game, step)
            if last.refused_by is not None:
                raise Declined(DeclineReason.TURN_STANDS)
            if seat not in last.awaited:
                return player_view(match, seat)
            if last.awaited != [seat]:
                change = flow.Change(votes.cast(match, "take_back", seat))
            else:
                played = await self._matches.turns_so_far(match)
                change = flow.taken_back(match, played, step, self._random, self._matches.now())
            return player_view(await self._matches.commit(match, *change), seat)

    async def refuse(self, match_id: str, user_id: int, game: int, step: int) -> PlayerView:
        """Ends the question for this turn."""
        async with self._matches.changing(match_id) as match:
            seat = seat_in(match, user_id)
            if _was_taken_back(match, game, step):
                raise Declined(DeclineReason.ALREADY_TAKEN_BACK)
            if not _about(match, seat, game, step).is_asked:
                return player_view(match, seat)
            return player_view(await self._matches.commit(match, votes.cast(match, "play_on", seat)), seat)


def _was_taken_back(match: Match, game: int, step: int) -> bool:
    recent = match.game.recent if match.game and match.game_number == game else ()
    return any(isinstance(each, TookBack) and each.step == step for each in recent)


def _about(match: Match, seat: int, game: int, step: int) -> Takeback:
    """Raises Declined unless that is still the last turn, and it is this seat's or its player has asked."""
    refuse_in_tournaments(match)
    last = takeback(match)
    if not last or (match.game_number, last.step) != (game, step) or (seat != last.seat and last.seat in last.awaited):
        raise Declined(DeclineReason.TURN_STANDS)
    return last
