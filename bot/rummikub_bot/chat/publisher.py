"""Keeps each channel's board up with its match.

One task per match posts the latest state and exits once it has caught up, so an older board never lands
after a newer one, and a failed post is made good later.
"""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

import discord

from ..service import Service
from ..service.boards import Board
from ..service.errors import Declined, StorageError
from ..service.views import MatchView
from .replies import DISCORD_FAILURES, describe
from .screens.board import board_screen

log = logging.getLogger(__name__)

_CHANNEL_GONE = (10003, 10004)
_MESSAGE_GONE = 10008
_CANNOT_EDIT = (_MESSAGE_GONE, 30046, 50083)  # or too old to edit again, or in an archived thread
_FIRST_WAIT, _LONGEST_WAIT = 2, 120
_SECONDS_TO_FINISH = 3


class Publisher:
    def __init__(self, client: discord.Client, service: Service) -> None:
        self._client = client
        self._matches, self._boards, self._computers = service.matches, service.boards, service.computers
        self._running: dict[str, asyncio.Task[None]] = {}
        self._changed: set[str] = set()
        self._blocked: set[str] = set()
        self._closed = False

    def is_blocked(self, match_id: str) -> bool:
        """Whether Discord refused the last attempt for good. Only a person's next action tries again."""
        return match_id in self._blocked

    def catch_up(self, match_id: str, first_post: Callable[[], Awaitable[Board]] | None = None) -> None:
        """`first_post` puts up the first board some other way, such as by answering a command."""
        self._changed.add(match_id)
        if match_id not in self._running and not self._closed:
            self._running[match_id] = asyncio.create_task(self._run(match_id, first_post))

    async def resume(self) -> None:
        for match_id in await self._boards.behind():
            self.catch_up(match_id)

    async def close(self) -> None:
        self._closed = True
        if tasks := list(self._running.values()):
            await asyncio.wait(tasks, timeout=_SECONDS_TO_FINISH)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _run(self, match_id: str, first_post: Callable[[], Awaitable[Board]] | None) -> None:
        wait = _FIRST_WAIT
        try:
            if first_post:
                with suppress(*DISCORD_FAILURES, StorageError):  # the loop posts it instead
                    await self._boards.save(match_id, await first_post())
            while match_id in self._changed:
                self._changed.discard(match_id)
                if not await self._attempt(match_id):
                    self._changed.add(match_id)
                    await asyncio.sleep(wait)
                    wait = min(2 * wait, _LONGEST_WAIT)
        except Declined:
            pass  # a button from a match that this database does not have
        except Exception:
            log.exception("Match %s: the board failed", match_id)
        finally:
            self._changed.discard(match_id)
            del self._running[match_id]

    async def _attempt(self, match_id: str) -> bool:
        """False if it is worth trying again after a wait."""
        try:
            await self._publish(match_id)
        except (*DISCORD_FAILURES, StorageError) as error:
            log.warning("Match %s: the board was not posted: %s", match_id, describe(error))
            if not isinstance(error, discord.HTTPException) or error.status == 429 or error.status >= 500:
                return False
            if error.code in _CHANNEL_GONE:
                await self._boards.give_up(match_id)
            else:
                self._blocked.add(match_id)
        else:
            self._blocked.discard(match_id)
        return True

    async def _publish(self, match_id: str) -> None:
        match, board = await self._matches.view(match_id), await self._boards.load(match_id)
        # Computers' turns are listed on the next person's board. This also resumes them after a restart.
        while match.computer_is_thinking:
            await self._computers.take_turns(match_id)
            match = await self._matches.view(match_id)
        # By id, because an archived thread is not in the cache.
        channel = self._client.get_partial_messageable(match.channel_id)
        while board.revision < match.revision:
            board = await self._edit(channel, match, board) or await self._post(channel, match, board)
            await self._boards.save(match_id, board)
        if board.old_message_ids:
            for message_id in board.old_message_ids:
                await self._delete(channel, message_id)
            await self._boards.save(match_id, replace(board, old_message_ids=()))

    async def _edit(self, channel: discord.PartialMessageable, match: MatchView, board: Board) -> Board | None:
        """A lobby or a solo game changes in place. Other turns cannot, since an edit notifies nobody."""
        if (match.game and not match.solo) or not board.message_id or board.posting:
            return None
        screen = board_screen(match)
        try:
            message = channel.get_partial_message(board.message_id)
            await message.edit(
                view=screen.view(), attachments=screen.files(), allowed_mentions=discord.AllowedMentions.none()
            )
        except discord.HTTPException as error:
            if error.code in _CANNOT_EDIT:
                return None
            raise
        return replace(board, revision=match.revision)

    async def _post(self, channel: discord.PartialMessageable, match: MatchView, board: Board) -> Board:
        # An earlier post may have landed unheard. Repeating its nonce gets that message back rather than a
        # twin, so it counts as the revision it was sent for, and a newer one then replaces it.
        revision = board.posting or match.revision
        if not board.posting:
            await self._boards.save(match.id, replace(board, posting=revision))
        screen = board_screen(match)
        to_ping = match.on_turn.user_id if match.on_turn and not match.solo else None
        on_turn = [discord.Object(to_ping)] if to_ping else []
        try:
            message = await channel.send(
                view=screen.view(),
                files=screen.files(),
                allowed_mentions=discord.AllowedMentions(users=on_turn, roles=False, everyone=False),
                nonce=f"{match.id}{revision}",
            )
        except discord.Forbidden:
            await self._boards.save(match.id, board)  # this one certainly did not land
            raise
        old = (*board.old_message_ids, board.message_id) if board.message_id else board.old_message_ids
        return Board(message.id, revision, None, old)

    async def _delete(self, channel: discord.PartialMessageable, message_id: int) -> None:
        try:
            await channel.get_partial_message(message_id).delete()
        except discord.NotFound as error:
            if error.code != _MESSAGE_GONE:
                raise
