"""Limits that keep one person or server from crowding out the rest. Each is far above real use."""

from __future__ import annotations

from itertools import count

from cachetools import TTLCache

from .errors import Cost, Declined, DeclineReason
from .tasks import steady_time

DAYS_SIGNED_IN = 90  # unused; a guest is then erased
DAYS_INVITED = 7
MOST_INVITATIONS, MOST_GUESTS = 10, 20  # one person's, in one server
MOST_BROWSERS = 20  # for one person
MOST_HOSTED, MOST_HOSTED_SLOW = 3, 10
MOST_IN_A_SERVER = 1500
MOST_TOURNAMENTS = 10  # open in one server
WINDOW_MINUTES = 10
MOST_IN_A_WINDOW = {
    Cost.HINT: 300,
    Cost.SEARCH: 300,
    Cost.TABLE: 60,
    Cost.REVIEW: 30,
    Cost.REPLAY: 10,
    Cost.PUZZLE: 40,
    Cost.ERASURE: 5,
}


class Limits:
    def __init__(self) -> None:
        self._spent: TTLCache[tuple[Cost, int], count[int]] = TTLCache(50_000, 60 * WINDOW_MINUTES, steady_time)

    def spend(self, cost: Cost, user_id: int) -> None:
        """Counts one request. Raises Declined if this person has had too many in the window."""
        if next(self._spent.setdefault((cost, user_id), count())) >= MOST_IN_A_WINDOW[cost]:
            raise Declined(DeclineReason.TOO_OFTEN, cost=cost)
