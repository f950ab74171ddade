"""One row of tiles: the set that it makes, the order it should lie in, or what is wrong with it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ..bags import holds
from ..flaws import Unfinished, diagnosed
from ..sets import TileSet, all_readings, most_valuable, read_set
from ..tiles import HIGHEST, JOKER, Tile

Tiles = tuple[Tile, ...]


Row = TileSet | Unfinished


def tidied(tiles: Sequence[Tile], known: Iterable[TileSet] = ()) -> list[Row]:
    """The tiles in order, as one row, or two if a twin splits a run. Jokers keep what they meant in `known` sets."""
    if not tiles:
        return []
    if found := _reading(tuple(tiles), known):
        return [found]
    if halves := _split_at_twin(tuple(tiles)):
        return [row for half in halves for row in tidied(half)]
    if len(tiles) > HIGHEST:  # longer than any set, and than a phone is wide
        return [*tidied(tiles[:HIGHEST]), *tidied(tiles[HIGHEST:])]
    real = iter(sorted((each for each in tiles if each != JOKER), key=lambda each: (each.number, each)))
    return [diagnosed([each if each == JOKER else next(real) for each in tiles])]


def piles(tiles: Iterable[Tile]) -> list[Tiles]:
    """Loose tiles in rows, with neighbours in a run together."""
    rows: list[Tiles] = []
    for each in sorted(tiles):
        if rows and each != JOKER and (rows[-1][-1].colour, rows[-1][-1].number + 1) == (each.colour, each.number):
            rows[-1] += (each,)
        else:
            rows.append((each,))
    return rows


def _reading(tiles: Tiles, known: Iterable[TileSet]) -> TileSet | None:
    meant = read_set(tiles)
    if not meant or JOKER not in tiles or (meant.is_run and meant.tiles == tiles):
        return meant
    parts = [each for each in known if each.jokers and holds(meant.bag, each.bag)]
    keeping = (new for new in all_readings(tiles) if any(new.keeps_jokers_of(old) for old in parts))
    return most_valuable(keeping) or meant


def _split_at_twin(tiles: Tiles) -> tuple[Tiles, Tiles] | None:
    for place, twin in enumerate(tiles):
        rest = tiles[:place] + tiles[place + 1 :]
        if twin != JOKER and twin in rest and (run := read_set(rest)) and run.is_run:
            at = run.tiles.index(twin)
            return run.tiles[: at + 1], run.tiles[at:]
    return None
