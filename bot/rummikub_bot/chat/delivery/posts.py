"""The bot's own messages other than boards: some are posted once, and some are kept current.

Each relies on a nonce, which lasts a few minutes. So a crash just after posting, followed by a longer outage, can leave
a spare message.
"""

from __future__ import annotations

import hashlib
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple, Protocol, TypeVar

import discord
from cachetools import LRUCache

from ...store import posts as stored
from ...store.database import Database
from ...store.posts import Post
from ..screens.screen import Screen, stamp_on
from . import failures
from .board_deleter import BoardDeleter
from .nonces import send_once
from .notices import mentions
from .request_queue import Priority, RequestQueue

_Content_co = TypeVar("_Content_co", covariant=True)
_Content = TypeVar("_Content")
_Answer = TypeVar("_Answer")


class Draw(Protocol[_Content_co]):
    def __call__(self, *, names: bool) -> _Content_co:
        """Without players' `names`, for when a server's moderation has blocked one."""


class Destination(NamedTuple):
    guild_id: int
    name: str  # unique in the server
    channel_id: int


class Posts:
    """Every request waits its turn at `priority`. Discord's failures are raised, and the call can then be repeated."""

    def __init__(
        self,
        client: discord.Client,
        database: Database,
        requests: RequestQueue,
        deleter: BoardDeleter,
        priority: Priority,
    ) -> None:
        self._client, self._database, self._deleter = client, database, deleter
        self._requests, self._priority = requests, priority
        self._doubted: LRUCache[tuple[int, str], bool] = LRUCache(10_000)

    def doubt(self, guild_id: int, name: str) -> None:
        """The next `keep` edits it whatever it shows, since only an edit tells whether someone has deleted it."""
        self._doubted[guild_id, name] = True

    async def has(self, to: Destination) -> bool:
        return bool(await self._load(to.guild_id, to.name))

    async def once(self, to: Destination, draw: Draw[str], pinged: Sequence[int] = ()) -> int:
        """Plain text, which is what a phone's notification can show. Returns the message's id."""
        if post := await self._load(to.guild_id, to.name):
            return post.message_id

        async def send(text: str, nonce: str) -> discord.Message:
            return await self._channel(to).send(text, allowed_mentions=mentions(list(pinged)), nonce=nonce)

        message = await self._send(to, None, draw, send)
        await self._save(to.guild_id, to.name, Post(to.channel_id, message.id))
        return message.id

    async def keep(self, to: Destination, draw: Draw[Screen]) -> int:
        """Edits the message if it differs, or posts a new one if it must. Returns the message's id."""
        stamp, post = draw(names=True).fingerprint(), await self._load(to.guild_id, to.name)
        if self._doubted.pop((to.guild_id, to.name), False) and post:
            post = post._replace(stamp=0)

        async def send(screen: Screen, nonce: str) -> discord.Message:
            return await self._channel(to).send(view=screen.view(stamp), nonce=nonce)

        while not post or (post.channel_id, post.stamp) != (to.channel_id, stamp):
            if post and post.channel_id == to.channel_id and await self._edit(to, post, draw, stamp):
                post = post._replace(stamp=stamp)
            else:
                message = await self._send(to, post, draw, send)
                post = Post(to.channel_id, message.id, stamp_on(message))  # an earlier try's may be out of date
            await self._save(to.guild_id, to.name, post)
        return post.message_id

    async def remove(self, guild_id: int, name: str) -> None:
        """Deletes the message, if there is one."""
        if await self._load(guild_id, name):
            await self._save(guild_id, name, None)

    async def _edit(self, to: Destination, post: Post, draw: Draw[Screen], stamp: int) -> bool:
        message = self._channel(to).get_partial_message(post.message_id)
        try:
            await self._request(draw, lambda each: message.edit(view=each.view(stamp), allowed_mentions=mentions([])))
        except discord.HTTPException as error:
            if error.code in failures.CANNOT_EDIT:
                return False
            raise
        return True

    async def _send(
        self,
        to: Destination,
        replacing: Post | None,
        draw: Draw[_Content],
        send: Callable[[_Content, str], Awaitable[discord.Message]],
    ) -> discord.Message:
        first = hashlib.sha256(f"{tuple(to)} {replacing and replacing.message_id}".encode()).hexdigest()[:20]
        return await send_once(first, lambda nonce: self._request(draw, lambda content: send(content, nonce)))

    async def _request(self, draw: Draw[_Content], request: Callable[[_Content], Awaitable[_Answer]]) -> _Answer:
        await self._requests.wait_for_turn(self._priority)
        try:
            return await request(draw(names=True))
        except discord.HTTPException as error:
            if error.code != failures.BLOCKED_BY_MODERATION:
                raise
        await self._requests.wait_for_turn(self._priority)
        return await request(draw(names=False))

    async def _load(self, guild_id: int, name: str) -> Post | None:
        return await self._database.read(stored.load, guild_id, name)

    async def _save(self, guild_id: int, name: str, post: Post | None) -> None:
        if old := await self._database.write(stored.save, guild_id, name, post):
            self._deleter.delete(old.channel_id, old.message_id)

    def _channel(self, to: Destination) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(to.channel_id)
