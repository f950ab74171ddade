"""What the levels ask about their own rack and the others'."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from ..position import Position
from ..tiles import JOKER, Rack, Tile
from ..views import PublicView


def holding(position: Position, tiles: Iterable[Tile]) -> Position:
    return replace(position, rack=Rack(tiles))


def without_jokers(position: Position) -> Position:
    return holding(position, (tile for tile in position.rack if tile != JOKER))


def opponent_is_down_to(tiles: int, game: PublicView) -> bool:
    return any(0 < hand.tiles <= tiles for seat, hand in enumerate(game.hands) if seat != game.turn)
