"""How hard a puzzle is, and practice."""

from __future__ import annotations

from ..language import Phrase, _, ngettext
from ..model.exercise import PracticeKey
from .pieces import dotted, sentences

GRADE_NAMES = {
    # Translators: how hard a puzzle is, from the easiest: gentle, fair, tricky, tough, hard.
    2: Phrase("gentle"),
    3: Phrase("fair"),
    4: Phrase("tricky"),
    5: Phrase("tough"),
    6: Phrase("hard"),
}
HOW_HARD = Phrase(
    "How hard a puzzle would you like? There is always another, and they count toward no streak or board."
)


def task(grade: int) -> str:
    return sentences(
        _("Play every tile on your rack in one turn."),
        ngettext("It takes breaking up {count} set.", "It takes breaking up {count} sets.", grade),
    )


def practice_title(key: PracticeKey) -> str:
    return dotted(_("Practice {number}", number=key.number), GRADE_NAMES[key.grade]())


def grade_label(grade: int) -> str:
    return GRADE_NAMES[grade]().capitalize()
