"""The daily puzzle, and practice."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta

from rummikub_engine.puzzles import Puzzle

from ...language import Phrase, _, ngettext
from ...model.exercise import PracticeKey
from ...model.records import PuzzleSolve
from ...wording import puzzles
from ...wording.pieces import dotted, duration, weekday_and_date
from .markup import lines, moment, name, small
from .records import person, place

ALREADY_SHARED = Phrase("You have already shared this result here.")
NOTHING_TO_SHARE = Phrase("Solve the day's puzzle first.")

_MOST_SOLVERS_SHOWN = 15


def title(day: date, puzzle: Puzzle) -> str:
    return f"🧩 {weekday_and_date(day)} · {puzzles.GRADE_NAMES[puzzle.grade]()}"


def task(day: date, puzzle: Puzzle, streak: int) -> str:
    keep_going = _("Solve it today for a streak of {days}.", days=streak + 1) if streak else ""
    return lines(
        f"### {title(day, puzzle)}",
        puzzles.task(puzzle.grade),
        small(keep_going),
    )


def solved(day: date, puzzle: Puzzle, solve: PuzzleSolve | None) -> str:
    if not solve:
        return lines(
            f"### {title(day, puzzle)}", _("✓ Solved, though after its day ended, so it doesn't count toward a streak.")
        )
    midnight = datetime.combine(day + timedelta(days=1), time(), UTC)
    return lines(
        f"### {title(day, puzzle)}",
        "✓ " + _("Solved in {time}", time=_result(solve)),
        small(_("The next one comes {when}.", when=moment(midnight.timestamp()))),
    )


def practice(key: PracticeKey, *, solved: bool) -> str:
    return lines(f"### 🧩 {puzzles.practice_title(key)}", "✓ " + _("Solved") if solved else puzzles.task(key.grade))


def shared(day: date, puzzle: Puzzle, solve: PuzzleSolve) -> str:
    return lines(
        f"**{title(day, puzzle)}**",
        # Translators: {time} may go on " · 🔥 3 days in a row", so it must come last.
        "🟩" * puzzle.grade + " " + _("**{who}** solved it in {time}", who=name(solve.name), time=_result(solve)),
        small(_("Try it with `/rummikub puzzle`.")),
    )


def solvers(day: date, found: Sequence[PuzzleSolve], asker: int) -> str:
    return lines(
        "### " + _("Solved on {day}: {solvers}", day=weekday_and_date(day), solvers=len(found)),
        *(
            f"{place(rank)} {person(each.name, is_reader=each.user_id == asker)} · {_result(each)}"
            for rank, each in enumerate(found, 1)
            if rank <= _MOST_SOLVERS_SHOWN or each.user_id == asker
        ),
        None if found else _("Nobody in this server has solved it."),
    )


def answer(puzzle: Puzzle) -> str:
    return _("One answer: `{move}`", move=puzzle.answer)


def _result(solve: PuzzleSolve) -> str:
    taken = duration(solve.seconds)
    return dotted(
        f"**{taken}**",
        ngettext("🔥 {count} day in a row", "🔥 {count} days in a row", solve.streak) if solve.streak > 1 else None,
    )
