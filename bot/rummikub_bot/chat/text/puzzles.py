"""The daily puzzle."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta

from rummikub_engine.puzzles import Puzzle

from ...model.records import PuzzleSolve
from ...model.wording import counted, duration
from .markup import dotted, lines, moment, name, small
from .records import person, place

ALREADY_SHARED = "You have already shared this result here."
NOTHING_TO_SHARE = "Solve the day's puzzle first."

_MOST_SOLVERS_SHOWN = 15
_GRADES = {2: "gentle", 3: "fair", 4: "tricky", 5: "tough"}


def title(day: date, puzzle: Puzzle) -> str:
    return f"🧩 {day:%A} {day.day} {day:%B} · {_GRADES.get(puzzle.grade, 'hard')}"


def task(day: date, puzzle: Puzzle, streak: int) -> str:
    keep_going = f"Solve it today for a streak of {streak + 1}." if streak else ""
    return lines(
        f"### {title(day, puzzle)}",
        f"Play every tile on your rack in one turn. It takes breaking up {puzzle.grade} sets.",
        small(keep_going),
    )


def solved(day: date, puzzle: Puzzle, solve: PuzzleSolve | None) -> str:
    if not solve:
        return f"### {title(day, puzzle)}\n✓ Solved, though after its day ended, so it doesn't count toward a streak."
    midnight = datetime.combine(day + timedelta(days=1), time(), UTC)
    return lines(
        f"### {title(day, puzzle)}",
        f"✓ Solved in {_result(solve)}",
        f"-# The next one comes {moment(midnight.timestamp())}.",
    )


def shared(day: date, puzzle: Puzzle, solve: PuzzleSolve) -> str:
    return lines(
        f"**{title(day, puzzle)}**",
        f"{'🟩' * puzzle.grade} **{name(solve.name)}** solved it in {_result(solve)}",
        "-# Try it with `/rummikub puzzle`.",
    )


def solvers(day: date, found: Sequence[PuzzleSolve], asker: int) -> str:
    return lines(
        f"### Solved on {day:%A} {day.day} {day:%B}: {len(found)}",
        *(
            f"{place(rank)} {person(each.name, is_reader=each.user_id == asker)} · {_result(each)}"
            for rank, each in enumerate(found, 1)
            if rank <= _MOST_SOLVERS_SHOWN or each.user_id == asker
        ),
        None if found else "Nobody in this server has solved it.",
    )


def answer(puzzle: Puzzle) -> str:
    return f"One answer: `{puzzle.answer}`"


def _result(solve: PuzzleSolve) -> str:
    taken = duration(solve.seconds)
    return dotted(f"**{taken}**", f"🔥 {counted(solve.streak, 'day')} in a row" if solve.streak > 1 else None)
