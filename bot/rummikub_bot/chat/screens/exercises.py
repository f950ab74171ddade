"""The panel as a lesson, a review's Try it or a puzzle, and the puzzles' other screens."""

from __future__ import annotations

from datetime import date
from functools import partial

from discord import ButtonStyle

from rummikub_engine import Position
from rummikub_engine.puzzles import Puzzle
from rummikub_engine.table import Table

from ...model.exercise import Exercise, LessonKey, MomentKey, PracticeKey
from ...model.lessons import BASICS
from ...model.options import Preferences
from ...model.records import PuzzleSolve
from ...wording.puzzles import GRADE_NAMES, HOW_HARD, grade_label
from ..ids import NO_OWNER, Control, ControlKind
from ..text import drafts, hints, labels, lessons, puzzles, reviews
from ..text.board import table_line
from ..text.markup import lines
from ..text.tables import written_out
from .panel import Panel
from .pictures import rack_picture, set_order, table_picture
from .screen import Button, Screen, button


def lesson_screen(exercise: Exercise, key: LessonKey, panel: Panel) -> Screen:
    number, solved = key.number, bool(exercise.solution)
    if key.has_next:
        label, control = labels.NEXT if solved else labels.SKIP, Control(ControlKind.LEARN, NO_OWNER, number + 1)
    elif key.course == BASICS:
        label, control = labels.PLAY_EASY, Control(ControlKind.PLAY_EASY)
    else:
        label, control = labels.BACK, Control(ControlKind.HELP)
    onward = button(label, control, ButtonStyle.success if solved else ButtonStyle.secondary)
    return _exercise(exercise, panel, lessons.heading(key, solved=solved), [onward])


def try_it_screen(exercise: Exercise, key: MomentKey, panel: Panel) -> Screen:
    heading = reviews.challenge(exercise.goal, len(exercise.position.rack), solved=bool(exercise.solution))
    back = button(labels.BACK_TO_REVIEW, Control(ControlKind.REVIEW, key.match_id, key.game, str(key.number)))
    return _exercise(exercise, panel, heading, [back])


def puzzle_screen(
    exercise: Exercise, day: date, panel: Panel, puzzle: Puzzle, streak: int, solve: PuzzleSolve | None
) -> Screen:
    heading = puzzles.solved(day, puzzle, solve) if exercise.solution else puzzles.task(day, puzzle, streak)
    if panel.preferences.in_words:  # with pictures, this line is in the alt text
        heading = lines(heading, table_line(exercise.position.table) if not exercise.solution else None)
    another = button(labels.ANOTHER, Control(ControlKind.CHOOSE_PRACTICE))
    buttons = [
        button(labels.SHARE, Control(ControlKind.SHARE, NO_OWNER, day.toordinal()), ButtonStyle.success)
        if solve
        else None,
        another if exercise.solution else None,
        button(labels.SOLVERS, Control(ControlKind.SOLVERS, NO_OWNER, day.toordinal())),
        button(labels.YESTERDAY, Control(ControlKind.YESTERDAY)),
    ]
    return _exercise(exercise, panel, heading, buttons, when_idle=another)


def difficulty_screen() -> Screen:
    choices = (
        button(partial(grade_label, each), Control(ControlKind.PRACTISE, NO_OWNER, each)) for each in GRADE_NAMES
    )
    return Screen().text(HOW_HARD()).buttons(*choices)


def practice_screen(exercise: Exercise, key: PracticeKey, panel: Panel) -> Screen:
    another = Control(ControlKind.PRACTISE, NO_OWNER, key.grade, str(key.number))
    buttons: list[Button | None] = [
        button(labels.ANOTHER, another, ButtonStyle.success if exercise.solution else ButtonStyle.secondary),
        button(labels.DIFFICULTY, Control(ControlKind.CHOOSE_PRACTICE, NO_OWNER, 1)),
    ]
    answer = button(labels.HINT_MOVE, Control(ControlKind.SHOW_ANSWER, exercise.id, key.number))
    return _exercise(exercise, panel, puzzles.practice(key, solved=bool(exercise.solution)), buttons, when_idle=answer)


def answer_screen(day: date, puzzle: Puzzle, after: Table, preferences: Preferences) -> Screen:
    screen = position_screen(f"### {puzzles.title(day, puzzle)}", puzzle.position, preferences)
    screen.text(puzzles.answer(puzzle))
    return screen.picture("answer.png", table_picture(after, puzzle.position.table), hints.table_after(after))


def position_screen(heading: str, position: Position, preferences: Preferences) -> Screen:
    locks = position.rules.jokers_lock_sets
    table = table_picture(position.table, position.table, locks, preferences)
    written = written_out(position.table, locks, set_order(position.table, preferences))
    rack = rack_picture(position.rack, preferences.sorts_by_number)
    return (
        Screen(pictures=not preferences.in_words)
        .text(heading)
        .picture("table.png", table, table_line(position.table), written)
        .picture("rack.png", rack, drafts.rack_line(position.rack, preferences))
    )


def _exercise(
    exercise: Exercise, panel: Panel, heading: str, buttons: list[Button | None], when_idle: Button | None = None
) -> Screen:
    if exercise.solution:
        title, _, result = heading.partition("\n")
        typed = drafts.could_have_typed(exercise.solution, in_a_game=isinstance(exercise.key, LessonKey))
        return panel.begin(title).text(lines(result, typed)).buttons(*buttons)
    # Only its goal ends it.
    screen = panel.add_controls(panel.begin(heading), may_finish=True, ends_turns=False, when_idle=when_idle)
    screen.buttons(panel.typing_button(to_play=True), *buttons, panel.sort_button(), panel.more_button())
    return panel.add_link(screen.buttons(*panel.preference_buttons()) if panel.more else screen)
