"""The sets on offer for the tray's tiles: the first few as buttons, and the rest in menus.

A message holds 40 components, so offers get what the rest of the panel leaves. Any that are left out can be made with
Lift and Make set.
"""

from __future__ import annotations

from functools import partial

import discord
from discord import ButtonStyle, ui

from rummikub_engine.sets import TileSet

from ...service.previews import DraftPreview
from ..ids import Control, ControlKind
from ..text import drafts as words
from .screen import MOST_OPTIONS, Screen, button

_ACROSS, _MOST_ROWS = 3, 4  # on a phone, where a menu takes a row too
_COMPONENTS_IN_A_MENU = 2  # with its row


def add_offers(screen: Screen, owner: str, preview: DraftPreview, room: int, *, in_words: bool) -> None:
    """Uses at most `room` components. Buttons give way to menus, and only then are the last offers left out."""
    offers = [(key, offer.placing.set) for key, offer in preview.offers.items()]
    most = len(offers) if len(offers) <= _ACROSS * _MOST_ROWS else _ACROSS * (_MOST_ROWS - 1)
    as_buttons = next((count for count in range(most, 0, -1) if _size(count, len(offers)) <= room), 0)
    control = Control(ControlKind.OFFER, owner, preview.draft.revision)
    # Not grey, on which the black square can hardly be seen. In menus it has letters below it.
    buttons = [
        button(partial(words.offer_label, each, in_words=in_words), control._replace(detail=key), ButtonStyle.primary)
        for key, each in offers[:as_buttons]
    ]
    for start in range(0, as_buttons, _ACROSS):
        screen.buttons(*buttons[start : start + _ACROSS])
    for start in range(as_buttons, len(offers), MOST_OPTIONS)[: max(0, room) // _COMPONENTS_IN_A_MENU]:
        options = [_option(key, each, in_words) for key, each in offers[start : start + MOST_OPTIONS]]
        title = words.offers_title(start, len(options), len(offers))
        screen.menu(ui.Select(custom_id=control.unique(), placeholder=title, options=options))


def _option(key: str, each: TileSet, in_words: bool) -> discord.SelectOption:
    letters = None if in_words else words.offer_label(each, in_words=True)
    return discord.SelectOption(label=words.offer_label(each, in_words=in_words), value=key, description=letters)


def _size(buttons: int, offers: int) -> int:
    rows, menus = -(-buttons // _ACROSS), -(-(offers - buttons) // MOST_OPTIONS)
    return buttons + rows + menus * _COMPONENTS_IN_A_MENU
