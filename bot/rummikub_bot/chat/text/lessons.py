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
        "Your black 4 needs two more 4s, and both runs can spare one. Press **Rearrange**, pick all three 4s, "
        "press **Make set**, and then **End turn**.",
    ),
    "joker": (
        "Free a joker",
        "Your red 4 can take the joker's place, if you use the joker this turn. Press **Rearrange** and make a set "
        "of black 8, black 9 and the joker. Then pick red 4 and press **Play**.",
    ),
}


def heading(number: int, *, solved: bool) -> str:
    name, task = _WORDS[LESSONS[number].topic]
    title = f"### {number + 1} of {len(LESSONS)}: {name}"
    if not solved:
        return lines(title, task)
    is_last = number + 1 == len(LESSONS)
    return lines(title, "✓ That's all five. `/rummikub new computers:1` starts a game." if is_last else "✓ That's it.")
