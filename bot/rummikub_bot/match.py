"""What a channel holds: a lobby, its people and rules, and then their game."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from rummikub_engine import Rules
from rummikub_engine.computers import Level
from rummikub_engine.game import Game

Closure = Literal["finished", "ended_by_host", "ended_by_moderator", "deserted", "channel_gone"]


@dataclass(frozen=True)
class Seat:
    user_id: int | None = None
    name: str = ""
    computer: Level | None = None
    sorts_by_number: bool = False
    draft: str = ""  # the last refused move, kept so that it need not be typed again
    hint_step: int = 0  # the furthest seen this turn


@dataclass(frozen=True)
class Match:
    id: str
    guild_id: int
    channel_id: int
    rules: Rules  # in the lobby, `players` is the number of seats on offer
    seats: tuple[Seat, ...]
    level: Level = "normal"  # of the computers that the lobby adds
    assist: bool | None = None  # None until the deal, unless the host chose
    host: int = 0  # a seat
    revision: int = 1  # counts the changes that the channel can see
    game_number: int = 0
    game: Game | None = None
    closure: Closure | None = None

    @property
    def people(self) -> list[int]:
        """The seats of those still playing, computers apart."""
        gone = self.game.leavers if self.game else ()
        return [number for number, seat in enumerate(self.seats) if not seat.computer and number not in gone]

    @property
    def assisted(self) -> bool:
        """By default, when one person's only opponents are computers."""
        return len(self.people) == 1 < len(self.seats) if self.assist is None else self.assist

    def seat_of(self, user_id: int) -> int | None:
        """None for someone who never joined or has left."""
        return next((number for number in self.people if self.seats[number].user_id == user_id), None)


@dataclass(frozen=True)
class Board:
    """How far a channel's live message has caught up with its match."""

    message_id: int | None = None
    revision: int = 0  # what that message shows
    posting: int | None = None  # the revision of a post that may have landed without our hearing so
    old_message_ids: tuple[int, ...] = ()  # replaced, and still to be deleted
