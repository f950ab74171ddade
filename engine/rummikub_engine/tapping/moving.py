"""Picks tiles up, and puts them in a set or on the tray."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from ..bags import bag_of, holds, tiles_in
from ..errors import MoveError
from ..jokers import broken_lock
from ..judge import lock_refusal
from ..position import Position
from ..sets import SHORTEST, TileSet, all_readings, group, run
from ..tiles import JOKER, Tile
from .layout import Layout

RACK, TRAY = 0, -1


class Pick(NamedTuple):
    source: int  # a set's number, RACK or TRAY
    place: int  # in its set; elsewhere, which copy of a twin
    tile: Tile


class Placing(NamedTuple):
    """A set to make."""

    onto: int | None  # the set that it replaces, or None for a new one
    set: TileSet


def pickable(position: Position, layout: Layout) -> list[Pick]:
    in_sets = (
        Pick(number, place, tile)
        for number, each in layout.in_reach(position).numbered().items()
        for place, tile in enumerate(each.tiles)
    )
    return [*_copies(RACK, layout.rack(position)), *_copies(TRAY, layout.tray), *in_sets]


def placings(position: Position, layout: Layout, picks: Sequence[Pick]) -> list[Placing]:
    """Each new set that the picks make, the most valuable first, and then each set that they extend."""
    if not (tiles := [pick.tile for pick in picks]):
        return []
    found = [Placing(None, each) for each in _best_first(all_readings(tiles))]
    for number, old in layout.in_reach(position).numbered().items():
        if all(pick.source != number for pick in picks):
            found += [Placing(number, each) for each in extensions(old, tiles)]
    return [each for each in found if is_allowed(position, layout, picks, each)]


def is_allowed(position: Position, layout: Layout, picks: Sequence[Pick], placing: Placing | None = None) -> bool:
    """Whether `moved` would break no lock."""
    try:
        if any(each.jokers for each in position.table):
            moved(position, layout, picks, placing)
    except MoveError:
        return False
    return True


def extensions(old: TileSet, tiles: Sequence[Tile]) -> list[TileSet]:
    """What a set can become with these tiles added and its jokers unmoved."""
    longer = _best_first(all_readings([*old.tiles, *tiles]))
    return [each for each in longer if each.keeps_jokers_of(old)]


def moved(position: Position, layout: Layout, picks: Sequence[Pick], placing: Placing | None = None) -> Layout:
    """Lifts the picks to the tray, and then makes any `placing` from it. Raises MoveError if that breaks a lock.

    What is left of a set stands if it is legal as it lies, and otherwise goes to the tray too.
    """
    sets = layout.table(position).numbered()
    numbers = layout.free_numbers(position, sets)
    from_rack = bag_of(pick.tile for pick in picks if pick.source == RACK)
    tray, home = bag_of(layout.tray) + from_rack, placing.onto if placing else None
    for source in sorted({pick.source for pick in picks} - {RACK, TRAY}):
        old, taken = sets.pop(source), {pick.place for pick in picks if pick.source == source}
        rests = what_stands(old, taken)
        tray += old.bag - sum(each.bag for each in rests)
        for index, each in enumerate(sorted(rests, key=len, reverse=True)):
            sets[next(numbers) if index else source] = each
        if len(taken) == len(old):
            home = home or source
    if placing:
        tray += sets[placing.onto].bag if placing.onto else 0
        assert holds(tray, placing.set.bag)
        tray -= placing.set.bag
        sets[home or next(numbers)] = placing.set
    return within_locks(position, Layout.of(position, sets, tray, bag_of(layout.played) + from_rack, layout.highest))


def taken_back(position: Position, layout: Layout) -> Layout:
    """With the player's own tiles returned from the tray to the rack. Raises MoveError if one had freed a joker."""
    tray, played = (tiles_in(bag_of(tiles) - layout.own_on_tray) for tiles in (layout.tray, layout.played))
    return within_locks(position, replace(layout, tray=tray, played=played))


def within_locks(position: Position, layout: Layout) -> Layout:
    if position.rules.jokers_lock_sets and (locked := broken_lock(layout.removed, layout.added, bag_of(layout.played))):
        raise lock_refusal(position, locked)
    return layout


def what_stands(each: TileSet, taken: set[int]) -> list[TileSet]:
    """The legal sets that remain, just as they lie, when the tiles in these places are lifted."""
    places = range(len(each))
    if each.is_run:
        stretches = [list(stretch) for lifted, stretch in groupby(places, taken.__contains__) if not lifted]
    else:
        stretches = [[place for place in places if place not in taken]]
    pieces = (tuple(each.tiles[place] for place in stretch) for stretch in stretches)
    return [(run if each.is_run else group)(p) for p in pieces if len(p) >= SHORTEST and min(p) != JOKER]


def _copies(source: int, tiles: Iterable[Tile]) -> Iterator[Pick]:
    for tile, twins in groupby(sorted(tiles)):
        yield from (Pick(source, copy, tile) for copy, _ in enumerate(twins))


def _best_first(readings: list[TileSet]) -> list[TileSet]:
    return sorted(readings, key=lambda each: (each.points, each.is_run), reverse=True)
