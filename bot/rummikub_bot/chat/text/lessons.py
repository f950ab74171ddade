"""The five exercises behind the Learn button."""

from __future__ import annotations

from ...model.lessons import LESSONS
from .markup import lines

# The title and the task, by topic.
_WORDS = {
    "open": (
        "Open",
        "Your first play must be sets from your own rack, worth 30 or more. "
        "Pick the red run and the three 5s from the menu, then press **Play**.",
    ),
    "add": (
        "Add to the table",
        "Once you have opened, you can add to anyone's sets. Two of your tiles fit. Pick both, and press **Play**.",
    ),
    "split": (
        "Split a run",
        "A long run can become two, with your tile in the second. Pick your orange 6 and press **Play**.",
    ),
    "borrow": (
        "Borrow tiles",
        "Your black 4 needs two more 4s, and both runs can spare one. Pick it and press **Play**: it lands on the "
        "tray. Press the set of three 4s, and then **End turn**.",
    ),
    "joker": (
        "Free a joker",
        "Your red 4 can take the joker's place, if you use the joker this turn. Pick red 4, black 8 and black 9, and "
        "press **Play**. Press a set with both black tiles, and then **End turn**.",
    ),
}


def heading(number: int, *, solved: bool) -> str:
    name, task = _WORDS[LESSONS[number].topic]
    title = f"### {number + 1} of {len(LESSONS)}: {name}"
    if not solved:
        return lines(title, task)
    is_last = number + 1 == len(LESSONS)
    return lines(title, "✓ That's all five. `/rummikub new computers:1` starts a game." if is_last else "✓ That's it.")
