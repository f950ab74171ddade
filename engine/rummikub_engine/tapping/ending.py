"""What ending the turn would do with a layout."""

from __future__ import annotations

from ..bags import ONE, Bag, bag_of, count, tiles_in
from ..errors import MoveError
from ..judge import judge, opening_points
from ..notation.move import Move, NamedSet
from ..position import Position
from ..reading.explain import advise_on_opening
from ..reading.resolve import Proposal
from ..refusals import Reason
from ..sets import TileSet
from ..tiles import HIGHEST, JOKER, Tile, spell, tile
from .layout import Layout
from .moving import extensions, within_locks


def tidied(position: Position, layout: Layout) -> Layout:
    """With the tray's tiles added to the sets that they simply extend, if that places them all. Never a joker."""
    if not layout.tray or JOKER in layout.tray:
        return layout
    sets, tray = layout.in_reach(position).numbered(), bag_of(layout.tray)
    # Runs come first, longest stretch first, since a tile on a run's end can make room for another.
    while tray:
        stretches = [(n, _stretch(each, step, tray)) for n, each in sets.items() if each.is_run for step in (1, -1)]
        number, tiles = max(stretches, key=lambda each: len(each[1]), default=(0, []))
        if not tiles:
            break
        sets[number], tray = extensions(sets[number], tiles)[0], tray - bag_of(tiles)
    for left in tiles_in(tray):
        homes = [n for n, each in sets.items() if not each.is_run and extensions(each, [left])]
        if not homes:
            return layout
        number = min(homes, key=lambda n: len(sets[n].jokers))  # one with a joker could take another colour
        sets[number], tray = extensions(sets[number], [left])[0], tray - ONE[left]
    return Layout.of(position, layout.table(position).numbered() | sets, 0, bag_of(layout.played), layout.highest)


def outcome(position: Position, layout: Layout) -> Proposal:
    """The turn as it would be played, once tidied, or why it would be refused."""
    layout = tidied(position, layout)
    table, played = layout.table(position), bag_of(layout.played)
    points = 0 if position.opened else opening_points(position, table, played)
    refusal: MoveError | None
    try:
        within_locks(position, layout)
        refusal = MoveError(Reason.ON_THE_TRAY, tiles=spell(layout.tray)) if layout.tray else None
    except MoveError as locked:
        refusal = locked
    refusal = refusal or judge(position, table, played)
    if refusal and refusal.reason is Reason.OPENING_SHORT:
        own = () if layout.removed else tuple(map(NamedSet, layout.added))
        advise_on_opening(position, Move(own), refusal, points)
    return Proposal(table, layout.played, layout.tray, points, refusal)


def _stretch(each: TileSet, step: int, tray: Bag) -> list[Tile]:
    """The tray's tiles that go on from one end of a run."""
    number, tiles = each.low + len(each) if step > 0 else each.low - 1, []
    while 1 <= number <= HIGHEST and count(tray, following := tile(each.colour, number)):
        tiles.append(following)
        number += step
    return tiles
