"""One open page: its secret, its requests, and keeping it up to date.

A state is sent only if it differs from the last, so not even the number of messages tells what others' drafts hold.
"""

from __future__ import annotations

import asyncio
import json
import logging
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum
from functools import partial
from typing import NamedTuple

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from ..language import speaking
from ..model.views import PlayerView
from ..service import Service
from ..service.errors import Declined, DeclineReason, StorageError, Unserved
from . import limits
from .entrance import visit_for
from .limits import Allowances
from .listener import Listener
from .messages import BadMessageError, Hello, read_hello, read_request
from .rows import arrangement_json
from .visit import Community, Json, Visit

log = logging.getLogger(__name__)

_SECONDS_TO_CLOSE = 1


class Closing(IntEnum):
    """Why a socket is closed. The page comes back after any but the first five."""

    LINK_IS_DEAD = 4001
    SET_ASIDE = 4005
    REMOVED = 4006
    OPEN_ELSEWHERE = 4007
    SIGNED_OUT = 4008
    TOO_MANY_PAGES = 4002
    TOO_FAST = 4003
    BAD_MESSAGE = 4004


_CLOSINGS = {
    DeclineReason.SET_ASIDE: Closing.SET_ASIDE,
    DeclineReason.BARRED: Closing.REMOVED,
    DeclineReason.SIGNED_OUT: Closing.SIGNED_OUT,
}


class Shared(NamedTuple):
    service: Service
    community: Community
    listener: Listener
    limits: Allowances
    version: str
    demo_chat: str
    pages: dict[Hashable, Page]  # the one for each seat


class _Closed(Exception):
    def __init__(self, code: int) -> None:
        self.code = code


