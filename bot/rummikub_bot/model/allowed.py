"""What a seated player may do, for their view.

The service goes by this for Start, Ready, Pause and More time. Its other checks must each name their own reason, and
tests hold them to this.
"""

from __future__ import annotations

from enum import Enum, auto

from .match import Match
from .schedule import MINUTES_A_HOST_IS_AWAITED, can_be_given_a_minute, removal_from
from .takebacks import takeback


class Act(Enum):
    START = auto()
    DRAFT = auto()
    MOVE = auto()  # play or draw
    HINT = auto()
    PAUSE = auto()
    RESUME = auto()
    GIVE_TIME = auto()
    TAKE_BACK = auto()  # ask to
    ALLOW_TAKEBACK = auto()
    REFUSE_TAKEBACK = auto()  # or withdraw it
    READY = auto()
    REMATCH = auto()
    MANAGE_SEATS = auto()  # add computers, give helping hands, and remove anyone
    STOP = auto()  # with no vote
    VOTE_TO_END = auto()
    VOTE_TO_REMOVE = auto()  # the player on turn


def allowed(match: Match, seat: int) -> dict[Act, float]:
    """Each with the time from which it is allowed, which is 0 unless they must wait."""
    if match.closure:
        return {Act.REMATCH: 0} if match.game and not match.tournament else {}
    if not match.game:
        as_host = dict.fromkeys((Act.START, Act.MANAGE_SEATS, Act.STOP), 0.0)
        return as_host if seat == match.host else {Act.START: match.waiting_since + 60 * MINUTES_A_HOST_IS_AWAITED}
    is_on_turn = bool(match.live_game) and match.game.turn == seat
    last = takeback(match)
    now_allowed = {
        Act.TAKE_BACK: last and seat == last.seat and seat in last.awaited,
        Act.ALLOW_TAKEBACK: last and last.is_asked and seat in last.awaited,
        Act.REFUSE_TAKEBACK: last and last.is_asked,
        Act.DRAFT: match.live_game,
        Act.MOVE: is_on_turn,
        Act.HINT: is_on_turn and match.assists(seat),
        Act.PAUSE: match.can_pause and match.paused is None,
        Act.RESUME: match.paused is not None,
        Act.GIVE_TIME: not is_on_turn and can_be_given_a_minute(match),
        Act.READY: not (match.live_game or match.tournament or match.seats[seat].ready),
        Act.STOP: seat == match.host and not (match.rated or match.tournament),
        Act.VOTE_TO_END: not match.tournament,
    }
    acts = {act: 0.0 for act, is_allowed in now_allowed.items() if is_allowed}
    turn = match.game.turn
    if match.removes_by_vote(turn) and match.paused is None and not is_on_turn and turn in match.people:
        acts[Act.VOTE_TO_REMOVE] = removal_from(match)
    return acts
