"""Where a lesson, a puzzle or a review's Try it leads."""

from __future__ import annotations

from ...language import _
from ...model.exercise import ExerciseKey, MomentKey, PracticeKey, PuzzleKey
from ...model.holder import MY_GAMES, Holder
from ...wording.puzzles import GRADE_NAMES, HOW_HARD, grade_label
from ..messages import Verb
from ..visit import Json
from . import games
from .card import button, card, way_to


def onward(holder: Holder, key: ExerciseKey) -> list[Json]:
    """A link alone opens nothing else."""
    if not holder.browser:
        return []
    match key:
        case MomentKey():
            return [button(_("Back to review"), Verb.REVIEW, table=key.match_id, game=key.game)]
        case PuzzleKey():
            return [button(_("Another"), Verb.PRACTISE, main=True)]
        case PracticeKey(grade, number):
            another = button(_("Another"), Verb.PRACTISE, main=True, number=grade, game=number)
            return [another, button(_("Difficulty"), Verb.PRACTISE)]
    return []


def menu(holder: Holder, key: ExerciseKey) -> list[Json]:
    return [card(*ways)] if (ways := onward(holder, key)) else []


def once_solved(holder: Holder, key: ExerciseKey) -> list[Json]:
    return [*onward(holder, key), way_to(games.MY_GAMES(), MY_GAMES)] if holder.browser else []


def show_answer(key: ExerciseKey) -> Json | None:
    if not isinstance(key, PracticeKey):
        return None
    return button(_("Show the move"), Verb.SHOW_ANSWER, confirm=_("Give up on this one, and see an answer?"))


def difficulties() -> Json:
    choices = (button(grade_label(each), Verb.PRACTISE, number=each) for each in GRADE_NAMES)
    return card(*choices, title=_("Practice"), text=HOW_HARD())
