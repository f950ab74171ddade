"""Hard, who plays for the last turn.

A tile that plays now will still play later, and on the table it only helps the others. So Hard opens early, keeps its
jokers and its easy plays, and draws partners for the awkward ones.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ..bags import bag_of, holds, tiles_in
from ..events import Played
from ..position import Position
from ..rules import all_tiles
from ..sets import TileSet
from ..solver.layout import tidy_layout
from ..solver.most import most_tiles, played_for
from ..solver.problem import Solution
from ..table import Table
from ..tiles import JOKER, Tile
from ..views import PublicView
from .racks import holding, opponent_is_down_to, without_jokers

_LIKES_TO_HOLD = 16
_NEVER_HOLDS_BACK_ABOVE = 22


def hard(position: Position, game: PublicView) -> list[TileSet] | None:
    if not (best := most_tiles(position)):
        return None
    if not best.unplayed or not game.pool:
        return tidy_layout(best)
    held, no_jokers = len(position.rack), without_jokers(position)
    if not position.opened or held > _LIKES_TO_HOLD:
        plain = most_tiles(no_jokers, breaking=()) or most_tiles(no_jokers)
        if not plain and position.opened and held <= _NEVER_HOLDS_BACK_ABOVE:
            return None
        return tidy_layout(plain or best)
    if opponent_is_down_to(1, game) and (sets := _shed_safely(position)):
        return sets
    # Drawing until able to go out wins more still, but is dreary to sit across from.
    if any(isinstance(action, Played) and action.seat == game.turn for action in game.recent):
        return None
    return _let_one_go(position)


def _let_one_go(position: Position) -> list[TileSet] | None:
    """The tile that is least likely to help the others. Never a whole set, which would help them too much."""
    plays = [each for tile in _dearest_first(position) if (each := most_tiles(holding(position, [tile])))]
    if not plays:
        return None
    stuck = _stuck(position)
    return tidy_layout(min(plays, key=lambda each: _freed(position, each, stuck)))


def _shed_safely(position: Position) -> list[TileSet] | None:
    """Cuts its loss with all that gives the others nothing new. Shedding the rest would often hand them the game."""
    stuck, best = _stuck(position), None
    shed: tuple[Tile, ...] = ()
    for tiles in _handfuls(position):
        more = (*shed, *tiles)
        found = most_tiles(holding(position, more)) if holds(bag_of(position.rack), bag_of(more)) else None
        if found and not found.unplayed and not _freed(position, found, stuck):
            best, shed = found, more
    return best and tidy_layout(best)


def _dearest_first(position: Position) -> list[Tile]:
    return sorted(set(position.rack) - {JOKER}, key=lambda tile: (-tile.number, tile))


def _handfuls(position: Position) -> Iterator[tuple[Tile, ...]]:
    """Single tiles, and then larger plays. None has a joker."""
    yield from ((tile,) for tile in _dearest_first(position))
    no_jokers = without_jokers(position)
    if own := most_tiles(replace(no_jokers, table=Table())):
        yield from (each.tiles for each in own.sets)
    if everything := most_tiles(no_jokers):
        yield tiles_in(played_for(position, everything.sets))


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
