"""When a match is next due a reminder, a timeout or its expiry."""

from __future__ import annotations

from .match import Match
from .options import LONG_CLOCK

_HOUR = 60 * 60
REMINDER_HOURS = 6


def expiry(match: Match) -> float:
    if match.paused is not None:
        hours = 7 * 24.0
    elif match.live_game or (match.game and not match.clock):
        hours = 3 * 24
    else:
        hours = 24 if match.clock == LONG_CLOCK else 0.5
    return match.changed_at + hours * _HOUR


def alarm(match: Match) -> float | None:
    """The reminder if that is still to come, or else the deadline."""
    if match.deadline and match.clock == LONG_CLOCK and not match.reminded:
        return match.deadline - REMINDER_HOURS * _HOUR
    return match.deadline


def wake_at(match: Match) -> float | None:
    return None if match.closure else min(expiry(match), alarm(match) or expiry(match))
