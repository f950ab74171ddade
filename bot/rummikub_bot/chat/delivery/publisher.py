"""Keeps each channel's board up with its match, and makes a failed post good later.

A board's nonce names the board that it replaces, and its first component's id is its revision. After a crash Discord
returns the first post instead of a twin, and the bot can tell what that post shows. The answer to `/rummikub new` has
no nonce, so a crash just after it can leave a second lobby message. Both work.

A board does not ping someone who is looking at their page, since the notification would cover it. If they then leave
the page untouched, the board is posted again with the ping.

A board that Discord refuses is tried again only when someone acts, since repeated refusals get an address banned.
"""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

import discord
from cachetools import TTLCache

from ...language import speaking
from ...model.options import DAY, LONG_CLOCKS
from ...model.views import MatchView
from ...service import Service
from ...service.catch_up import CatchUp
from ...service.errors import Declined, StorageError
from ...service.tasks import Tasks, steady_time
from ..screens.board import board_screen
from ..screens.screen import Screen, stamp_on
from ..table_links import TableLinks
from ..text.board import STAND_IN_NAME, notification
from . import failures
from .board_deleter import BoardDeleter
from .boards import Board, Boards
from .direct_messages import DirectMessages
from .failures import DISCORD_FAILURES
from .holds import Holds
from .nonces import send_once
from .notices import Notices, mentions
from .request_queue import Priority, RequestQueue

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_SAVES = 10
_SECONDS_PLAIN = 60 * 60  # before pictures are tried again
_SECONDS_TO_TOUCH_THE_PAGE = 20
_MOST_REMEMBERED = 10_000

_Send = Callable[[discord.PartialMessageable, str], Awaitable[discord.Message]]


