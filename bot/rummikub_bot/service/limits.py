"""Limits that keep one person or server from crowding out the rest. Each is far above real use."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from itertools import count

from ..recent import Recent
from .errors import Declined, Why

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
    def __init__(self, clock: Callable[[], float]) -> None:
        self._spent: Recent[tuple[Cost, int], count[int]] = Recent(clock, 60 * WINDOW_MINUTES, 50_000)

    def spend(self, cost: Cost, user_id: int) -> None:
        things, most = cost.value
        if next(self._spent.get((cost, user_id)) or self._spent.put((cost, user_id), count())) >= most:
            raise Declined(Why.TOO_OFTEN, things)
