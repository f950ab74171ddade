"""How to play a move, in one screen."""

from __future__ import annotations

from discord import ButtonStyle

from rummikub_engine import Position

from ..ids import Control, ControlKind
from ..text import help as words
from ..text import labels
from .pictures import table_picture
from .screen import Screen, button


def help_screen() -> Screen:
    screen = Screen().text(words.INTRO).buttons(button(labels.LEARN, Control(ControlKind.LEARN), ButtonStyle.success))
    screen.text(words.TYPING)
    for number, example in enumerate(words.EXAMPLES, 1):
        before = Position.parse(example.table, example.rack)
        after = before.play(example.move).table
        screen.text(example.words.format(move=example.move))
        in_words = words.PICTURE.format(before=before.table, after=after)
        screen.picture(f"example-{number}.png", table_picture(after, before.table), in_words)
    return screen.text(words.OUTRO)
