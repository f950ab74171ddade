"""What one person must be told about their place at a table, since its board would not ping them."""

from __future__ import annotations

from typing import Literal, NamedTuple

from . import votes
from .guests import is_guest
from .match import Match, Motion

Topic = Literal[
    "reserved", "host", "kicked", "away", "idle", "voted", "unready", "seated", "dropped", "closing", "vote", "takeback"
]
_ASKED_OF_EVERYONE: dict[Motion, Topic] = {"remove": "vote", "take_back": "takeback"}


class Notice(NamedTuple):
    topic: Topic
    user_id: int


def for_seat(match: Match, seat: int, topic: Topic) -> tuple[Notice, ...]:
    user_id = match.seats[seat].user_id
    return () if user_id is None or is_guest(user_id) else (Notice(topic, user_id),)


def for_everyone(match: Match, topic: Topic) -> tuple[Notice, ...]:
    return tuple(each for seat in match.people for each in for_seat(match, seat, topic))


def of_new_votes(before: Match, after: Match) -> tuple[Notice, ...]:
    """For everyone else, when someone asks to play on without the player on turn, or to take back a turn."""
    told: list[Notice] = []
    for motion, topic in _ASKED_OF_EVERYONE.items():
        if not votes.voters(before, motion) and (voters := votes.voters(after, motion)):
            told += (each for seat in after.people if seat not in voters for each in for_seat(after, seat, topic))
    return tuple(told)


def of_new_places(before: Match | None, after: Match) -> tuple[Notice, ...]:
    """For whoever now has a seat reserved, or has become the host, or has been seated in a tournament."""
    if after.closure:
        return ()
    if after.tournament:
        return () if before else for_everyone(after, "seated")
    reserved = after.reserved - before.reserved if before else after.reserved
    has_new_host = before and before.seats[before.host].user_id != after.seats[after.host].user_id
    host = for_seat(after, after.host, "host") if has_new_host else ()
    return *(Notice("reserved", each) for each in sorted(reserved) if not is_guest(each)), *host
