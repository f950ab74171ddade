"""Who is at a page, and what it has open."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum, auto

from .owners import OwnerKind

MY_GAMES = ""  # in place of an owner's id


class LinkKind(StrEnum):
    """How a link begins after its #, unless it is a player's own."""

    GUEST = auto()
    WATCH = auto()


@dataclass(frozen=True)
class Holder:
    """As things stood when a link or a browser's key was presented. Either may be cancelled at any time after."""

    user_id: int
    name: str
    guild_id: int
    channel_id: int | None  # where a game of theirs could be held
    owner_id: str = MY_GAMES  # or that of a match or an exercise
    secret: str = field(default="", repr=False)  # of a link, which opens only that owner
    browser: str = ""  # or else the hash of a key, which opens all that is theirs in the server
    is_over: bool = False  # the link is of a match that had closed

    @property
    def owner_kind(self) -> OwnerKind | None:
        return OwnerKind.of(self.owner_id) if self.owner_id else None
