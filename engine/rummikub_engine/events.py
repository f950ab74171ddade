"""What happened in a game. Events hold outcomes, so replaying them needs no parsing and no randomness."""

from __future__ import annotations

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


Action = Played | Drew | Passed | Left
Event = Dealt | Action
