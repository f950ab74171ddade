"""A tournament: its entrants, and the tables of each round. Nothing in it is secret."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, TypedDict

from rummikub_engine.sheet import Row

from ..model.names import told_apart
from ..model.options import Options
from ..model.tournament_slot import TournamentSlot

FEWEST_ENTRANTS, MOST_ENTRANTS = 3, 128
USUAL_ROUNDS, MOST_ROUNDS = 3, 12
FINALISTS = 4
USUAL_CLOCK = 120  # an absentee costs their table three whole turns

Stage = Literal["signing_up", "playing", "break", "finished", "cancelled"]
Status = Literal["in", "out", "barred"]  # someone who is out may rejoin


class Plan(TypedDict, total=False):
    """What an organiser chooses besides the tables' options."""

    rounds: int
    has_final: bool
    starts_at: float | None


@dataclass(frozen=True)
class Entrant:
    user_id: int | None  # None for someone who asked to be forgotten
    name: str
    status: Status = "in"
    won: bool = False  # the title


@dataclass(frozen=True)
class TournamentTable:
    """One table in one round. Its results are its match's, and are stored only there."""

    round: int
    number: int
    entrants: tuple[int, ...]  # by seat
    match_id: str | None = None  # once it is dealt
    given_up: bool = False  # before it was dealt
    thread_id: int | None = None
    sheet: tuple[Row, ...] = ()
    leavers: tuple[int, ...] = ()  # seats
    is_closed: bool = False
    is_dropped: bool = False  # because nobody took their turns

    @property
    def is_over(self) -> bool:
        return self.is_closed or self.given_up

    @property
    def needs_dealing(self) -> bool:
        return not self.match_id and not self.given_up


@dataclass(frozen=True)
class Tournament:
    id: str
    guild_id: int
    channel_id: int
    options: Options
    rounds: int  # before any final
    has_final: bool
    changed_at: float
    starts_at: float | None = None  # if it is to start by itself
    is_overdue: bool = False  # that time came and it could not start
    stage: Stage = "signing_up"
    round: int = 0  # the latest to be seated
    wake_at: float | None = None  # when time will next change it; in a break, that is when the break ends
    entrants: dict[int, Entrant] = field(default_factory=dict)  # by numbers that rise as they join
    tables: tuple[TournamentTable, ...] = ()
    counts_missed_rounds: bool = True  # false if it was over before that was the rule
    revision: int = 1

    @property
    def is_open(self) -> bool:
        return self.stage not in ("finished", "cancelled")

    @property
    def rounds_left(self) -> int:
        """Those yet to be seated, with any final."""
        return self.rounds + self.has_final - self.round if self.is_open else 0

    @property
    def was_dealt(self) -> bool:
        """Whether any table of the latest round was."""
        return any(table.match_id for table in self.tables if table.round == self.round)

    @property
    def ended_early(self) -> bool:
        return self.stage == "finished" and (self.round < self.rounds + self.has_final or not self.was_dealt)

    @property
    def takes_newcomers(self) -> bool:
        """Late entry closes once more than half of the rounds have begun."""
        return self.is_open and 2 * self.round <= self.rounds

    @property
    def active(self) -> list[int]:
        """The entrants whom the next round will seat."""
        return [number for number, each in self.entrants.items() if each.status == "in"]

    @cached_property
    def names(self) -> dict[int, str]:
        """By entrant, with namesakes numbered. Someone who was erased has none."""
        known = {each.user_id: number for number, each in self.entrants.items() if each.user_id}
        names = told_apart({user_id: self.entrants[number].name for user_id, number in known.items()})
        return {known[user_id]: name for user_id, name in names.items()}

    @property
    def winners(self) -> list[int]:
        return [number for number, each in self.entrants.items() if each.won]

    @property
    def live_tables(self) -> list[TournamentTable]:
        """Being played, or waiting to be dealt."""
        return [table for table in self.tables if not table.is_over]

    def is_final(self, round_number: int) -> bool:
        return round_number > self.rounds

    def entrant_of(self, user_id: int) -> int | None:
        return next((number for number, each in self.entrants.items() if each.user_id == user_id), None)

    def table_of(self, user_id: int) -> TournamentTable | None:
        """The live table at which they were seated, even if they have left its game."""
        entrant = self.entrant_of(user_id)
        return next((table for table in self.live_tables if entrant in table.entrants), None)

    def thread_of(self, user_id: int) -> int | None:
        """Where they are playing now."""
        table = self.table_of(user_id)
        has_left = table and self.entrant_of(user_id) in [table.entrants[seat] for seat in table.leavers]
        return table.thread_id if table and not has_left else None

    def may_join(self, user_id: int) -> bool:
        """Or rejoin, if they are not in it now."""
        entrant = self.entrant_of(user_id)
        return bool(self.rounds_left) and (self.entrants[entrant].status == "out" if entrant else self.takes_newcomers)

    def has_thread(self, channel_id: int) -> bool:
        return any(table.thread_id == channel_id for table in self.tables)

    def place_of(self, table: TournamentTable) -> TournamentSlot:
        at = TournamentSlot(self.id, self.channel_id, table.round, table.number, self.is_final(table.round))
        return at._replace(goes_on=bool(self.rounds_left), is_cancelled=self.stage == "cancelled")

    def with_entrant(self, number: int, **changes: Any) -> Tournament:
        return replace(self, entrants=self.entrants | {number: replace(self.entrants[number], **changes)})

    def with_table(self, table: TournamentTable, **changes: Any) -> Tournament:
        return replace(self, tables=tuple(replace(each, **changes) if each == table else each for each in self.tables))