class Publisher:
    """Subscribes to the service's matches, and tells its clocks of each turn that a board has announced."""

    def __init__(
        self,
        client: discord.Client,
        service: Service,
        boards: Boards,
        requests: RequestQueue,
        deleter: BoardDeleter,
        links: TableLinks,
        tasks: Tasks,
    ) -> None:
        self._client, self._service, self._matches, self._boards = client, service, service.matches, boards
        self._requests, self._deleter, self._has_page = requests, deleter, links.has_page
        self._catch_up = CatchUp(self._attempt, tasks)
        self._direct_messages = DirectMessages(client, service, requests, links)
        self._notices = Notices(client, service, requests)
        self._holds = Holds(self._catch_up.wake)
        self.holding = self._holds.holding
        self._just_changed: TTLCache[str, MatchView] = TTLCache(200, 2, steady_time)  # need not be read back
        self._clock_moved: set[str] = set()
        self._refused: TTLCache[str, int] = TTLCache(_MOST_REMEMBERED, 7 * DAY, steady_time)
        self._plain: TTLCache[str, int] = TTLCache(_MOST_REMEMBERED, _SECONDS_PLAIN, steady_time)

    def refusal(self, match_id: str) -> int | None:
        """Discord's error code, if it refused the last attempt for good. Only a person's next action tries again."""
        return self._refused.get(match_id)

    def on_change(self, match: MatchView) -> None:
        """Computers' turns get no board of their own: they are listed on the next person's."""
        self._just_changed[match.id] = match
        if not match.computer_is_thinking and not self._holds.wait_for_answer(match.channel_id, match.id):
            self._catch_up_when_free(match.id, Priority.NOTIFY)

    async def put_up_lobby(self, match: MatchView, post: Callable[[Screen], Awaitable[int | None]]) -> None:
        """A new lobby is the answer to its command. If `post` fails or gives no id, it is posted as any board is."""
        with self._catch_up.held(match.id), suppress(*DISCORD_FAILURES, StorageError):
            with speaking(await self._service.servers.language(match.guild_id)):
                screen = board_screen(match, has_page=self._has_page)
            if message_id := await post(screen):
                await self._boards.save(match.id, Board(message_id, match.revision))

    async def resume(self, *, clocks_moved: bool) -> None:
        """After a start or an outage. If deadlines were put back, the boards that show them are corrected too."""
        moved = await self._service.clocks.running() if clocks_moved else []
        self._clock_moved.update(moved)
        self._just_changed.clear()
        for match_id in [*await self._boards.behind(), *moved]:
            if not self._refused.get(match_id):
                self._catch_up_when_free(match_id, Priority.CATCH_UP)

    def _catch_up_when_free(self, match_id: str, priority: Priority) -> None:
        async def job() -> None:
            self._catch_up.wake(match_id)

        self._requests.enqueue(priority, match_id, job)

    async def _attempt(self, match_id: str) -> bool:
        """False if it is worth trying again after a wait."""
        try:
            if not await self._try_to_publish(match_id):
                return False
        except Declined:
            pass  # a match that this database does not have, or cannot read
        except Exception:
            log.exception("Match %s: the board failed", match_id)
        self._clock_moved.discard(match_id)
        return True

    async def _try_to_publish(self, match_id: str) -> bool:
        try:
            await self._publish(match_id)
        except (*DISCORD_FAILURES, StorageError) as error:
            level = logging.ERROR if failures.code(error) in failures.OUR_FAULT else logging.WARNING
            log.log(level, "Match %s: the board was not posted: %s", match_id, failures.describe(error))
            if not isinstance(error, discord.HTTPException) or failures.is_passing(error):
                return False
            await self._accept(match_id, error)
        else:
            self._refused.pop(match_id, None)
        return True

    async def _accept(self, match_id: str, refusal: discord.HTTPException) -> None:
        plain, blocked = self._plain.get(match_id), failures.BLOCKED_BY_MODERATION
        can_be_plainer = not plain or refusal.code == blocked != plain
        if failures.objects_to_content(refusal) and can_be_plainer:
            self._plain[match_id] = refusal.code or refusal.status
            self._catch_up.wake(match_id)
            return
        match = await self._matches.view(match_id)
        if match.closure:
            await self._give_up(match)
        elif refusal.code in failures.CHANNEL_GONE:
            await self._service.servers.channel_gone(match_id)
        else:
            self._refused[match_id] = refusal.code or refusal.status
            self._catch_up.rest(match_id)
            self._holds.wait_for_interaction(match.channel_id, match_id)

    async def _give_up(self, match: MatchView) -> None:
        """Leaves nothing waiting to be posted for a closed match."""
        await self._boards.save(match.id, Board(revision=match.revision))

    async def _publish(self, match_id: str) -> None:
        match = self._just_changed.pop(match_id, None) or await self._matches.view(match_id)
        if match.computer_is_thinking:
            return
        if match.closure == "channel_gone":
            await self._give_up(match)
            return
        with speaking(await self._service.servers.language(match.guild_id)):
            await self._bring_up_to_date(match)

    async def _bring_up_to_date(self, match: MatchView) -> None:
        match_id = match.id
        board = await self._boards.load(match_id)
        await self._notices.post(match)
        while board.revision < match.revision or match_id in self._clock_moved:
            self._clock_moved.discard(match_id)
            shown = board.revision
            match = await self._service.clocks.for_announcing(match, shown)
            board = await self._edit(match, board) or await self._post_afresh(match, board)
            if (later := await self._service.clocks.for_announcing(match, shown)).deadline != match.deadline:
                match = later  # Discord kept that request waiting
                self._clock_moved.add(match_id)
        await self._service.clocks.mark_announced(match)
        if board.unpinged:
            await self._ping_late(match, board)

    async def _ping_late(self, match: MatchView, board: Board) -> None:
        company = self._service.company
        owed = {seat for seat in board.unpinged & _awaited(match) if not company.has_touched(match, seat)}
        board = board._replace(unpinged=frozenset())
        if not owed:
            await self._remember(match.id, board)
        elif (wait := self._seconds_to_touch(match)) > 0:
            self._catch_up.wake_in(wait, match.id)
        else:
            posted = await self._post(match, board._replace(revision=match.revision - 1), owed)
            await self._direct_messages.tell(match, owed)
            if posted.revision < match.revision and not await self._edit(match, posted):
                self._catch_up.wake(match.id)

    def _seconds_to_touch(self, match: MatchView) -> float:
        return max(match.changed_at, match.waiting_since) + _SECONDS_TO_TOUCH_THE_PAGE - self._service.clock()

    async def _edit(self, match: MatchView, board: Board) -> Board | None:
        """A new turn among people needs a new message, since an edit notifies nobody."""
        if not board.message_id or (board.told < match.post_revision and not match.solo):
            return None
        screen, pinged = self._screen(match), _people(match, _awaited(match) - board.unpinged)
        self._requests.count_request()
        try:
            await (
                self._channel(match)
                .get_partial_message(board.message_id)
                .edit(
                    content=None,
                    view=screen.view(stamp=match.revision),
                    attachments=screen.files(),
                    allowed_mentions=mentions(pinged),  # or the ping's badge would go
                )
            )
        except discord.HTTPException as error:
            if error.code in failures.CANNOT_EDIT:
                return None
            raise
        await self._remember(match.id, edited := Board(board.message_id, match.revision, 0, board.unpinged))
        return edited

    async def _post_afresh(self, match: MatchView, board: Board) -> Board:
        """With a ping, unless it only replaces a board that could not be edited."""
        if board.message_id and board.told >= match.post_revision:
            return await self._post(match, board, set())
        can_wait, company = self._seconds_to_touch(match) > 0, self._service.company
        looking = frozenset(seat for seat in _awaited(match) if can_wait and company.is_looking(match, seat))
        posted = await self._post(match, board._replace(unpinged=looking), _awaited(match) - looking)
        if board.told < match.post_revision <= posted.told:
            await self._direct_messages.tell(match, _awaited(match) - looking)
        return posted

    async def _post(self, match: MatchView, board: Board, pinged: set[int]) -> Board:
        """A phone shows no words for a V2 message, so a ping after a long wait is text, and is then edited."""
        people = _people(match, pinged)
        as_text = people and (match.clock in LONG_CLOCKS or match.reminded)
        send = _announcement(match, people) if as_text else self._whole_board(match, people)
        message = await self._send_once(match, board, send)
        posted = _progress(message, match, board, people)._replace(unpinged=board.unpinged)
        replaced = board.message_id if board.message_id != message.id else None
        await self._remember(match.id, posted, replaced)
        if replaced:
            self._deleter.delete(match.channel_id, replaced)
        return posted

    def _whole_board(self, match: MatchView, people: list[int]) -> _Send:
        screen = self._screen(match)
        return lambda channel, nonce: channel.send(
            view=screen.view(stamp=match.revision),
            files=screen.files(),
            allowed_mentions=mentions(people),
            nonce=nonce,
        )

    async def _send_once(self, match: MatchView, board: Board, send: _Send) -> discord.Message:
        """The nonce names the board being replaced."""

        async def attempt(nonce: str) -> discord.Message:
            self._requests.count_request()
            return await send(self._channel(match), nonce)

        return await send_once(f"after {board.message_id:x}" if board.message_id else match.id, attempt)

    async def _remember(self, match_id: str, board: Board, replaced: int | None = None) -> None:
        """Waits out a full disk, since posting again would make twins once the nonce had lapsed."""
        while True:
            try:
                return await self._boards.save(match_id, board, replaced)
            except StorageError as error:
                log.warning("Match %s: its board could not be noted: %s", match_id, error)
                await asyncio.sleep(_SECONDS_BETWEEN_SAVES)

    def _channel(self, match: MatchView) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(match.channel_id)  # an archived thread is not in the cache

    def _screen(self, match: MatchView) -> Screen:
        plain = self._plain.get(match.id)
        if plain == failures.BLOCKED_BY_MODERATION:  # names are the only words on a board that are not ours
            players = (replace(p, name=STAND_IN_NAME(number=n)) for n, p in enumerate(match.players, 1))
            match = replace(match, players=tuple(players), reserved=dict.fromkeys(match.reserved, ""))
        screen = board_screen(match, has_page=self._has_page)
        return screen.in_words() if plain else screen


def _awaited(match: MatchView) -> set[int]:
    """The seats that a new board is to ping."""
    return (
        set()
        if match.solo
        else {n for n, each in enumerate(match.players) if each in match.awaited and not each.is_guest}
    )


def _people(match: MatchView, seats: set[int]) -> list[int]:
    return [user_id for seat in sorted(seats) if (user_id := match.players[seat].user_id)]


def _announcement(match: MatchView, people: list[int]) -> _Send:
    text = notification(match, people)
    return lambda channel, nonce: channel.send(text, allowed_mentions=mentions(people), nonce=nonce)


def _progress(message: discord.Message, match: MatchView, before: Board, people: list[int]) -> Board:
    """How far a posted message has got. Discord may have returned one from an earlier try, which is out of date."""
    if message.content:
        is_current = set(message.raw_mentions) == set(people)
        return Board(message.id, before.revision, match.revision if is_current else before.announced)
    stamp = stamp_on(message)
    return Board(message.id, stamp if max(1, before.revision) <= stamp < match.revision else match.revision)
