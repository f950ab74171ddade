"""The help, and the two pages behind its buttons."""

from __future__ import annotations

from discord import ButtonStyle

from rummikub_engine import Position, Rules
from rummikub_engine.notation.layout import parse_table
from rummikub_engine.rules import RACK_SIZE

from ...model.lessons import STRATEGY
from ...model.views import PlayerView
from ..ids import NO_OWNER, Control, ControlKind
from ..text import help as words
from ..text import labels, lessons
from .pictures import table_picture
from .screen import Screen, button


def help_screen(rules: Rules) -> Screen:
    screen = Screen().text(words.AIM(tiles=RACK_SIZE))
    for number, (meaning, tiles) in enumerate(words.SETS, 1):
        table = parse_table(tiles)
        screen.text(meaning()).picture(f"set-{number}.png", table_picture(table, table), str(table[0]))
    return (
        screen.text(words.turns(rules))
        .text(words.CONTROLS(draw=labels.DRAW.in_public(), play=labels.PLAY.in_public()))
        .buttons(
            button(labels.LEARN, Control(ControlKind.LEARN), ButtonStyle.success),
            button(labels.STRATEGY, Control(ControlKind.LEARN, NO_OWNER, STRATEGY[0])),
            button(labels.RULES, Control(ControlKind.HELP_RULES)),
            button(labels.TYPING, Control(ControlKind.HELP_TYPING)),
        )
    )


def pointing_to_lessons(screen: Screen, view: PlayerView) -> Screen:
    match = view.match
    screen.text(lessons.for_a_first_game(has_clock=bool(match.clock) and view.seat not in match.helped))
    return screen.buttons(button(labels.LEARN, Control(ControlKind.LEARN_ALONGSIDE, match.id)))


def back_to_help(screen: Screen) -> Screen:
    return screen.buttons(button(labels.BACK, Control(ControlKind.HELP)))


def typing_screen() -> Screen:
    screen = Screen().text(words.TYPING())
    for number, example in enumerate(words.EXAMPLES, 1):
        before = Position.parse(example.table, example.rack)
        after = before.play(example.move).table
        screen.text(example.words(move=example.move))
        in_words = words.PICTURE(before=before.table, after=after) if before.table else words.FIRST_PICTURE(after=after)
        screen.picture(f"example-{number}.png", table_picture(after, before.table), in_words)
    return back_to_help(screen.text(words.OUTRO()))
