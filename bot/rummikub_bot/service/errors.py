"""Why the service declines a request. The words for each reason are in `text.refusals`."""

from __future__ import annotations

from enum import Enum, auto

from ..store.database import StorageError

__all__ = ["Declined", "StorageError", "Why"]


class Why(Enum):
    NO_GAME = auto()
    CHANNEL_TAKEN = auto()
    OVER = auto()
    NOT_SEATED = auto()
    ONLY_WATCHING = auto()
    TABLE_FULL = auto()
    ALREADY_STARTED = auto()
    NOT_STARTED = auto()
    TOO_FEW_PLAYERS = auto()
    ONLY_HOST_STARTS = auto()
    ONLY_HOST_SEATS_COMPUTERS = auto()
    TOO_MANY_COMPUTERS = auto()
    NOT_ASSISTED = auto()
    ONLY_HOST_ENDS = auto()
    NOT_YOUR_TURN = auto()
    STALE = auto()


class Declined(Exception):
    """`name` is the player whom the answer should mention, such as the one on turn. A computer has none."""

    def __init__(self, why: Why, name: str = "") -> None:
        super().__init__(why.name)
        self.why, self.name = why, name
