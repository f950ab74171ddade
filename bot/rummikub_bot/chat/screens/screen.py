"""A Components V2 message, built from the top down."""

from __future__ import annotations

import json
import zlib
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import cache
from io import BytesIO
from typing import Any, NamedTuple, Self

import discord
from discord import ui
from yarl import URL

from ...undocumented import component_payload
from ..ids import Control, ControlKind
from ..text import labels
from ..text.markup import shortened

MOST_OPTIONS = 25
MOST_COMPONENTS = 40

_FELT_GREEN = 0x1F8A5F
_LONGEST_ALT_TEXT = 1024
_MOST_TEXT = 4000

Button = ui.Button[ui.LayoutView]
Menu = ui.Select[ui.LayoutView]
Item = ui.Item[ui.LayoutView]


class _Picture(NamedTuple):
    filename: str
    draw: Callable[[], bytes]
    words: str
    written: str
    caption: str


class TableLink(NamedTuple):
    url: URL
    owner: str
    on_refused: Callable[[], None]


def button(
    label: Callable[[], str], control: Control, style: discord.ButtonStyle = discord.ButtonStyle.secondary
) -> Button:
    return ui.Button(label=label(), custom_id=str(control), style=style)


def stamp_on(message: discord.Message) -> int:
    return (getattr(message.components[0], "id", None) or 0) if message.components else 0


class Screen:
    def __init__(self, *, pictures: bool = True, card: bool = True) -> None:
        self._parts: list[str | _Picture | Sequence[Item]] = []
        self._pictures, self._card = pictures, card
        self.link: TableLink | None = None
        self._link_row: list[Button] = []

    def text(self, text: str) -> Self:
        if text:
            self._parts.append(text)
        return self

    def picture(
        self, filename: str, draw: Callable[[], bytes], words: str, written: str = "", caption: str = ""
    ) -> Self:
        """Drawn once, if it is sent. Each has a gallery to itself, because a shared one crops them.

        `words` is its alt text, and takes its place when there are no pictures, unless `written` does.
        A `caption` goes above it, and only then.
        """
        self._parts.append(_Picture(filename, cache(draw), words, written or words, caption))
        return self

    def buttons(self, *buttons: Button | None) -> Self:
        if row := [each for each in buttons if each]:
            self._parts.append(row)
        return self

    def menu(self, menu: ui.Select[Any] | ui.UserSelect[Any] | ui.ChannelSelect[Any]) -> Self:
        menu.required = False  # or Discord refuses a menu in which nothing need be chosen
        # Some apps know a menu by its number, so that must change with its custom_id. Discord's own are small.
        menu.id = zlib.crc32(menu.custom_id.encode()) >> 2 | 1 << 30
        self._parts.append([menu])
        return self

    def table_link(self, link: TableLink | None, *, renewable: bool = False) -> Self:
        """A row of its own, with a button that opens the browser's table. It gives way if the message is full."""
        if link:
            self.link, self._link_row = link, [ui.Button(label=labels.OPEN_TABLE(), url=str(link.url))]
            self._link_row += [button(labels.NEW_LINK, Control(ControlKind.NEW_LINK, link.owner))] if renewable else []
            self._parts.append(self._link_row)
        return self

    def without_link(self) -> Self:
        """A copy."""
        plain = copy(self)
        plain.link, plain._parts = None, [part for part in self._parts if part is not self._link_row]
        return plain

    def in_words(self) -> Self:
        self._pictures = False
        return self

    @property
    def has_pictures(self) -> bool:
        return bool(self._shown())

    def view(self, stamp: int | None = None) -> ui.LayoutView:
        """A `stamp` is unseen, and `stamp_on` reads it back."""
        items = self._items()
        if self.link and sum(map(_components_in, items)) >= MOST_COMPONENTS:  # a card would be one more
            items = self.without_link()._items()
        # A card's padding would take an eighth of a picture's width on a phone.
        items = items if self._shown() or not self._card else [ui.Container(*items, accent_colour=_FELT_GREEN)]
        items[0].id = stamp
        view = ui.LayoutView(timeout=None)
        for item in items:
            view.add_item(item)
        # The router answers every control. A stopped view stays out of discord.py's store, which would leak.
        view.stop()
        return view

    def fingerprint(self) -> int:
        """A stamp that changes with anything but a picture."""
        shown = json.dumps([component_payload(item) for item in self._items()])
        return zlib.crc32(shown.encode()) >> 3 | 1 << 29  # unlike any menu's id

    def files(self) -> list[discord.File]:
        return [discord.File(BytesIO(each.draw()), each.filename, description=_alt(each)) for each in self._shown()]

    def _shown(self) -> list[_Picture]:
        return [part for part in self._parts if isinstance(part, _Picture)] if self._pictures else []

    def _showing(self) -> Iterator[str | _Picture | Sequence[Item]]:
        for part in self._parts:
            if not isinstance(part, _Picture):
                yield part
            elif not self._pictures:
                yield part.written
            else:
                yield from filter(None, (part.caption, part))

    def _items(self) -> list[Item]:
        parts: list[str | _Picture | Sequence[Item]] = []
        for each in self._showing():
            if isinstance(each, str) and parts and isinstance(parts[-1], str):
                parts[-1] += f"\n{each}"  # a message holds only 40 components
            else:
                parts.append(each)
        longest = _longest_that_fits([len(part) for part in parts if isinstance(part, str)])
        items: list[Item] = []
        for part in parts:
            if isinstance(part, str):
                items.append(ui.TextDisplay(shortened(part, longest)))
            elif isinstance(part, _Picture):
                address = f"attachment://{part.filename}"
                items.append(ui.MediaGallery(discord.MediaGalleryItem(address, description=_alt(part))))
            else:
                items.append(ui.ActionRow(*part))
        return items


def _components_in(item: Item) -> int:
    return 1 + len(item.children) if isinstance(item, ui.ActionRow) else 1


def _alt(picture: _Picture) -> str:
    return shortened(picture.words, _LONGEST_ALT_TEXT)


def _longest_that_fits(lengths: list[int]) -> int:
    """Discord refuses a whole message for too much text, so at the very worst the longest passages are cut."""
    room, left = _MOST_TEXT, len(lengths)
    for length in sorted(lengths):
        if length * left > room:
            return room // left
        room, left = room - length, left - 1
    return _MOST_TEXT
