"""Tiles and sets as a page is told of them."""

from __future__ import annotations

from functools import lru_cache

from rummikub_engine.events import Played
from rummikub_engine.movements import Places, movements
from rummikub_engine.sets import TileSet
from rummikub_engine.table import Table
from rummikub_engine.tiles import JOKER, Tile

from ..model.arrangement import Arrangement
from .text import tiles
from .visit import Json


def arrangement_json(arrangement: Arrangement) -> Json:
    rows = [{"x": row.x, "y": row.y, "tiles": names(row.tiles)} for row in arrangement.rows]
    return {"columns": arrangement.columns, "rows": rows, "rack": [each and str(each) for each in arrangement.rack]}


@lru_cache(maxsize=1024)  # every state for a round repeats it
def before_and_after(play: Played) -> Json:
    def rows(sets: Table, played: Places, moved: Places) -> list[Json]:
        return [
            row_json(each, within(played, number)) | {"moved": within(moved, number)}
            for number, each in sets.numbered().items()
        ]

    left, arrived, from_rack = movements(play)
    return {"removed": rows(play.removed, frozenset(), left), "added": rows(play.added, from_rack, arrived)}


def within(places: Places, number: int) -> list[int]:
    return sorted(place for each, place in places if each == number)


def row_json(each: TileSet, fresh: list[int], *, locks: bool = False, closed: str = "") -> Json:
    jokers = [names(each.stands_for(at)) for at, tile in enumerate(each.tiles) if tile == JOKER]
    lock = tiles.lock(each) if locks and jokers else ""
    row = {
        "tiles": names(each.tiles),
        "run": each.is_run,
        "jokers": jokers,
        "fresh": fresh,
        "lock": lock,
        "closed": closed,
    }
    return {name: value for name, value in row.items() if value}


def names(row: tuple[Tile, ...]) -> list[str]:
    return list(map(str, row))
