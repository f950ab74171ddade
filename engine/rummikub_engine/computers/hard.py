"""Hard, who plays for the last turn.

A tile that plays now will still play later, and on the table it only helps the others. So Hard opens with little, keeps
its jokers and its easy plays, and draws partners for the awkward ones.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from ..bags import tiles_in
from ..events import Played
from ..position import Position
from ..rules import all_tiles
from ..sets import TileSet
from ..solver.layout import tidy_layout
from ..solver.most import most_tiles, played_for
from ..solver.problem import Solution
from ..table import Table
from ..tiles import JOKER, Rack, Tile
from ..views import PublicView
from .racks import holding, opponent_is_down_to, without_jokers

_NEVER_HOLDS_BACK_ABOVE = 22


def hard(position: Position, game: PublicView) -> list[TileSet] | None:
    if not (best := most_tiles(position)):
        return None
    # Playing everything may let an opponent's last tile out, but being caught with a full rack costs more points.
    if not best.unplayed or not game.pool or opponent_is_down_to(1, game):
        return tidy_layout(best)
    if len(position.rack) > _NEVER_HOLDS_BACK_ABOVE:
        return _let_one_go(position) or _pared_down(position, most_tiles(without_jokers(position)) or best)
    if not position.opened:
        opening = most_tiles(without_jokers(position))
        return opening and _pared_down(position, opening)
    # Drawing until able to go out wins more still, but is dreary to sit across from.
    if any(isinstance(action, Played) and action.seat == game.turn for action in game.recent):
        return None
    return _let_one_go(position)


def _pared_down(position: Position, play: Solution) -> list[TileSet]:
    """The play without any tile that it can spare. Jokers are kept back first, and then low tiles, which cost least."""
    tiles = Rack(tiles_in(played_for(position, play.sets)))
    for tile in sorted(tiles, key=lambda tile: tile.number):
        if smaller := most_tiles(holding(position, rest := tiles.without([tile]))):
            play, tiles = smaller, rest
    return tidy_layout(play)


def _let_one_go(position: Position) -> list[TileSet] | None:
    """The tile that is least likely to help the others. Never a whole set, which would help them too much."""
    dearest_first = sorted(set(position.rack) - {JOKER}, key=lambda tile: (-tile.number, tile))
    plays = [each for tile in dearest_first if (each := most_tiles(holding(position, [tile])))]
    if not plays:
        return None
    stuck = _stuck(position)
    return tidy_layout(min(plays, key=lambda each: _freed(position, each, stuck)))


def _stuck(position: Position) -> Counter[Tile]:
    """The unseen tiles that cannot be played alone. What the others have not played is mostly among them."""
    unseen = Counter(all_tiles(position.rules)) - Counter(position.rack) - Counter(tiles_in(position.table.bag))
    return Counter(
        {tile: left for tile, left in unseen.items() if tile != JOKER and not most_tiles(holding(position, [tile]))}
    )


def _freed(position: Position, play: Solution, stuck: Counter[Tile]) -> int:
    """How many of the `stuck` tiles could be played alone after this."""
    after = replace(position, table=Table(play.sets))
    return sum(left for tile, left in stuck.items() if most_tiles(holding(after, [tile])))
