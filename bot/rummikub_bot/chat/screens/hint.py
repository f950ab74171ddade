"""A hint, with the button for its next step. The table and rack stay in view, to work it out from."""

from __future__ import annotations

from discord import ButtonStyle

from rummikub_images.table import marked_table_png

from ...service.hints import Hint, Step
from ...text import hints as words
from ...text import labels
from ..ids import Control, Do
from .board import show_table, turn_buttons
from .panel import show_rack
from .screen import Screen, button

_NEXT = {
    Step.WHETHER: (labels.HINT_TILES, Do.HINT_TILES, ButtonStyle.primary),
    Step.TILES: (labels.HINT_MOVE, Do.HINT_MOVE, ButtonStyle.primary),
    Step.MOVE: (labels.PLAY_HINT, Do.PLAY_HINT, ButtonStyle.success),
}


def hint_screen(hint: Hint) -> Screen:
    view, position = hint.view, hint.position
    match = view.match
    assert match.game and view.hand
    screen = Screen().text(words.words(hint))
    play, draw = turn_buttons(match, match.game)
    back = button(labels.MY_RACK, Control(Do.RACK, match.id))
    if hint.play and hint.step is Step.MOVE:
        after = position.play(hint.play.move).table
        png = marked_table_png(after, after.changed_since(position.table), position.rules.jokers_lock_sets)
        screen.picture("table", png, words.table_after(after))
    else:
        show_table(screen, match, match.game, view.seat)
    show_rack(screen, view, view.hand, hint.play.tiles if hint.play and hint.step >= Step.TILES else ())
    if not hint.play:
        return screen.buttons(draw, back)
    label, do, style = _NEXT[hint.step]
    onward = button(label, Control(do, match.id, match.revision), style)
    return screen.buttons(onward, back) if hint.step is Step.MOVE else screen.buttons(onward, play, back)
