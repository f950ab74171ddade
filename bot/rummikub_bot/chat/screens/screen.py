"""A Components V2 message, built from the top down."""

from __future__ import annotations

from io import BytesIO
from typing import Self

import discord
from discord import ui

from ...text.markup import shortened
from ..ids import Control

_FELT_GREEN = 0x1F8A5F
_LONGEST_ALT_TEXT = 1024

Button = ui.Button[ui.LayoutView]


def button(label: str, control: Control, style: discord.ButtonStyle = discord.ButtonStyle.secondary) -> Button:
    return ui.Button(label=label, custom_id=str(control), style=style)


class Screen:
    def __init__(self) -> None:
        self._items: list[ui.Item[ui.LayoutView]] = []
        self._pictures: list[tuple[str, bytes, str]] = []

    def text(self, text: str) -> Self:
        if text:
            self._items.append(ui.TextDisplay(text))
        return self

    def picture(self, name: str, png: bytes, words: str) -> Self:
        """Each picture has a gallery to itself, because a shared one crops them."""
        filename, words = f"{name}.png", shortened(words, _LONGEST_ALT_TEXT)
        self._pictures.append((filename, png, words))
        self._items.append(ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{filename}", description=words)))
        return self

    def buttons(self, *buttons: Button) -> Self:
        if buttons:
            self._items.append(ui.ActionRow(*buttons))
        return self

    def view(self) -> ui.LayoutView:
        view = ui.LayoutView(timeout=None)
        # A card's padding would take an eighth of a picture's width on a phone.
        for item in self._items if self._pictures else [ui.Container(*self._items, accent_colour=_FELT_GREEN)]:
            view.add_item(item)
        # The router answers every control. A stopped view stays out of discord.py's store, which would leak.
        view.stop()
        return view

    def files(self) -> list[discord.File]:
        return [discord.File(BytesIO(png), filename, description=words) for filename, png, words in self._pictures]
