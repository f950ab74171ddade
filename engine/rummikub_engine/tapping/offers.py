"""The sets that one press can make with the tray's tiles.

Offers are local. They never look at whether what they strand can be rehoused, nor at the rack, and nor does their
order: finding the play is the game.

Ordering them by what can be rehoused would let the first button solve half of all plays.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, combinations, product
from typing import NamedTuple

from ..bags import bag_of, count, kinds, minus, tiles_in
from ..position import Position
from ..sets import SHORTEST, TileSet, group, run
from ..tiles import COLOURS, HIGHEST, JOKER, Tile, tile
from .layout import Layout
from .moving import Pick, Placing, extensions, is_allowed, what_stands


class Offer(NamedTuple):
    placing: Placing
    picks: tuple[Pick, ...] = ()  # the tiles that it takes from the table


def offers(position: Position, layout: Layout) -> list[Offer]:
    """Swaps for a joker, additions, new sets of three, and then whatever spends a joker. No set comes twice."""
    sets, tray = layout.in_reach(position).numbered(), bag_of(layout.tray)
    real, jokers = [each for each in kinds(tray) if each != JOKER], count(tray, JOKER)
    holders: defaultdict[Tile, list[Pick]] = defaultdict(list)
    for number, each in sets.items():
        for place, held in enumerate(each.tiles):
            holders[held].append(Pick(number, place, held))
    candidates = chain(
        (placing for each in real for placing in swaps(sets, each)),
        (placing for each in real for placing in _additions(sets, each)),
        (
            Placing(None, three)
            for spent in range(min(jokers, 2) + 1)
            for each in real
            for three in _threes(each, spent)
        ),
        _additions(sets, JOKER) if jokers else (),
    )
    found: dict[TileSet, Offer] = {}
    for placing in candidates:
        if placing.set not in found:
            wanted = () if placing.onto else tiles_in(minus(placing.set.bag, tray))
            if offer := _from_best_twins(position, layout, sets, placing, [holders[each] for each in wanted]):
                found[placing.set] = offer
    return list(found.values())


def swaps(sets: Mapping[int, TileSet], real: Tile) -> Iterator[Placing]:
    """Each set with a joker that stands for this tile, as it is once the tile takes that place."""
    for number, each in sets.items():
        for place, held in enumerate(each.tiles if each.jokers else ()):
            if held == JOKER and real in each.stands_for(place):
                tiles = (*each.tiles[:place], real, *each.tiles[place + 1 :])
                yield Placing(number, run(tiles) if each.is_run else group(tiles))


def _additions(sets: Mapping[int, TileSet], added: Tile) -> Iterator[Placing]:
    for number, old in sets.items():
        if added == JOKER or added.colour == old.colour or added.number == old.low:
            yield from (Placing(number, each) for each in extensions(old, [added]))


def _threes(anchor: Tile, jokers: int) -> Iterator[TileSet]:
    """Every set of three that has this tile and that many jokers."""
    for low in range(max(1, anchor.number - SHORTEST + 1), min(anchor.number, HIGHEST - SHORTEST + 1) + 1):
        row = [tile(anchor.colour, number) for number in range(low, low + SHORTEST)]
        for stood_for in combinations([each for each in row if each != anchor], jokers):
            yield run(tuple(JOKER if each in stood_for else each for each in row))
    others = [tile(colour, anchor.number) for colour in COLOURS if colour != anchor.colour]
    for partners in combinations(others, SHORTEST - 1 - jokers):
        yield group((anchor, *partners, *[JOKER] * jokers))


def _from_best_twins(
    position: Position, layout: Layout, sets: Mapping[int, TileSet], placing: Placing, twins: Sequence[Sequence[Pick]]
) -> Offer | None:
    """Spares the sets made this turn, and then strands fewest. None if every choice breaks a lock or is idle."""

    def harm(picks: tuple[Pick, ...]) -> tuple[int, int]:
        taken = {pick.source: {each.place for each in picks if each.source == pick.source} for pick in picks}
        stranded = (len(sets[n]) - sum(map(len, what_stands(sets[n], places))) for n, places in taken.items())
        return sum(layout.is_made(pick.source) for pick in picks), sum(stranded)

    choices = list(product(*twins))
    for picks in sorted(choices, key=harm) if len(choices) > 1 else choices:
        sources = {pick.source for pick in picks}
        if len(sources) == 1 and sets[picks[0].source] == placing.set:
            continue  # it would only swap a tile for its twin
        touches_a_joker = any(sets[number].jokers for number in (*sources, placing.onto) if number)
        if not touches_a_joker or is_allowed(position, layout, picks, placing):
            return Offer(placing, picks)
    return None
