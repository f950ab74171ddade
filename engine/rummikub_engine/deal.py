"""The start of a game: the draw for first player, then the racks."""

from __future__ import annotations

from collections.abc import Collection
from itertools import islice
from random import Random

from .events import Dealt, FirstDraw
from .rules import RACK_SIZE, Rules, all_tiles
from .tiles import JOKER, Rack, Tile


def deal(rules: Rules, random: Random, absent: Collection[int] = ()) -> Dealt:
    """`absent` seats keep their numbers but get no tiles, and `rules.players` does not count them."""
    every_seat = range(rules.players + len(absent))
    seats = [seat for seat in every_seat if seat not in absent]
    first_draw, first = _draw_for_first(rules, seats, random)
    tiles = all_tiles(rules)
    random.shuffle(tiles)
    pool = iter(tiles)
    racks = tuple(Rack(islice(pool, RACK_SIZE if seat in seats else 0)) for seat in every_seat)
    return Dealt(first_draw, first, racks, tuple(pool))


def _draw_for_first(rules: Rules, seats: list[int], random: Random) -> tuple[FirstDraw, int]:
    """Whoever shows a joker draws again at once; those tied for highest draw in another round."""
    rounds = []
    while len(seats) > 1:
        tiles = all_tiles(rules)
        random.shuffle(tiles)
        shown: list[tuple[int, Tile]] = []
        for seat in seats:
            shown.append((seat, tiles.pop()))
            while shown[-1][1] == JOKER:
                shown.append((seat, tiles.pop()))
        rounds.append(tuple(shown))
        highest = max(tile.number for _, tile in shown)
        seats = [seat for seat, tile in shown if tile.number == highest]
    return tuple(rounds), seats[0]
