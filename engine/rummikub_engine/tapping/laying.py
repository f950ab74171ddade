"""Puts picked rack tiles down wherever they fit, or else on the tray."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from ..bags import bag_of, minus, tiles_in
from ..computers import additions
from ..errors import MoveError
from ..jokers import broken_lock
from ..notation.move import shorthand
from ..position import Position
from ..reading.effort import Hurry
from ..reading.resolve import Proposal, propose
from ..refusals import Reason
from ..sets import all_readings, most_valuable
from ..solver.assist import assisted_play
from ..tiles import JOKER, Rack, Tile, spell
from .layout import Layout
from .moving import RACK, Pick, moved, within_locks
from .offers import swaps


def laid(position: Position, layout: Layout, tiles: Sequence[Tile], hurry: Hurry | None = None) -> Layout:
    """They go down as loose typed tiles would, unless the tray is in use. A joker that they free goes to the tray.

    In a `hurry` it raises NeedsTimeError rather than search for long.
    """
    landed = moved(position, layout, [Pick(RACK, 0, each) for each in tiles])
    if layout.tray:
        return landed
    start = _with_tray_as_rack(position, landed)
    readings = []
    for proposal in _loose_readings(start, hurry):
        if proposal.played == landed.tray and not proposal.stranded:
            if not proposal.refusal:
                return _with_jokers_freed(position, landed, start, proposal) or _after(
                    position, landed, start, proposal
                )
            if proposal.refusal.reason is Reason.OPENING_SHORT and not broken_lock(start.table, proposal.table, 0):
                readings.append(proposal)
    return _after(position, landed, start, max(readings, key=lambda each: each.points)) if readings else landed


def assisted(position: Position, layout: Layout) -> Layout:
    """With the whole tray placed by any rearrangement, or as it was if there is none."""
    start = _with_tray_as_rack(position, layout)
    if (play := assisted_play(start, _apart(start.rack))) and len(play.tiles) == len(layout.tray):
        return _after(position, layout, start, Proposal(play.table, play.tiles))
    return layout


def _with_tray_as_rack(position: Position, layout: Layout) -> Position:
    """Typed loose tiles never join a set that the move names, but someone tapping sees only sets."""
    if not layout.added and not layout.removed:
        return replace(position, rack=Rack(layout.tray))
    return replace(position, table=layout.in_reach(position), rack=Rack(layout.tray), opened=True)


def _apart(tiles: Sequence[Tile]) -> str:
    return ", ".join(map(str, tiles))


def _loose_readings(start: Position, hurry: Hurry | None) -> Iterator[Proposal]:
    whole_set = most_valuable(all_readings(start.rack))
    yield propose(start, shorthand(whole_set) if whole_set else spell(start.rack), hurry=hurry)
    yield (apart := propose(start, _apart(start.rack), hurry=hurry))
    if apart.refusal and apart.refusal.reason is Reason.NAME_THE_SETS and (play := additions(start)):
        yield Proposal(play.table, play.tiles)  # too many to read loose, but they may need no rearranging


def _with_jokers_freed(position: Position, landed: Layout, start: Position, proposal: Proposal) -> Layout | None:
    """The tiles on the tray with each joker that the reading would free or move. None if there is none."""
    layout = landed
    still_there = Counter(standing for each in proposal.table for standing in each.jokers)
    for number, old in start.table.unlike(proposal.table).numbered().items():
        grown = proposal.table.numbered().get(number, old)
        is_swapped = old.jokers_freed_by(tiles_in(minus(grown.bag, old.bag)))  # though a group could keep its joker
        if not is_swapped and not broken_lock([old], proposal.table, 0):
            continue
        with suppress(MoveError):
            before = layout
            for real in landed.tray:
                swap = next(swaps({number: layout.table(position).numbered()[number]}, real), None)
                layout = moved(position, layout, [], swap) if swap and real in layout.tray else layout
            if layout is before and Counter(old.jokers) - still_there:
                layout = moved(position, layout, [Pick(number, old.tiles.index(JOKER), JOKER)])
    return None if layout is landed else layout


def _after(position: Position, layout: Layout, start: Position, proposal: Proposal) -> Layout:
    """The layout once its tray has gone down as `proposal` says."""
    sets = layout.table(position).unlike(start.table).numbered()
    sets |= {number: each for number, each in proposal.table.numbered().items() if number in start.table.numbers}
    numbers = layout.free_numbers(position, sets)
    for number, each in proposal.table.numbered().items():
        if number not in start.table.numbers:
            sets[next(numbers)] = each
    try:
        return within_locks(position, Layout.of(position, sets, 0, bag_of(layout.played), layout.highest))
    except MoveError:
        return layout
