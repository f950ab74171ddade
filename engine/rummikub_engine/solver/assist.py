"""On an assisted table, loose tiles may be placed by any rearrangement."""

from __future__ import annotations

from ..bags import bag_of, common, holds
from ..errors import MoveError
from ..jokers import broken_lock
from ..judge import judge
from ..notation.move import Move
from ..notation.naming import moves_from
from ..notation.parts import parse_parts
from ..position import Position
from ..reading.lookup import look_up
from ..refusals import Reason
from ..sets import read_set
from .layout import tidy_layout
from .most import Search, locked_sets, sets_in_play, whole_table
from .play import Play, as_play
from .problem import Task

# The refusals that come from the limit on mixing sets, or from a search that had that limit.
_WORTH_TRYING = {
    *(Reason.STRANDED, Reason.NO_FIT, Reason.BESIDE_NAMED_SET, Reason.NAME_THE_SETS, Reason.JOKER_LOCKS),
    *(Reason.SET_TOO_SHORT, Reason.GROUP_REPEATS, Reason.GROUP_TOO_LONG, Reason.ONLY_JOKERS, Reason.MIXED),
    *(Reason.RUN_REPEATS, Reason.RUN_WRAPS, Reason.RUN_GAP, Reason.OPENING_SHORT),
}


def might_help(refusal: MoveError, text: str) -> bool:
    """Not if the player said exactly what they want, with `to`, `from` or a loose `j=`."""
    return refusal.reason in _WORTH_TRYING and not any(
        part.target or item.source or (item.pin and not read_set(part.tiles, part.faces))
        for part in parse_parts(text)
        for item in part.items
    )


def still_refused(refusal: MoveError) -> MoveError:
    """The usual advice, to name the sets, is no use once every rearrangement has been tried."""
    return MoveError(Reason.NO_REARRANGEMENT) if refusal.reason in (Reason.NO_FIT, Reason.NAME_THE_SETS) else refusal


def assisted_play(position: Position, text: str) -> Play | None:
    """A refused move made to work: its named sets as they are, and the rest of the table rebuilt to suit."""
    moves = moves_from(look_up(position, parse_parts(text)))
    return next(filter(None, (_assisted(position, move) for move in moves)), None)


def _assisted(position: Position, move: Move) -> Play | None:
    rack = common(bag_of(position.rack), move.bag)
    laid = tuple(each.set for each in move.named)
    table = sets_in_play(position)
    borrowed_from = sum(each.bag for each in table if common(each.bag, move.bag - move.loose_bag))
    if not holds(rack + borrowed_from, move.loose_bag):
        return None  # a tile that is neither held nor stranded is a slip
    task = Task(table, rack, required=common(rack, move.loose_bag), laid=laid)
    locked = [index for index in locked_sets(position, task) if broken_lock([table[index]], laid, 0)]
    points = 0 if position.opened or laid else position.rules.opening_points
    if not (solution := Search(locked).best(task, points)):
        return None
    sets = tidy_layout(solution)
    placed = sum(each.bag for each in sets)
    played = placed - sum(each.bag for each in table)
    if not holds(placed, move.bag) or judge(position, whole_table(position, sets), played):
        return None
    return as_play(position, sets)
