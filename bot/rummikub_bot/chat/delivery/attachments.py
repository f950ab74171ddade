"""Remembers the pictures on each private message, so that an edit uploads only those that changed."""

from __future__ import annotations

import hashlib
from collections.abc import Awaitable, Callable, Sequence

import discord
from cachetools import TTLCache

from ...service.tasks import steady_time
from ...undocumented import KeptAttachment
from ..screens.screen import Screen

_SECONDS_REMEMBERED = 10 * 60
_BAD_REQUEST = 400

_Send = Callable[[Sequence[discord.Attachment | discord.File]], Awaitable[discord.Message]]


class Attachments:
    def __init__(self) -> None:
        self._on_message: TTLCache[int | None, dict[bytes, KeptAttachment]] = TTLCache(
            5000, _SECONDS_REMEMBERED, steady_time
        )

    async def edit(self, message_id: int | None, screen: Screen, send: _Send) -> discord.Message:
        """Gives `send` the screen's attachments. If Discord refuses any that were to be kept, all are uploaded."""
        kept, files = self._on_message.pop(message_id, {}), screen.files()
        digests = [_digest(file) for file in files]
        try:
            message = await send([kept.get(digest) or file for digest, file in zip(digests, files, strict=True)])
        except discord.HTTPException as error:
            if error.status != _BAD_REQUEST or kept.keys().isdisjoint(digests):
                raise
            message = await send(screen.files())
        self._remember(message, files, digests)
        return message

    def remember(self, message: discord.Message, screen: Screen) -> None:
        """The message has just been made to show this screen."""
        files = screen.files()
        self._remember(message, files, [_digest(file) for file in files])

    def forget(self, message_id: int | None) -> None:
        """The message is being changed by other means."""
        self._on_message.pop(message_id, None)

    def _remember(self, message: discord.Message, files: Sequence[discord.File], digests: Sequence[bytes]) -> None:
        shown = zip(files, digests, _attachment_ids(message), strict=False)
        self._on_message[message.id] = {
            digest: KeptAttachment(each, file.filename) for file, digest, each in shown if each
        }


def _digest(file: discord.File) -> bytes:
    picture = file.fp.read()
    file.reset()
    return hashlib.sha256(f"{file.filename}\n{file.description}\n".encode() + picture).digest()


def _attachment_ids(message: discord.Message) -> list[int | None]:
    """In the order of the screen's pictures, each of which has a gallery to itself."""
    galleries = (each for each in message.components if isinstance(each, discord.MediaGalleryComponent))
    return [gallery.items[0].media.attachment_id for gallery in galleries]
