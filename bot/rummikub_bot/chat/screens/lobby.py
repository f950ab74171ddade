"""The host's private menus in the lobby."""

from __future__ import annotations

from collections.abc import Sequence

import discord
from discord import ui

from ...model.guests import Guest, is_guest
from ...model.options import MOST_PLAYERS
from ...model.views import MatchView
from ...wording.pieces import plain_name
from ..ids import Control, ControlKind
from ..text import labels
from ..text import panel as words
from .guests import guest_options
from .screen import Screen


def reserve_screen(match: MatchView, guests: Sequence[Guest]) -> Screen:
    menu: ui.UserSelect[ui.LayoutView] = ui.UserSelect(
        custom_id=Control(ControlKind.RESERVE, match.id).unique(),
        placeholder=labels.RESERVE_MENU(),
        min_values=0,
        max_values=MOST_PLAYERS - 1,
        default_values=[discord.Object(each) for each in match.reserved if not is_guest(each)],
    )
    screen = Screen().text(words.reserved(match)).menu(menu)
    seated = {each.user_id for each in match.players}
    if options := guest_options([each for each in guests if each.id not in seated], ticked=match.reserved):
        custom_id, most = (
            Control(ControlKind.RESERVE_FOR_GUESTS, match.id).unique(),
            min(len(options), MOST_PLAYERS - 1),
        )
        title = labels.RESERVE_GUESTS_MENU()
        screen.menu(ui.Select(custom_id=custom_id, placeholder=title, options=options, min_values=0, max_values=most))
    return screen


def helping_hand_screen(match: MatchView) -> Screen:
    options = [
        discord.SelectOption(label=plain_name(each.user_id, each.name), value=str(each.user_id), default=each.is_helped)
        for each in match.helpable
    ]
    custom_id, title = Control(ControlKind.LEND_A_HAND, match.id).unique(), labels.HELPING_HAND_MENU()
    return (
        Screen()
        .text(words.helped(match))
        .menu(ui.Select(custom_id=custom_id, placeholder=title, options=options, min_values=0, max_values=len(options)))
    )
