"""Where one player has put the tiles on the browser's table."""

from __future__ import annotations

from typing import NamedTuple

from rummikub_engine.tiles import Tile


class PlacedRow(NamedTuple):
    x: int  # in half tiles
    y: int
    tiles: tuple[Tile, ...]


class Arrangement(NamedTuple):
    """It may be out of date. The game and the draft say which tiles there are, and this only where they lay."""

    columns: int = 0  # of the screen that it was made on
    rows: tuple[PlacedRow, ...] = ()
    rack: tuple[Tile | None, ...] = ()  # None for a gap

    @property
    def tiles_by_row(self) -> list[tuple[Tile, ...]]:
        return [row.tiles for row in self.rows]


UNARRANGED = Arrangement()
