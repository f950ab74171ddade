"""What one seat, and everyone with no secret, may use. Addresses play no part, since a tunnel makes them all one."""

from __future__ import annotations

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import cast

from cachetools import TTLCache

from ..service.links import Holder
from ..service.tasks import steady_time

LONGEST_MESSAGE = 16 * 1024  # bytes; 160 tiles, each in a row of its own, take 6 KB
MESSAGES_A_SECOND = 30
MESSAGES_AT_ONCE = 60
PAGES_FOR_A_SEAT = 5
MOST_STRANGERS = 200
SECONDS_FOR_A_STRANGER = 4
SECONDS_TO_TAKE_A_MESSAGE = 10
SECONDS_BETWEEN_PINGS = 30


class Strangers:
    """Connections that have shown no secret, from the moment they are accepted, whether or not they say anything."""

    def __init__(self, handler: Callable[[], asyncio.Protocol]) -> None:
        self._handler = handler
        self._timers: dict[asyncio.BaseTransport, asyncio.TimerHandle] = {}

    def protocol(self) -> asyncio.Protocol:
        return _Arrival(self._arrived)

    def admit(self, transport: asyncio.BaseTransport) -> None:
        if timer := self._timers.pop(transport, None):
            timer.cancel()

    def close(self) -> None:
        for transport in list(self._timers):
            self._drop(transport)

    def _arrived(self, transport: asyncio.BaseTransport) -> None:
        if len(self._timers) >= MOST_STRANGERS:
            # A player needs only a moment, so dropping the oldest keeps a crowd of idlers from locking anyone out.
            finished = [each for each in self._timers if each.is_closing()]
            for each in finished or [next(iter(self._timers))]:
                self._drop(each)
        self._timers[transport] = asyncio.get_running_loop().call_later(SECONDS_FOR_A_STRANGER, self._drop, transport)
        transport.set_protocol(handler := self._handler())
        handler.connection_made(transport)

    def _drop(self, transport: asyncio.BaseTransport) -> None:
        self.admit(transport)
        cast(asyncio.Transport, transport).abort()


class _Arrival(asyncio.Protocol):
    def __init__(self, arrived: Callable[[asyncio.BaseTransport], None]) -> None:
        self._arrived = arrived

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._arrived(transport)


class SeatLimits:
    """Shared by all of a seat's pages, and unchanged by a new link."""

    def __init__(self) -> None:
        self._pages: Counter[tuple[str, int]] = Counter()
        self._paid_until: TTLCache[tuple[str, int], float] = TTLCache(50_000, 60, steady_time)

    def has_room(self, holder: Holder) -> bool:
        return self._pages[holder.owner_id, holder.user_id] < PAGES_FOR_A_SEAT

    @contextmanager
    def occupying(self, holder: Holder) -> Iterator[None]:
        self._pages[seat := (holder.owner_id, holder.user_id)] += 1
        try:
            yield
        finally:
            self._pages[seat] -= 1
            if not self._pages[seat]:
                del self._pages[seat]

    def allows_message(self, holder: Holder) -> bool:
        """Counts it, if so."""
        now, seat = steady_time(), (holder.owner_id, holder.user_id)
        until = max(now, self._paid_until.get(seat, now)) + 1 / MESSAGES_A_SECOND
        if until - now > MESSAGES_AT_ONCE / MESSAGES_A_SECOND:
            return False
        self._paid_until[seat] = until
        return True
