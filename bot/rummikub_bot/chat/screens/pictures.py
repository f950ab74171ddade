"""Tables and racks for a screen. The latest are kept, since each tap shows much the same again."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial

from rummikub_engine.bags import tiles_in
from rummikub_engine.table import Table
from rummikub_engine.tapping.moving import RACK, TRAY
from rummikub_engine.tiles import Rack, Tile
from rummikub_images.places import Places
from rummikub_images.rack import rack_png
from rummikub_images.table import marked_table_png

from ...model.options import Preferences
from ...service.previews import DraftPreview

_table_png = lru_cache(maxsize=64)(marked_table_png)
_rack_png = lru_cache(maxsize=64)(rack_png)
_AS_ON_THE_BOARD = Preferences()


def set_order(table: Table, preferences: Preferences) -> tuple[int, ...]:
    return table.by_colour_and_number() if preferences.sorts_table else table.numbers


def table_picture(
    table: Table, since: Table, locks: bool = False, preferences: Preferences = _AS_ON_THE_BOARD
) -> Callable[[], bytes]:
    """With the tiles that came from racks after `since` in gold."""
    return partial(_table_png, table, table.played_since(since), locks, (), _places(table, preferences), (), (), ())


def draft_picture(preview: DraftPreview, since: Table, preferences: Preferences) -> Callable[[], bytes]:
    """As `table_picture`, with the picked tiles in blue."""
    position, layout, table = preview.position, preview.layout, preview.table
    places = _places(position.table, preferences, layout.new_numbers(position) if layout else ())
    played, own = table.played_since(since), tiles_in(layout.own_on_tray)
    picked = tuple(pick[:2] for pick in preview.picks if pick.source not in (RACK, TRAY))
    picked_on_tray = tuple(pick.tile for pick in preview.picks if pick.source == TRAY)
    locks = position.rules.jokers_lock_sets
    return partial(_table_png, table, played, locks, layout.tray, places, own, picked, picked_on_tray)


def rack_picture(rack: Rack, by_number: bool = False, marked: tuple[Tile, ...] = ()) -> Callable[[], bytes]:
    return partial(_rack_png, rack, by_number=by_number, marked=marked)


def _places(table: Table, preferences: Preferences, new: tuple[int, ...] = ()) -> Places:
    sets = table.numbered()
    return Places(tuple((number, len(sets[number])) for number in set_order(table, preferences)), new)
