"""The five exercises behind the Learn button."""

from __future__ import annotations

from typing import NamedTuple

from rummikub_engine import Position

from .markup import lines


class Lesson(NamedTuple):
    title: str
    task: str
    position: Position
    goal: int  # tiles to play


LESSONS = (
    Lesson(
        "Open",
        "Your first play must be sets from your own rack, worth 30 or more. "
        "Pick the red run and the three 5s from the menu, then press **Play**.",
        Position.parse("", "k5 k11 r6 r7 r8 b5 o2 o5", opened=False),
        6,
    ),
    Lesson(
        "Add to the table",
        "Once you have opened, you can add to anyone's sets. Two of your tiles fit. Pick both, and press **Play**.",
        Position.parse("b4-6, k9 r9 o9", "k2 b7 b9 o12"),
        2,
    ),
    Lesson(
        "Split a run",
        "A long run can become two, with your tile in the second. Pick your orange 6 and press **Play**.",
        Position.parse("o4-8", "k1 b12 o6"),
        1,
    ),
    Lesson(
        "Borrow tiles",
        "Your black 4 needs two more 4s, and both runs can spare one. Press **Rearrange**, pick all three 4s, "
        "press **Make set**, and then **End turn**.",
        Position.parse("r4-7, b4-7", "k4 o10 o13"),
        1,
    ),
    Lesson(
        "Free a joker",
        "Your red 4 can take the joker's place, if you use the joker this turn. Press **Rearrange** and make a set "
        "of black 8, black 9 and the joker. Then pick red 4 and press **Play**.",
        Position.parse("r3 j r5", "k8 k9 r4 b1"),
        3,
    ),
)


def heading(number: int, *, solved: bool) -> str:
    lesson = LESSONS[number]
    title = f"### {number + 1} of {len(LESSONS)}: {lesson.title}"
    if not solved:
        return lines(title, lesson.task)
    is_last = number + 1 == len(LESSONS)
    return lines(title, "✓ That's all five. `/rummikub new computers:1` starts a game." if is_last else "✓ That's it.")
