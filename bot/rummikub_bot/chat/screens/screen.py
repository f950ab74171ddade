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
        self._card: ui.Container[ui.LayoutView] = ui.Container(accent_colour=_FELT_GREEN)
        self._pictures: list[tuple[str, bytes, str]] = []
        self.view = ui.LayoutView(timeout=None).add_item(self._card)
        # The router answers every control. A stopped view stays out of discord.py's store, which would leak.
        self.view.stop()

    def text(self, text: str) -> Self:
        if text:
            self._card.add_item(ui.TextDisplay(text))
        return self

    def picture(self, name: str, png: bytes, words: str) -> Self:
        """Each picture has a gallery to itself, because a shared one crops them."""
        filename, words = f"{name}.png", shortened(words, _LONGEST_ALT_TEXT)
        self._pictures.append((filename, png, words))
        self._card.add_item(ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{filename}", description=words)))
        return self

    def buttons(self, *buttons: Button) -> Self:
        self._card.add_item(ui.ActionRow(*buttons))
        return self

    def files(self) -> list[discord.File]:
        return [discord.File(BytesIO(png), filename, description=words) for filename, png, words in self._pictures]
