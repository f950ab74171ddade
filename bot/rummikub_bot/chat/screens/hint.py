"""A hint, with the button for its next step. The table and rack stay in view, to work it out from."""

from __future__ import annotations

from discord import ButtonStyle

from ...service.hints import Hint, HintStage
from ..ids import Control, ControlKind
from ..text import hints as words
from ..text import labels
from ..text.board import table_line
from ..text.drafts import rack_line
from .board import draw_button, rack_button
from .pictures import rack_picture, table_picture
from .screen import Screen, button

_NEXT = {
    HintStage.WHETHER: (labels.HINT_TILES, ControlKind.HINT_TILES, ButtonStyle.primary),
    HintStage.TILES: (labels.HINT_MOVE, ControlKind.HINT_MOVE, ButtonStyle.primary),
    HintStage.MOVE: (labels.PLAY_HINT, ControlKind.PLAY_HINT, ButtonStyle.success),
}


def hint_screen(hint: Hint) -> Screen:
    view, position, play = hint.view, hint.position, hint.play
    match, preferences, locks = view.match, view.preferences, position.rules.jokers_lock_sets
    assert match.game
    screen = Screen(pictures=not preferences.in_words).text(words.words(hint))
    if after := hint.after:
        screen.picture("table.png", table_picture(after, position.table, locks), words.table_after(after))
    else:
        picture = table_picture(position.table, match.game.table_seen_by(view.seat), locks)
        screen.picture("table.png", picture, table_line(position.table))
    marked = play.tiles if play and hint.stage >= HintStage.TILES else ()
    rack = rack_picture(position.rack, preferences.sorts_by_number, marked)
    screen.picture("rack.png", rack, rack_line(position.rack, preferences))
    if not play:
        return screen.buttons(draw_button(match, match.game), rack_button(match.id))
    label, kind, style = _NEXT[hint.stage]
    return screen.buttons(button(label, Control(kind, match.id, match.revision), style), rack_button(match.id))
