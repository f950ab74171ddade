"""Tells a front end that keeps someone's view open when that view may be out of date.

A page that is woken looks its secret up again, so every way of losing a link closes its pages with no list of them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import NamedTuple, TypeVar

_Key = TypeVar("_Key")
_Item = TypeVar("_Item")


class _Watcher(NamedTuple):
    user_id: int
    wake: Callable[[], None]


class Watchers:
    def __init__(self) -> None:
        self._by_owner: dict[str, list[_Watcher]] = {}
        self._followers: dict[int, list[Callable[[str], None]]] = {}

    def watching(self, owner_id: str, user_id: int, wake: Callable[[], None]) -> AbstractContextManager[None]:
        """For one person's view of a match or an exercise. `wake` must neither block nor raise."""
        return _listed(self._by_owner, owner_id, _Watcher(user_id, wake))

    def following(self, user_id: int, wake: Callable[[str], None]) -> AbstractContextManager[None]:
        """For every match in which this person has, had or is offered a seat. `wake` is told which has changed."""
        return _listed(self._followers, user_id, wake)

    def wake_followers(self, user_ids: Iterable[int], match_id: str) -> None:
        for user_id in user_ids:
            for wake in self._followers.get(user_id, ()):
                wake(match_id)

    def wake(self, owner_id: str | None = None, user_id: int | None = None) -> None:
        """Those watching this match or exercise, as this person. Either left out means any."""
        for watchers in [self._by_owner.get(owner_id, [])] if owner_id else self._by_owner.values():
            for each in watchers:
                if user_id in (None, each.user_id):
                    each.wake()


@contextmanager
def _listed(lists: dict[_Key, list[_Item]], key: _Key, item: _Item) -> Iterator[None]:
    lists.setdefault(key, []).append(item)
    try:
        yield
    finally:
        lists[key].remove(item)
        if not lists[key]:
            del lists[key]
