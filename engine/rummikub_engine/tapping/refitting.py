"""Carries a layout that was made while waiting over to the table as it is now."""

from __future__ import annotations

from contextlib import suppress

from ..bags import bag_of, holds, minus, tiles_in
from ..errors import MoveError
from ..position import Position
from .layout import Layout
from .moving import RACK, Pick, Placing, extensions, moved, pickable


def refitted(position: Position, layout: Layout) -> Layout:
    """Sets that the layout never touched may have changed freely. If others have, it keeps what it still can.

    It plays the same rack tiles either way, and those with nowhere to go are on the tray.
    """
    played = bag_of(layout.played)
    if not holds(bag_of(position.rack), played):
        return Layout()
    if layout.removed.unlike(position.table):
        return _rebuilt(position, layout)
    sets = position.table.unlike(layout.removed).numbered()
    displaced = [each for number, each in layout.added.numbered().items() if number in sets]
    if not displaced:
        return layout
    sets = layout.added.numbered() | sets
    numbers = layout.free_numbers(position, sets)
    for each in displaced:
        sets[next(numbers)] = each
    return Layout.of(position, sets, bag_of(layout.tray), played, layout.highest)


def _rebuilt(position: Position, old: Layout) -> Layout:
    layout = moved(position, Layout(), [Pick(RACK, 0, each) for each in old.played])
    before = old.removed.numbered()
    for number, each in old.added.numbered().items():
        if not old.is_made(number):
            continue
        tray, now = bag_of(layout.tray), layout.table(position).numbered().get(number)
        with suppress(MoveError):
            if now and number in before and holds(each.bag, before[number].bag):
                extra = each.bag - before[number].bag
                longer = [new for new in extensions(now, tiles_in(extra)) if new.jokers == each.jokers]
                if longer and holds(tray, extra):
                    layout = moved(position, layout, [], Placing(number, longer[0]))
                continue
            free = [p for p in pickable(position, layout) if p.source in before and not layout.is_made(p.source)]
            wanted = tiles_in(minus(each.bag, tray))
            picks = {pick.tile: pick for pick in free if pick.tile in wanted}
            if len(picks) == len(wanted):
                layout = moved(position, layout, list(picks.values()), Placing(None, each))
    return layout
