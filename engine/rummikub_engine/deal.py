"""The start of a game: the draw for first player, then the racks."""

from __future__ import annotations

from random import Random

from .events import Dealt, FirstDraw
from .rules import RACK_SIZE, Rules, all_tiles
from .tiles import JOKER, Rack, Tile


def deal(rules: Rules, random: Random) -> Dealt:
    first_draw, first = _draw_for_first(rules, random)
    tiles = all_tiles(rules)
    random.shuffle(tiles)
    racks = tuple(Rack(tiles[seat * RACK_SIZE : (seat + 1) * RACK_SIZE]) for seat in range(rules.players))
    return Dealt(first_draw, first, racks, tuple(tiles[rules.players * RACK_SIZE :]))


def _draw_for_first(rules: Rules, random: Random) -> tuple[FirstDraw, int]:
    """Whoever shows a joker draws again at once; those tied for highest draw in another round."""
    rounds = []
    seats = list(range(rules.players))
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
