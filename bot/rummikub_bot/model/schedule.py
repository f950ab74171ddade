"""How long a table waits, and when it is next due a reminder, a timeout or its expiry."""

from __future__ import annotations

from . import votes
from .match import Match
from .options import DAY, LIVE_CLOCKS

_HOUR = 60 * 60
MISSED_TURNS_ALLOWED = 2
IDLE_DAYS = 3
IDLE_WARNING = DAY
PAUSED_DAYS = 7
MINUTES_BEFORE_REMOVAL = 10
MOST_EXTRA_MINUTES = 10  # in a turn, or one player could keep the rest waiting for someone who has gone
MINUTES_A_HOST_IS_AWAITED = 5
MINUTES_UNTIL_STUCK = 10  # this and the next are at a tournament's table
SECONDS_BETWEEN_GAMES = 30
_WARNINGS = {600: 120, DAY: 6 * _HOUR, 3 * DAY: IDLE_WARNING}  # by the time allowed


def time_allowed(match: Match) -> int:
    """The seconds for a whole turn, for pressing Ready or for objecting to a removal, or 0 if there is no limit."""
    if match.closure or not match.game:
        return 0
    if votes.voters(match, "remove"):  # those who could object may be away too
        return 60 * MINUTES_BEFORE_REMOVAL
    if match.live_game:
        return match.turn_clock or (IDLE_DAYS * DAY if match.rated else 0)  # or a loser could stall until it expired
    if match.tournament:
        return SECONDS_BETWEEN_GAMES
    return _gathering_time(match) if match.clock else IDLE_DAYS * DAY


def deadline_from(match: Match, now: float, seconds: float | None = None) -> float | None:
    """After `seconds`, or else the whole time allowed. None unless a clock should be running."""
    game, allowed = match.live_game, time_allowed(match)
    is_running = allowed and match.paused is None and (not game or game.turn in match.people)
    return now + (seconds or allowed + 60 * match.extra_minutes) if is_running else None


def can_be_given_a_minute(match: Match) -> bool:
    """The player on turn, by any of the others."""
    is_running = match.live_game and match.deadline and match.turn_clock in LIVE_CLOCKS
    return bool(is_running) and not (match.tournament or match.is_alone) and match.extra_minutes < MOST_EXTRA_MINUTES


def removal_from(match: Match) -> float:
    """When the others may vote out the player on turn. A helping hand never leaves less time than the clock would."""
    return match.waiting_since + max(60 * MINUTES_BEFORE_REMOVAL, match.clock)


def expiry(match: Match) -> float:
    """When a table closes for want of anything happening, unless its players have been shown a deadline."""
    if match.tournament:
        return match.changed_at + 60 * MINUTES_UNTIL_STUCK
    if match.paused is not None:
        return match.changed_at + (IDLE_WARNING if match.warned else PAUSED_DAYS * DAY)
    excused = match.clock - match.turn_clock  # a helping hand's turn is not idle until it would have run out
    return match.changed_at + (IDLE_DAYS * DAY + excused if match.game else _gathering_time(match))


def warning_time(match: Match) -> int:
    """How long before its deadline a turn or a wait for Ready is pinged again, or 0."""
    return 0 if votes.voters(match, "remove") else _WARNINGS.get(time_allowed(match), 0)


def alarm(match: Match) -> float | None:
    """The reminder if that is still to come, or else the deadline."""
    return match.deadline and match.deadline - (0 if match.reminded else warning_time(match))


def pause_warning(match: Match) -> float | None:
    """When a paused table's players are to be told that it will close, if that is still to come."""
    return expiry(match) - IDLE_WARNING if match.paused is not None and not match.warned else None


def wake_at(match: Match) -> float | None:
    return None if match.closure else min(expiry(match), alarm(match) or pause_warning(match) or expiry(match))


def _gathering_time(match: Match) -> int:
    return max(match.clock, _HOUR // 2)
