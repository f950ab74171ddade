"""One player's private screens: their rack with the table, the Play form, and a refusal."""

from __future__ import annotations

from collections.abc import Iterable

import discord
from discord import ButtonStyle, ui

from rummikub_engine import MoveError
from rummikub_engine.notation.words import LONGEST_MOVE
from rummikub_engine.tiles import Tile
from rummikub_engine.views import SeatView
from rummikub_images.rack import rack_png

from ...service.views import PlayerView
from ...text import labels, refusals
from ...text import panel as words
from ...text.markup import lines
from ..ids import MOVE_FIELD, Control, Do
from .board import hint_button, show_table, turn_buttons
from .screen import Screen, button


def panel_screen(view: PlayerView, notice: str = "") -> Screen:
    match, game, hand = view.match, view.match.game, view.hand
    reopen = Control(Do.RACK, match.id)
    if not game or not hand:
        return Screen().text(lines(notice, words.waiting(view))).buttons(button(labels.MY_RACK, reopen))
    screen = Screen().text(lines(notice, words.heading(view, game), words.news(view, game)))
    show_table(screen, match, game, view.seat)
    if hand.position.rack:
        in_words = show_rack(screen, view, hand, hand.drawn)
        screen.text(lines(in_words, f"-# {words.about_rack(hand)}"))
    screen.text(words.footer(view, game))
    if match.closure:
        return screen
    if view.sorts_by_number:
        sort = button(labels.SORT_BY_COLOUR, Control(Do.SORT_BY_COLOUR, match.id))
    else:
        sort = button(labels.SORT_BY_NUMBER, Control(Do.SORT_BY_NUMBER, match.id))
    if not view.on_turn:
        return screen.buttons(button(labels.REFRESH, reopen), sort)
    return screen.buttons(*turn_buttons(match, game), *hint_button(match), sort)


def show_rack(screen: Screen, view: PlayerView, hand: SeatView, marked: Iterable[Tile]) -> str:
    """Adds the rack in this player's order, and returns it in words."""
    in_words = words.rack_line(view, hand)
    screen.picture("rack", rack_png(hand.position.rack, by_number=view.sorts_by_number, marked=marked), in_words)
    return in_words


def play_form(view: PlayerView, hand: SeatView) -> ui.Modal:
    control = Control(Do.SUBMIT_FORM, view.match.id, view.match.revision)
    move: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id=MOVE_FIELD,
        style=discord.TextStyle.paragraph,
        placeholder=labels.FORM_EXAMPLE,
        default=view.draft[:LONGEST_MOVE] or None,
        max_length=LONGEST_MOVE,
    )
    form = ui.Modal(title=labels.FORM_TITLE, custom_id=control.unique())
    form.add_item(ui.TextDisplay(words.form(view, hand)))
    form.add_item(ui.Label(text=labels.FORM_MOVE, description=labels.FORM_HELP, component=move))
    form.stop()  # as for a Screen: the router reads the answer
    return form


def refusal_screen(match_id: str, refusal: MoveError, move: str) -> Screen:
    return (
        Screen()
        .text(refusals.refused_move(refusal, move))
        .buttons(
            button(labels.EDIT_MOVE, Control(Do.OPEN_FORM, match_id), ButtonStyle.success),
            button(labels.MY_RACK, Control(Do.RACK, match_id)),
        )
    )


def forfeit_screen(match_id: str) -> Screen:
    confirm = button(labels.FORFEIT, Control(Do.FORFEIT, match_id), ButtonStyle.danger)
    return Screen().text(words.CONFIRM_FORFEIT).buttons(confirm, button(labels.STAY, Control(Do.RACK, match_id)))
