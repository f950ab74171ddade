"""The exercises behind the Learn button."""

from __future__ import annotations

from ...language import Phrase, _
from ...model.exercise import LessonKey
from ...model.lessons import BASICS, LESSONS
from ...wording.lessons import ON_STRATEGY, TAKEAWAYS, title
from ...wording.pieces import sentences
from .markup import lines

# The title and the task, by topic.
_WORDS = ON_STRATEGY | {
    "open": (
        Phrase("Open", "lesson"),
        Phrase(
            "Your tiles are on your **rack**, and you win by playing them all in **sets** of 3 or more. "
            "A **run** is numbers in a row in one colour. A **group** is one number in different colours.\n"
            "To **open** is to make your first play: sets of your own that add up to 30 or more. "
            "Pick the red run and the group of 5s from the menu, then press **Play**."
        ),
    ),
    "add": (
        Phrase("Add to the table"),
        Phrase(
            "Once you have opened, you can add to anyone's sets. One of your tiles fits the run, and one the group. "
            "Pick both, and press **Play**."
        ),
    ),
    "split": (
        Phrase("Split a run"),
        Phrase("A long run can become two, with your tile in the second. Pick your orange 6 and press **Play**."),
    ),
    "borrow": (
        Phrase("Borrow tiles"),
        Phrase(
            "Your black 4 needs two more 4s, and both runs can spare one. Pick it and press **Play**. It lands on the "
            "**tray**, where tiles wait for a set. Buttons then appear: each is an **offer** of a set that you could "
            "make. Press the three 4s, and then **End turn**."
        ),
    ),
    "joker": (
        Phrase("Free a joker"),
        Phrase(
            "A **joker** stands for any tile. Your red 4 can take this one's place, if you use the joker this turn. "
            "Pick red 4, black 8 and black 9, and press **Play**. Press an offer with both black tiles, then **End "
            "turn**."
        ),
    ),
    "win": (
        Phrase("Go out and win"),
        Phrase(
            "Pick both your tiles and press **Play**, then press the offer that makes an orange run. That breaks the "
            "group, so its other 8s land on the tray and get offers of their own. Empty the tray, then **End turn**. "
            "An offer can be a dead end: **Undo** takes it back."
        ),
    ),
}


def for_a_first_game(*, has_clock: bool) -> str:
    meanwhile = _("The turn clock keeps running.") if has_clock else _("This game will wait.")
    return sentences(_("New to the game? **Learn** has {lessons} short lessons.", lessons=len(BASICS)), meanwhile)


def heading(key: LessonKey, *, solved: bool) -> str:
    name, task = _WORDS[topic := LESSONS[key.number].topic]
    return lines(f"### {title(key, name())}", sentences(_("✓ That's it."), TAKEAWAYS[topic]()) if solved else task())
