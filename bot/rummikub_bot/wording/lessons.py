"""What both front ends say of lessons. The basics' tasks name controls, so each front end has its own."""

from __future__ import annotations

from ..language import Phrase, _
from ..model.exercise import LessonKey

BETTER_PLAY = Phrase("That is legal, but there is a better play here. Press Reset, and try another.")

# The title and the task, by topic.
ON_STRATEGY = {
    "hold": (
        Phrase("What to hold back"),
        Phrase(
            "The others can use any tile that you play. A set of four helps them most, since they can borrow one of "
            "its tiles. Your blue run can go down, and so can one more tile. Hold back whatever would help them most."
        ),
    ),
    "spend": (
        Phrase("When to spend a joker"),
        Phrase(
            "A joker is worth keeping, since it helps you go out. But it costs you 30 if someone else goes out first. "
            "Say that the next player has one tile left. "
            "Spend your joker so that your rack adds up to as little as it can."
        ),
    ),
}
# What to remember from each lesson once it is solved, by topic.
TAKEAWAYS = {
    "open": Phrase("In a game, when you cannot play, you draw: you take a tile from the pool of unused ones."),
    "add": Phrase("One tile is enough for a turn."),
    "split": Phrase("Each half needs at least 3 tiles."),
    "borrow": Phrase("You can borrow any tiles, if every one ends in a set."),
    "joker": Phrase("Tiles left on your rack count against you, and a joker most of all."),
    "win": Phrase("Your rack is empty, so you would have won. Easy is a gentle first opponent."),
    "hold": Phrase(
        "Your red 9 will most likely still fit later. Play your high tiles first, and hold back the easy ones "
        "until you can go out, or someone else is about to."
    ),
    "spend": Phrase(
        "Your rack would now cost you 5, not 60. Keep a joker while the others have many tiles, "
        "and spend it on your highest ones when they have few."
    ),
}


def title(key: LessonKey, name: str) -> str:
    number, lessons = key.course.index(key.number) + 1, len(key.course)
    return _("{number} of {lessons}: {title}", number=number, lessons=lessons, title=name)
