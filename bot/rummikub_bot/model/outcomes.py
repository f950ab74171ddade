"""Decides what a game counts for."""

from __future__ import annotations

from .match import Match
from .ratings import RATED, UNRATED, Finish, Outcome

ROUNDS_BEFORE_FORFEITS_PAY = 5


def outcome(match: Match, *, rounds: int | None = None) -> Outcome | None:
    """For a game that has just ended or been stopped. `rounds` is given if it was won by forfeits alone.

    Leavers lose even when the others get nothing, so that leaving and then having the game stopped gains nothing.
    Computers cannot refuse a takeback, so after one their game counts only against anyone who left other people.
    """
    assert match.game
    game = match.game
    result = None if game.result and game.result.ending == "stopped" else game.result
    level = next((seat.computer for seat in match.seats if seat.computer), None)
    is_void = bool(level) and game.had_takeback
    if is_void and match.is_solo:
        return None
    others_count = bool(result) and not is_void and (rounds is None or rounds > ROUNDS_BEFORE_FORFEITS_PAY)
    finishes = []
    for number in game.seats_dealt:
        seat, left = match.seats[number], number in game.leavers
        if result:
            place, score = result.places[number], result.scores[number]
        else:
            place, score = 1 + left, -game.hands[number].rack.value(game.rules.joker_penalty)
        if not (seat.computer or seat.is_guest):
            finishes.append(
                Finish(number, seat.user_id, seat.name, place, score, seat.biggest_play, left, left or others_count)
            )
    record = level or (RATED if match.rated else UNRATED)
    return Outcome(record, tuple(finishes)) if any(each.counts for each in finishes) else None
