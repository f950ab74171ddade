"""What a channel holds: a lobby, its people and rules, and then their games."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from rummikub_engine.computers import Level
from rummikub_engine.game import Game
from rummikub_engine.sheet import Row

from .arrangement import UNARRANGED, Arrangement
from .draft import Draft
from .guests import is_guest
from .names import told_apart
from .options import Options, Preferences
from .ratings import RatingChange
from .tournament_slot import TournamentSlot

Closure = Literal[
    "finished",
    "ended_by_host",
    "ended_by_moderator",
    "ended_by_all",
    "deserted",
    "dropped",
    "expired",
    "channel_gone",
    "unreadable",
    "stopped",  # this and the rest are a tournament's
    "stuck",
    "cancelled",
]
# "remove" is of the player on turn, and "play_on" refuses a takeback.
Motion = Literal["pause", "end", "remove", "take_back", "play_on"]


@dataclass(frozen=True)
class Seat:
    user_id: int | None = None  # None for a computer, or someone who asked to be forgotten
    name: str = ""
    computer: Level | None = None
    is_guest: bool = False  # even once they have been erased
    is_helped: bool = False  # with hints, assisted moves and no clock
    draft: Draft = Draft()  # noqa: RUF009 - immutable
    arrangement: Arrangement = UNARRANGED
    secret: str = field(default="", repr=False)  # of their link to the browser's table, once one has been shown
    hint_step: int = 0  # the furthest seen this turn
    ready: bool = False  # for the next game
    has_left: bool = False
    chose_to_leave: bool = False
    has_moved: bool = False  # by themselves, in this game
    missed: int = 0  # turns in a row
    waited_for: bool = False  # another person has taken a turn since the first of those
    biggest_play: int = 0  # in this game
    preferences: Preferences = Preferences()  # noqa: RUF009 - the person's, so not saved with the seat


class Vote(NamedTuple):
    motion: Motion
    seat: int
    step: int  # of the game, when it was cast


@dataclass(frozen=True)
class Match:
    id: str
    guild_id: int
    channel_id: int
    options: Options
    seats: tuple[Seat, ...]
    changed_at: float  # when the channel last had something new to see
    host: int = 0  # a seat
    reserved: frozenset[int] = frozenset()  # people who have a seat waiting
    reserved_names: Mapping[int, str] = field(default_factory=dict)  # of any of them that are known
    reserved_helped: frozenset[int] = frozenset()  # those of them who are to have a helping hand
    barred: frozenset[int] = frozenset()
    rematch_of: str | None = None
    revision: int = 1  # counts the changes that the channel can see
    turn_revision: int = 0  # the one at which this turn began
    post_revision: int = 0  # the last that needs a new message rather than an edit
    game_number: int = 0
    game: Game | None = None
    sheet: tuple[Row, ...] = ()
    rating_changes: tuple[RatingChange, ...] = ()  # by this game, as the store worked them out
    waiting_since: float = 0  # when this turn or wait for Ready began; in a lobby, when its host last acted
    deadline: float | None = None
    extra_minutes: int = 0  # that the others have given for this turn
    reminded: bool = False
    paused: float | None = None  # the seconds that were left
    warned: bool = False  # that the pause is about to close the table
    resumed_by: int | None = None  # a seat, until the next turn
    votes: tuple[Vote, ...] = ()
    closure: Closure | None = None
    tournament: TournamentSlot | None = None  # such a table has no host, votes, pauses or Ready

    @property
    def players(self) -> list[int]:
        """The seats still in the match."""
        return [number for number, seat in enumerate(self.seats) if not seat.has_left]

    @property
    def people(self) -> list[int]:
        """Those of them that are not computers."""
        return [number for number in self.players if not self.seats[number].computer]

    @property
    def members(self) -> list[int]:
        """Those of the people that are not guests."""
        return [number for number in self.people if not self.seats[number].is_guest]

    @property
    def concerned(self) -> frozenset[int]:
        """The people who have a seat, or have one reserved."""
        return self.reserved | set(filter(None, (self.seats[number].user_id for number in self.people)))

    @property
    def names(self) -> list[str]:
        """By seat, with namesakes numbered, and empty where no person sits."""
        names = told_apart({seat.user_id: seat.name for seat in self.seats if seat.user_id is not None})
        return ["" if seat.user_id is None else names[seat.user_id] for seat in self.seats]

    @property
    def live_game(self) -> Game | None:
        return self.game if self.game and not self.game.result and not self.closure else None

    @property
    def is_alone(self) -> bool:
        """One person's only opponents are computers, and nobody else is expected."""
        return len(self.people) == 1 < len(self.players) and not self.reserved

    @property
    def is_solo(self) -> bool:
        """Only one person was dealt in. Someone whose friends have left is alone, but is still pinged."""
        return bool(self.game) and sum(not seat.computer for seat in self.seats) == 1

    @property
    def assisted(self) -> bool:
        return self.is_alone if self.options.assist is None else self.options.assist

    @property
    def rated(self) -> bool:
        """Anyone could invent a guest."""
        has_guest = any(seat.is_guest for seat in self.seats) or any(map(is_guest, self.reserved))
        is_uneven = self.assisted or any(seat.computer or seat.is_helped for seat in self.seats)
        return self.options.rated and not (is_uneven or has_guest or self.reserved_helped & self.reserved)

    @property
    def clock(self) -> int:
        return 0 if self.is_alone and not self.options.clock_when_alone else self.options.clock

    @property
    def turn_clock(self) -> int:
        """The table's, unless the turn is with someone who has none."""
        return self.clock_of(self.live_game.turn) if self.live_game else self.clock

    @property
    def can_pause(self) -> bool:
        return not self.tournament and bool(self.clock if self.live_game else self.game and not self.closure)

    def assists(self, seat: int) -> bool:
        return self.assisted or self.seats[seat].is_helped

    def clock_of(self, seat: int) -> int:
        return 0 if self.seats[seat].is_helped else self.clock

    def removes_by_vote(self, seat: int) -> bool:
        """Where nothing is at stake, and no clock would move that player on if they were absent."""
        return bool(self.live_game) and not (self.rated or self.clock_of(seat))

    def seat_of(self, user_id: int) -> int | None:
        """None for someone who never joined or has left."""
        return next((number for number in self.people if self.seats[number].user_id == user_id), None)

    def with_seat(self, number: int, **changes: Any) -> Match:
        seat = replace(self.seats[number], **changes)
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))
