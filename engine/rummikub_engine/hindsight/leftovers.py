"""What a loser's last tiles cost."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ..bags import ONE
from ..events import Played
from ..game import Game
from ..history import Turn
from ..reading.effort import Effort, OutOfEffortError
from ..tiles import Rack, Tile
from .proofs import can_play

STEPS = 100_000


@dataclass(frozen=True)
class LastChance:
    tile: Tile
    round: int


@dataclass(frozen=True)
class Leftovers:
    rack: Rack
    cost: int
    less: int  # the winner's rack, if that was taken off the cost
    dearest: tuple[Tile, ...]  # several if they tie
    last_chance: LastChance | None  # to play any of the dearest
    is_thorough: bool  # if so, no `last_chance` means that there never was one
    had_opened: bool = True


def leftovers(end: Game, own: Sequence[Turn], seat: int) -> Leftovers | None:
    """None for a winner. `own` are this seat's turns, which may lack those on which nothing could be played."""
    assert end.result
    rack, penalty = end.hands[seat].rack, end.rules.joker_penalty
    if seat in end.result.winners or not rack:
        return None
    cost = -end.result.scores[seat]
    worth = {tile: tile.number or penalty for tile in rack}
    dearest = tuple(tile for tile in worth if worth[tile] == max(worth.values()))
    try:
        chance, is_thorough = _last_chance(own, dearest), True
    except OutOfEffortError:
        chance, is_thorough = None, False
    return Leftovers(rack, cost, rack.value(penalty) - cost, dearest, chance, is_thorough, end.hands[seat].opened)


def _last_chance(own: Sequence[Turn], tiles: Sequence[Tile]) -> LastChance | None:
    """A chance to play only a twin, which went down then or later anyway, is no chance for the tile itself."""
    effort, gone = Effort(STEPS), Counter[Tile]()
    for turn in reversed(own):
        position = turn.before.position(turn.action.seat)
        played = turn.action.tiles if isinstance(turn.action, Played) else ()
        gone.update(played)
        tiles = [tile for tile in tiles if position.rack.count(tile) > played.count(tile)]
        for tile in tiles:
            if can_play(position, ONE[tile] * min(position.rack.count(tile), gone[tile] + 1), effort):
                return LastChance(tile, turn.round)
    return None
