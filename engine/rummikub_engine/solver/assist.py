"""On an assisted table, loose tiles may be placed by any rearrangement."""

from __future__ import annotations

from ..bags import bag_of, common, holds
from ..errors import MoveError
from ..jokers import broken_lock
from ..judge import judge
from ..notation.doubts import Doubts
from ..notation.move import Move
from ..notation.naming import moves_from
from ..notation.parts import read_parts
from ..notation.vocabulary import ENGLISH, Vocabulary
from ..notation.words import split_words
from ..position import Position
from ..reading.meanings import choice_of, meanings_of
from ..refusals import Reason
from ..sets import read_pinned
from ..tiles import Tile
from .layout import tidy_layout
from .most import Search, locked_sets, sets_in_play, whole_table
from .play import Play, as_play
from .problem import Task

# The refusals that come from the limit on mixing sets, or from a search that had that limit.
_WORTH_TRYING = {
    *(Reason.STRANDED, Reason.NO_FIT, Reason.BESIDE_NAMED_SET, Reason.NAME_THE_SETS, Reason.JOKER_LOCKS),
    *(Reason.SET_TOO_SHORT, Reason.GROUP_REPEATS, Reason.GROUP_TOO_LONG, Reason.ONLY_JOKERS, Reason.MIXED),
    *(Reason.RUN_REPEATS, Reason.RUN_WRAPS, Reason.RUN_GAP, Reason.OPENING_SHORT, Reason.JOKER_LEFT),
}


def might_help(refusal: MoveError, text: str, vocabulary: Vocabulary = ENGLISH) -> bool:
    """Not if the player said exactly what they want, with `to`, `from` or a loose `j=`."""
    if refusal.reason not in _WORTH_TRYING:
        return False
    try:
        parts = read_parts(split_words(text, vocabulary), Doubts())
    except MoveError:
        return False
    return not any(
        part.target or part.label or item.source or (item.pin and not read_pinned(part.tiles, part.pins))
        for part in parts
        for item in part.items
    )


def still_refused(refusal: MoveError) -> MoveError:
    """The usual advice, to name the sets, is no use once every rearrangement has been tried."""
    return MoveError(Reason.NO_REARRANGEMENT) if refusal.reason in (Reason.NO_FIT, Reason.NAME_THE_SETS) else refusal


def assisted_play(position: Position, text: str, vocabulary: Vocabulary = ENGLISH) -> Play | None:
    """A refused move made to work: its named sets as they are, and the rest of the table rebuilt to suit.

    Raises MoveError if the text has several meanings that can be made to work with different tiles.
    """
    plays: dict[tuple[Tile, ...], Play] = {}
    for parts in meanings_of(position, text, vocabulary=vocabulary).found:
        if isinstance(parts, MoveError) or any(each.target for part in parts for each in part):
            continue
        if play := next(filter(None, (_assisted(position, move) for move in moves_from(parts))), None):
            plays.setdefault(play.tiles, play)
    if len(plays) > 1:
        raise choice_of(Reason.TWO_MEANINGS, ((play.move, play.tiles) for play in plays.values()))
    return next(iter(plays.values()), None)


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
