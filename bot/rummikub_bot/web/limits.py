"""What one person, and everyone with no secret, may use. Addresses play no part, since a tunnel makes them all one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Mapping
from contextlib import contextmanager

from cachetools import TTLCache

from ..service.tasks import steady_time

LONGEST_MESSAGE = 16 * 1024  # bytes; 160 tiles, each in a row of its own, take 6 KB
MESSAGES_A_SECOND = 30
MESSAGES_AT_ONCE = 60
BYTES_A_SECOND = 128 * 1024
BYTES_AT_ONCE = 256 * 1024
PAGES_FOR_A_PERSON = 20
PAGES_FOR_AN_INVITATION = 5
ONLOOKERS_AT_A_TABLE, MOST_ONLOOKERS = 20, 100
MOST_STRANGERS = 200
BYTES_FOR_A_STRANGER = 16 * 1024  # a browser sends 1 KB; the rest is for proxies, and for other sites' cookies
SECONDS_FOR_A_STRANGER = 4
SECONDS_BEFORE_GIVING_WAY = 0.5
SECONDS_TO_TAKE_A_MESSAGE = 10
SECONDS_BETWEEN_PINGS = 30


class Allowances:
    """Each account's is shared by all its pages, whichever links opened them."""

    def __init__(self) -> None:
        self._pages: Counter[Hashable] = Counter()
        self._paid_until: TTLCache[Hashable, float] = TTLCache(50_000, 60, steady_time)

    def has_room(self, most_pages: Mapping[Hashable, int]) -> bool:
        return all(self._pages[account] < most for account, most in most_pages.items())

    @contextmanager
    def occupying(self, accounts: Collection[Hashable]) -> Iterator[None]:
        self._pages.update(list(accounts))
        try:
            yield
        finally:
            for account in accounts:
                self._pages[account] -= 1
                if not self._pages[account]:
                    del self._pages[account]

    def allows_message(self, account: Hashable) -> bool:
        """This and the next count what they allow."""
        return self._allows(("messages", account), 1, MESSAGES_A_SECOND, MESSAGES_AT_ONCE)

    def allows_bytes(self, account: Hashable, size: int) -> bool:
        return self._allows(("bytes", account), size, BYTES_A_SECOND, BYTES_AT_ONCE)

    def _allows(self, account: Hashable, amount: int, a_second: int, at_once: int) -> bool:
        now = steady_time()
        until = max(now, self._paid_until.get(account, now)) + amount / a_second
        if until - now > at_once / a_second:
            return False
        self._paid_until[account] = until
        return True
