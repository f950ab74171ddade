"""What is said of lessons, puzzles and a review's Try it."""

from __future__ import annotations

from typing import Any

from ...language import Phrase, _, ngettext
from ...model.exercise import Exercise, ExerciseKey, LessonKey, PracticeKey, PuzzleKey
from ...model.lessons import BASICS, LESSONS
from ...model.records import PuzzleSolve
from ...wording import lessons, puzzles
from ...wording.lessons import ON_STRATEGY, TAKEAWAYS
from ...wording.pieces import duration, in_one_turn, weekday_and_date

# The title and the task, by topic.
_LESSONS = ON_STRATEGY | {
    "open": (
        Phrase("Open", "lesson"),
        Phrase(
            "You win by playing every tile on your rack, below, in sets of 3 or more. A run is numbers in a row in one "
            "colour. A group is one number in different colours. To open, or make your first play, you need sets that "
            "add up to 30 or more. Drag the red run and the group of 5s onto the table, then press End turn."
        ),
    ),
    "add": (
        Phrase("Add to the table"),
        Phrase(
            "Once you have opened, you can add to anyone's sets. One of your tiles fits the run, and one the group."
        ),
    ),
    "split": (
        Phrase("Split a run"),
        Phrase("A long run can become two. Drop your orange 6 into it."),
    ),
    "borrow": (
        Phrase("Borrow tiles"),
        Phrase("Your black 4 needs two more 4s, and both runs can spare one."),
    ),
    "joker": (
        Phrase("Free a joker"),
        Phrase(
            "A joker stands for any tile. Drop your red 4 on the joker, then use the joker in a new run with your "
            "black 8 and 9."
        ),
    ),
    "win": (
        Phrase("Go out and win"),
        Phrase("Make a run of your tiles and the orange 8. That breaks the group, so find sets for its other 8s."),
    ),
}
_HOW_TO_START = Phrase("In Discord, /rummikub new computers:1 level:easy starts a game.")


def title(key: ExerciseKey) -> str:
    if isinstance(key, LessonKey):
        return lessons.title(key, _LESSONS[LESSONS[key.number].topic][0]())
    if isinstance(key, PracticeKey):
        return puzzles.practice_title(key)
    return _("Puzzle for {day}", day=weekday_and_date(key.day)) if isinstance(key, PuzzleKey) else _("Try it")


def task(exercise: Exercise) -> str:
    if isinstance(exercise.key, LessonKey):
        return _LESSONS[LESSONS[exercise.key.number].topic][1]()
    if isinstance(exercise.key, PracticeKey):
        return puzzles.task(exercise.key.grade)
    if exercise.goal == len(exercise.position.rack):
        return _("Play every tile on your rack in one turn.")
    return in_one_turn(exercise.goal)


def solved(key: ExerciseKey, solve: PuzzleSolve | None, *, leads_on: bool, has_discord: bool) -> dict[str, Any]:
    if isinstance(key, LessonKey):
        takeaway = TAKEAWAYS[LESSONS[key.number].topic]()
        is_ready_to_play = key.course == BASICS and has_discord and not leads_on
        heading, note = _("That's it"), f"{takeaway} {_HOW_TO_START()}" if is_ready_to_play else takeaway
    elif isinstance(key, PracticeKey):
        heading, note = _("Solved"), ""
    elif not isinstance(key, PuzzleKey):
        heading, note = _("You found it"), "" if leads_on else _("The rest of your review is in Discord.")
    elif solve:
        heading, note = (
            _("Solved in {time}", time=duration(solve.seconds)),
            _("In Discord, /rummikub puzzle can share it.") if has_discord else "",
        )
        if solve.streak > 1:
            note = (
                ngettext("That is {count} day in a row.", "That is {count} days in a row.", solve.streak) + f" {note}"
            )
    else:
        heading, note = _("Solved"), _("Its day had ended, so it doesn't count toward a streak.")
    return {"title": heading, "lines": [], "note": note}
