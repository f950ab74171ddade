"""A mapping that forgets, for what is kept only in memory."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Recent(Generic[_Key, _Value]):
    """Holds each value for `seconds`, and no more than `most` of them."""

    def __init__(self, clock: Callable[[], float], seconds: float, most: int) -> None:
        self._clock, self._seconds, self._most = clock, seconds, most
        self._values: OrderedDict[_Key, tuple[float, _Value]] = OrderedDict()

    def get(self, key: _Key) -> _Value | None:
        self._forget()
        return self._values[key][1] if key in self._values else None

    def pop(self, key: _Key) -> _Value | None:
        self._forget()
        return self._values.pop(key)[1] if key in self._values else None

    def put(self, key: _Key, value: _Value) -> _Value:
        self._values[key] = self._clock() + self._seconds, value
        self._values.move_to_end(key)
        self._forget()
        return value

    def _forget(self) -> None:
        now = self._clock()
        while self._values and (len(self._values) > self._most or next(iter(self._values.values()))[0] <= now):
            self._values.popitem(last=False)
