"""Whether certain tiles can go down, which is cheaper to ask than how many can."""

from __future__ import annotations

from dataclasses import replace

from ..bags import Bag, bag_of, size, tiles_in
from ..position import Position
from ..reading.effort import Effort
from ..solver.most import attempt, locked_sets, most_tiles
from ..solver.problem import Task
from ..tiles import Rack


def can_play(position: Position, required: Bag, effort: Effort) -> bool:
    """Whether some play includes these rack tiles."""
    if not position.opened:
        return most_tiles(position, required=required, effort=effort) is not None
    task = Task(tuple(position.table), bag_of(position.rack), required, effort=effort)
    spare = size(task.rack - required)

    def works(choice: Task) -> bool:
        return attempt(choice, spare, range(len(task.table)), floor=spare) is not None

    locked = locked_sets(position, task)
    return works(task) and (not locked or any(map(works, task.under_locks(locked))))


def might_go_out(position: Position, others: Bag, effort: Effort) -> bool:
    """False proves that the rack cannot go out, whichever of the `others` are played first, and however.

    Whatever several turns can do, one player who held all their tiles could do at once.
    With no `others`, True is proof too.
    """
    rack = bag_of(position.rack)
    if others:
        position = replace(position, rack=Rack(tiles_in(rack + others)), opened=True)
    return can_play(position, rack, effort)
