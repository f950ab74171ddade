"""Limits that keep one person or server from crowding out the rest. Each is far above real use."""

from __future__ import annotations

from enum import Enum
from itertools import count

from cachetools import TTLCache

from .errors import Declined, DeclineReason
from .tasks import steady_time

MOST_HOSTED = 3
MOST_IN_A_SERVER = 1500
WINDOW_MINUTES = 10


class Cost(Enum):
    """What is asked for, and how many one person may have in a window."""

    HINT = "hints", 300
    SEARCH = "long moves to read", 300
    TABLE = "new tables", 60
    REVIEW = "reviews", 30
    REPLAY = "replays", 10
    ERASURE = "erasures", 5


class Limits:
    def __init__(self) -> None:
        self._spent: TTLCache[tuple[Cost, int], count[int]] = TTLCache(50_000, 60 * WINDOW_MINUTES, steady_time)

    def spend(self, cost: Cost, user_id: int) -> None:
        things, most = cost.value
        if next(self._spent.setdefault((cost, user_id), count())) >= most:
            raise Declined(DeclineReason.TOO_OFTEN, things)
