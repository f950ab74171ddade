"""What is said of lessons, puzzles and a review's Try it."""

from __future__ import annotations

from typing import Any

from ...model.exercise import Exercise, ExerciseKey, LessonKey, PuzzleKey
from ...model.lessons import LESSONS
from ...model.records import PuzzleSolve
from ...model.wording import TAKEAWAYS, duration

# The title and the task, by topic.
_LESSONS = {
    "open": (
        "Open",
        "You win by playing every tile on your rack, below, in sets of 3 or more. A run is numbers in a row in one "
        "colour. A group is one number in different colours. To open, or make your first play, you need sets that "
        "add up to 30 or more. Drag the red run and the group of 5s onto the table, then press End turn.",
    ),
    "add": (
        "Add to the table",
        "Once you have opened, you can add to anyone's sets. One of your tiles fits the run, and one the group.",
    ),
    "split": (
        "Split a run",
        "A long run can become two. Drop your orange 6 into it.",
    ),
    "borrow": (
        "Borrow tiles",
        "Your black 4 needs two more 4s, and both runs can spare one.",
    ),
    "joker": (
        "Free a joker",
        "A joker stands for any tile. Drop your red 4 into its set, then use it in a new run with your black 8 and 9.",
    ),
    "win": (
        "Go out and win",
        "Make a run of your tiles and the orange 8. That breaks the group, so find sets for its other 8s.",
    ),
}
_HOW_TO_START = "In Discord, /rummikub new computers:1 level:easy starts a game."


def title(key: ExerciseKey) -> str:
    if isinstance(key, LessonKey):
        return f"{key.number + 1} of {len(LESSONS)}: {_LESSONS[LESSONS[key.number].topic][0]}"
    return f"Puzzle for {key.day:%A} {key.day.day} {key.day:%B}" if isinstance(key, PuzzleKey) else "Try it"


def task(exercise: Exercise) -> str:
    if isinstance(exercise.key, LessonKey):
        return _LESSONS[LESSONS[exercise.key.number].topic][1]
    if exercise.goal == len(exercise.position.rack):
        return "Play every tile on your rack in one turn."
    return "Open in one turn." if exercise.goal == 1 else f"Play {exercise.goal} tiles in one turn."


def solved(key: ExerciseKey, solve: PuzzleSolve | None, *, leads_on: bool) -> dict[str, Any]:
    if isinstance(key, LessonKey):
        takeaway = TAKEAWAYS[LESSONS[key.number].topic]
        heading, note = "That's it", takeaway if leads_on else f"{takeaway} {_HOW_TO_START}"
    elif not isinstance(key, PuzzleKey):
        heading, note = "You found it", "The rest of your review is in Discord."
    elif solve:
        streak = f"That is {solve.streak} days in a row. " if solve.streak > 1 else ""
        heading, note = f"Solved in {duration(solve.seconds)}", f"{streak}In Discord, /rummikub puzzle can share it."
    else:
        heading, note = "Solved", "Its day had ended, so it doesn't count toward a streak."
    return {"title": heading, "lines": [], "note": note}
