"""What a socket needs of whoever is at its page, and what the page needs of Discord."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, Protocol

from ..language import Language
from ..model.arrangement import UNARRANGED, Arrangement
from ..model.views import PlayerView
from ..service.admission import Arrival
from ..service.lobbies import Place
from .messages import Request

Json = dict[str, Any]


class Current(NamedTuple):
    state: Json
    arrangement: Arrangement = UNARRANGED
    changes_at: float | None = None  # when it will differ, if nothing happens meanwhile


class Answer(NamedTuple):
    words: Json  # what to tell the page besides its new state; with `go`, it connects afresh for that instead
    view: PlayerView | None = None  # as the request left it, if that is to hand


class Visit(Protocol):
    user_id: int  # or 0
    account: Hashable  # whose messages its own count as
    most_pages: Mapping[Hashable, int]  # for each account that it counts toward
    owner_id: str  # the match or exercise in which they have a seat, if any

    def attending(self, wake: Callable[[], None]) -> AbstractContextManager[object]:
        """While the page is open. It calls `wake` whenever its state may have changed."""

    async def language(self) -> Language: ...

    async def welcome(self) -> Json:
        """Its part of the first message."""

    async def current(self, view: PlayerView | None) -> Current:
        """Raises Declined if what opened it no longer does."""

    async def carry_out(self, request: Request, arrival: Arrival) -> Answer:
        """Raises as `current` does, and Unserved or StorageError if it is worth sending again."""


class Community(Protocol):
    async def place_for(self, guild_id: int, channel_id: int, user_id: int) -> Place:
        """Raises Declined unless this person may still play there."""

    def server_name(self, guild_id: int) -> str: ...

    def channel_name(self, channel_id: int) -> str: ...


def tag(key: str) -> str:
    """Enough for a browser to know which of its keys is meant."""
    return key[:8]