class Page:
    """Every message to it is built for its own visitor, after checking that their link or key still holds."""

    def __init__(self, shared: Shared, request: web.BaseRequest) -> None:
        self._shared, self._service, self._request = shared, shared.service, request
        # Compression would take 300 KB for each page, to save a few on each turn.
        self._socket = web.WebSocketResponse(
            compress=False,
            autoping=False,  # so that pings count as messages
            max_msg_size=limits.LONGEST_MESSAGE,
            heartbeat=limits.SECONDS_BETWEEN_PINGS,
            timeout=_SECONDS_TO_CLOSE,
        )
        self._task, self._is_stale = asyncio.current_task(), asyncio.Event()
        self._sending = asyncio.Lock()
        self._opened, self._is_replaced = 0, False
        self._last_state = 0  # its hash
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_socket(self) -> bool:
        return self._socket.can_prepare(self._request).ok

    async def serve(self) -> web.WebSocketResponse:
        """Until either side closes."""
        await self._socket.prepare(self._request)
        try:
            hello = read_hello(_text(await self._socket.receive()))
            await self._serve(await visit_for(self._service, self._shared.community, hello), hello)
        except Exception as error:
            with suppress(TimeoutError):
                async with asyncio.timeout(_SECONDS_TO_CLOSE):
                    await self._socket.close(code=_code_for(error))
        finally:
            self._go_stale_at(None)
            if transport := self._request.transport:
                transport.abort()  # or one that has stopped reading would keep its buffer
        return self._socket

    async def _serve(self, visit: Visit, hello: Hello) -> None:
        allowed = self._shared.limits
        if not allowed.has_room(visit.most_pages):
            raise _Closed(Closing.TOO_MANY_PAGES)
        self._count_message(visit)
        self._shared.listener.admit(self._request, partial(allowed.allows_bytes, visit.account))
        with (
            self._taking_over(visit, hello),
            allowed.occupying(visit.most_pages),
            visit.attending(self._wake),
        ):
            await self._send_state(visit, welcome=True)
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._follow(visit))
                while True:
                    await self._answer(visit, await self._socket.receive())

    @contextmanager
    def _taking_over(self, visit: Visit, hello: Hello) -> Iterator[None]:
        """A seat has one page, or they would overwrite each other. An older one that only reconnects stands by."""
        pages, seat = self._shared.pages, (visit.owner_id, visit.user_id) if visit.owner_id else self
        self._opened = hello.opened or int(1000 * self._service.clock())
        if other := pages.get(seat):
            if hello.opened and hello.opened < other._opened:
                raise _Closed(Closing.OPEN_ELSEWHERE)
            other._is_replaced = True
            other._is_stale.set()
        pages[seat] = self
        try:
            yield
        finally:
            if not self._is_replaced:
                del pages[seat]

    def _wake(self) -> None:
        if asyncio.current_task() is not self._task:  # what its own request changes goes with the answer
            self._is_stale.set()

    def _go_stale_at(self, moment: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(moment - self._service.clock(), self._is_stale.set) if moment else None

    async def _follow(self, visit: Visit) -> None:
        while True:
            await self._is_stale.wait()
            async with self._sending:
                if self._is_stale.is_set():  # an answer may have carried the news meanwhile
                    await self._send_state(visit)

    async def _answer(self, visit: Visit, message: WSMessage) -> None:
        self._count_message(visit)
        if message.type is WSMsgType.PING:
            async with asyncio.timeout(limits.SECONDS_TO_TAKE_A_MESSAGE):
                await self._socket.pong(message.data)
        if message.type in (WSMsgType.PING, WSMsgType.PONG):
            return
        request = read_request(_text(message))
        with self._service.admission.arrival(visit.user_id) as arrival:
            async with self._sending:
                try:
                    with speaking(await visit.language()):
                        answer = await visit.carry_out(request, arrival)
                except (Unserved, StorageError) as error:
                    if isinstance(error, StorageError):
                        log.error(
                            "A page's %s in match %s waits, because the database failed: %s",
                            request.verb.name,
                            visit.owner_id or "none",
                            error,
                        )
                    self._is_stale.set()
                    await self._send({"later": True})
                    return
                if "go" in answer.words:
                    await self._send({"answer": True, **answer.words})
                    raise _Closed(WSCloseCode.OK)
                await self._send_state(visit, {"answer": True, **answer.words}, answer.view)

    async def _send_state(
        self, visit: Visit, answer: Json | None = None, view: PlayerView | None = None, *, welcome: bool = False
    ) -> None:
        if self._is_replaced:
            raise _Closed(Closing.OPEN_ELSEWHERE)
        if not view:
            self._is_stale.clear()
        with speaking(language := await visit.language()):
            state, arrangement, changes_at = await visit.current(view)
        self._go_stale_at(changes_at)
        state["language"] = language.code
        message = answer or {}
        if (digest := hash(json.dumps(state))) != self._last_state:
            self._last_state, message["state"] = digest, state
        if welcome:
            message |= await visit.welcome()
            message["welcome"] = message.get("welcome", {}) | {
                "version": self._shared.version,
                "opened": self._opened,
                "chat": self._shared.demo_chat,
                "kept": arrangement_json(arrangement),
            }
        if message:
            await self._send(message | {"now": self._service.clock()})

    async def _send(self, message: Json) -> None:
        async with asyncio.timeout(limits.SECONDS_TO_TAKE_A_MESSAGE):
            await self._socket.send_str(json.dumps(message, separators=(",", ":")))

    def _count_message(self, visit: Visit) -> None:
        if not self._shared.limits.allows_message(visit.account):
            raise _Closed(Closing.TOO_FAST)


def _text(message: WSMessage) -> str:
    if message.type is not WSMsgType.TEXT:
        raise _Closed(Closing.BAD_MESSAGE)  # or it has closed already
    return str(message.data)


def _code_for(error: BaseException) -> int:
    match error:
        case ExceptionGroup():
            return _code_for(error.exceptions[0])
        case _Closed():
            return error.code
        case Declined():
            return _CLOSINGS.get(error.reason, Closing.LINK_IS_DEAD)
        case BadMessageError():
            return Closing.BAD_MESSAGE
        case StorageError():
            log.error("A page was not served, because the database failed: %s", error)
        case ConnectionError() | TimeoutError():
            pass
        case _:
            log.error("A page failed", exc_info=error)
    return WSCloseCode.INTERNAL_ERROR
