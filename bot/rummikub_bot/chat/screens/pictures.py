"""Tables and racks for a screen. The latest are kept, since each tap shows much the same again."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial

from rummikub_engine.table import Table
from rummikub_engine.tiles import Rack, Tile
from rummikub_images.rack import rack_png
from rummikub_images.table import marked_table_png

_table_png = lru_cache(maxsize=64)(marked_table_png)
_rack_png = lru_cache(maxsize=64)(rack_png)


def table_picture(
    table: Table, since: Table, locks: bool = False, left_over: tuple[Tile, ...] = (), caption: str = ""
) -> Callable[[], bytes]:
    """With what differs from `since` marked."""
    return partial(_table_png, table, table.changed_since(since), locks, left_over, caption)


def rack_picture(rack: Rack, by_number: bool = False, marked: tuple[Tile, ...] = ()) -> Callable[[], bytes]:
    return partial(_rack_png, rack, by_number=by_number, marked=marked)
