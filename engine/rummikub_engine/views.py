"""What may be seen of a game. Screens and pictures get these, so they have no secret to leak."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from .events import Drew, FirstDraw, Happening, Left, Played, TookBack, is_missed, numbered
from .position import Position
from .rules import Rules
from .scoring import Result
from .table import Table
from .tiles import Tile

if TYPE_CHECKING:
    from .game import Game


@dataclass(frozen=True)
class PublicHand:
    tiles: int
    opened: bool
    has_left: bool
    was_dealt: bool


@dataclass(frozen=True)
class PublicView:
    rules: Rules
    table: Table
    hands: tuple[PublicHand, ...]
    pool: int
    turn: int
    step: int
    first_draw: FirstDraw
    recent: tuple[Happening, ...]
    next_pass_ends_game: bool
    result: Result | None  # the only place where racks show
    had_takeback: bool

    @property
    def was_just_taken_back(self) -> bool:
        return any(isinstance(each, TookBack) for each in self.recent[-1:])

    def table_before(self, actions: int) -> Table:
        """The table with the last few actions undone, going back one round at most."""
        table = self.table
        for action in self.recent[::-1][:actions]:
            if isinstance(action, Played):
                table = table.replacing(action.added, action.removed)
        return table

    def since(self, step: int) -> list[Happening]:
        """What has happened after that step, going back one round at most."""
        return [each for at, each in numbered(self.recent, self.step) if at > step]

    def has_moved_since(self, seat: int, step: int) -> bool:
        """Of its own accord."""
        return any(each.seat == seat and not is_missed(each) for each in self.since(step))

    def table_seen_by(self, seat: int) -> Table:
        """The table as this seat's last turn left it."""
        seats = [None if isinstance(each, TookBack) else each.seat for each in reversed(self.recent)]
        return self.table_before(seats.index(seat) if seat in seats else len(seats))


@dataclass(frozen=True)
class SeatView:
    seat: int
    position: Position
    drawn: tuple[Tile, ...]


def public_view(game: Game) -> PublicView:
    dealt = game.seats_dealt
    return PublicView(
        rules=game.rules,
        table=game.table,
        hands=tuple(
            PublicHand(0 if seat in game.leavers else len(hand.rack), hand.opened, seat in game.leavers, seat in dealt)
            for seat, hand in enumerate(game.hands)
        ),
        pool=len(game.pool),
        turn=game.turn,
        step=game.step,
        first_draw=game.first_draw,
        recent=tuple(map(without_secrets, game.recent)),
        next_pass_ends_game=not game.pool and game.passes == len(game.seats_in_play) - 1,
        result=game.result,
        had_takeback=game.had_takeback,
    )


def seat_view(game: Game, seat: int) -> SeatView:
    return SeatView(seat, game.position(seat), game.hands[seat].drawn)


def without_secrets(action: Happening) -> Happening:
    if isinstance(action, Drew):
        return replace(action, tiles=())
    return replace(action, pool=()) if isinstance(action, Left | TookBack) else action
