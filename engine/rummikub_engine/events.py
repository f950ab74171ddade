"""What happened in a game. Events hold outcomes, so replaying them needs no parsing and no randomness."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from .table import Table
from .tiles import Rack, Tile

# Each round of the draw for first player: the seats that drew in it and the tiles they showed.
FirstDraw = tuple[tuple[tuple[int, Tile], ...], ...]
Parting = Literal["left", "kicked", "away", "idle", "voted"]


@dataclass(frozen=True)
class Dealt:
    first_draw: FirstDraw
    first: int
    racks: tuple[Rack, ...]  # empty for a seat whose player left earlier in the match
    pool: tuple[Tile, ...]


@dataclass(frozen=True)
class Played:
    seat: int
    tiles: tuple[Tile, ...]
    removed: Table
    added: Table
    opening: int | None = None  # its points, if this was the seat's opening


@dataclass(frozen=True)
class Drew:
    seat: int
    count: int
    tiles: tuple[Tile, ...] = ()  # secret, so left out of views
    timed_out: bool = False


@dataclass(frozen=True)
class Passed:
    seat: int
    timed_out: bool = False


@dataclass(frozen=True)
class Left:
    seat: int
    pool: tuple[Tile, ...] = ()  # with their rack shuffled in; secret, so left out of views
    why: Parting = "left"


@dataclass(frozen=True)
class TookBack:
    """A seat's turn was undone, with every turn since."""

    seat: int
    step: int  # of the game, just before that turn
    pool: tuple[Tile, ...] = ()  # afterwards; secret, so left out of views


Action = Played | Drew | Passed | Left
Happening = Action | TookBack  # each is one step of the game
Event = Dealt | Happening


def is_missed(event: Happening) -> bool:
    """A turn on which the time ran out."""
    return isinstance(event, Drew | Passed) and event.timed_out


def numbered(recent: Sequence[Happening], step: int) -> list[tuple[int, Happening]]:
    """Each of what led up to this step, with the step that it led to. A takeback leaves a gap before it."""
    found = []
    for each in reversed(recent):
        found.append((step, each))
        step = each.step if isinstance(each, TookBack) else step - 1
    return found[::-1]
