"""Whether a turn is legal, from how it began and how it ended. How it was typed plays no part."""

from __future__ import annotations

from collections.abc import Sequence

from .bags import Bag, holds
from .errors import MoveError
from .jokers import broken_lock
from .refusals import Faces, Reason
from .sets import TileSet
from .tiles import JOKER
from .turn_start import TurnStart


def table_is_closed(position: TurnStart) -> bool:
    return not position.opened and not position.rules.table_play_in_opening


def judge(position: TurnStart, after: Sequence[TileSet], played: Bag) -> MoveError | None:
    """The refusal, if any, for legal sets made of the whole table and the `played` rack tiles.

    The caller leaves a closed table's sets as they are.
    """
    if not played:
        return MoveError(Reason.NO_RACK_TILE)
    needed = position.rules.opening_points
    if not position.opened and (points := opening_points(position, after, played)) < needed:
        return MoveError(Reason.OPENING_SHORT, points=points, needed=needed)
    if position.rules.jokers_lock_sets and (locked := broken_lock(position.table, after, played)):
        return lock_refusal(position, locked)
    return None


def lock_refusal(position: TurnStart, locked: TileSet) -> MoveError:
    """Says that this set of the table's is locked, and what frees it."""
    places = [place for place, tile in enumerate(locked.tiles) if tile == JOKER]
    faces = dict.fromkeys(str(face) for place in places for face in locked.stands_for(place))
    return MoveError(
        Reason.JOKER_LOCKS,
        number=position.table.numbers[position.table.index(locked)],
        set=locked,
        faces=Faces(tuple(faces), all_needed=locked.is_run),
    )


def opening_points(position: TurnStart, after: Sequence[TileSet], played: Bag) -> int:
    """The worth of the sets made from the rack alone."""
    if table_is_closed(position):
        return sum(each.points for each in after) - sum(each.points for each in position.table)
    newest_first = sorted(after, key=lambda each: (each in position.table, -each.points))
    return _most_points(newest_first, played, position.rules.opening_points)


def _most_points(sets: list[TileSet], tiles: Bag, enough: int) -> int:
    """Every set that the tiles still make is counted, but other ways to share them are tried only until `enough`."""
    sets = [each for each in sets if holds(tiles, each.bag)]
    best = 0
    for index, each in enumerate(sets):
        best = max(best, each.points + _most_points(sets[index + 1 :], tiles - each.bag, enough - each.points))
        if best >= enough:
            break
    return best
