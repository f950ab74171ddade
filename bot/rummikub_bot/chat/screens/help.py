"""The notation in one screen."""

from __future__ import annotations

from rummikub_engine import Position
from rummikub_images.table import marked_table_png

from ...text import help as words
from .screen import Screen


def help_screen() -> Screen:
    screen = Screen().text(words.INTRO)
    for number, example in enumerate(words.EXAMPLES, 1):
        before = Position.parse(example.table, example.rack)
        after = before.play(example.move).table
        screen.text(example.words.format(move=example.move))
        png = marked_table_png(after, after.changed_since(before.table))
        screen.picture(f"example-{number}", png, words.PICTURE.format(before=before.table, after=after))
    return screen.text(words.OUTRO)
