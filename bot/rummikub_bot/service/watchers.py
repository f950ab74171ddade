"""Tells a front end that keeps someone's view open when that view may be out of date.

A page that is woken looks its secret up again, so every way of losing a link closes its pages with no list of them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple


class _Watcher(NamedTuple):
    user_id: int
    wake: Callable[[], None]


class Watchers:
    def __init__(self) -> None:
        self._by_owner: dict[str, list[_Watcher]] = {}

    @contextmanager
    def watching(self, owner_id: str, user_id: int, wake: Callable[[], None]) -> Iterator[None]:
        """For one person's view of a match or an exercise. `wake` must neither block nor raise."""
        self._by_owner.setdefault(owner_id, []).append(watcher := _Watcher(user_id, wake))
        try:
            yield
        finally:
            self._by_owner[owner_id].remove(watcher)
            if not self._by_owner[owner_id]:
                del self._by_owner[owner_id]

    def wake(self, owner_id: str | None = None, user_id: int | None = None) -> None:
        """Those watching this match or exercise, as this person. Either left out means any."""
        for watchers in [self._by_owner.get(owner_id, [])] if owner_id else self._by_owner.values():
            for each in watchers:
                if user_id in (None, each.user_id):
                    each.wake()
