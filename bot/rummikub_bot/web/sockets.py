"""One open page: its secret, its requests, and keeping it up to date.

A state is sent only if it differs from the last, so not even the number of messages tells what others' drafts hold.
"""

from __future__ import annotations

import asyncio
import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum
from functools import partial
from typing import NamedTuple

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from ..language import speaking
from ..model.views import PlayerView
from ..service import Service
from ..service.errors import Declined, DeclineReason, StorageError
from ..service.links import Holder
from . import limits
from .limits import PersonLimits
from .listener import Listener
from .messages import BadMessageError, Hello, read_hello, read_request
from .requests import Requests
from .states import Json, arrangement_json, current_state

log = logging.getLogger(__name__)

_SECONDS_TO_CLOSE = 1


class Closing(IntEnum):
    """Why a socket is closed. The page comes back after any but the first four."""

    LINK_IS_DEAD = 4001
    SET_ASIDE = 4005
    REMOVED = 4006
    OPEN_ELSEWHERE = 4007
    TOO_MANY_PAGES = 4002
    TOO_FAST = 4003
    BAD_MESSAGE = 4004


_CLOSINGS = {DeclineReason.SET_ASIDE: Closing.SET_ASIDE, DeclineReason.BARRED: Closing.REMOVED}


class Shared(NamedTuple):
    service: Service
    requests: Requests
    listener: Listener
    limits: PersonLimits
    version: str
    demo_chat: str
    pages: dict[tuple[str, int], Page]  # the one for each owner and person


class _Closed(Exception):
    def __init__(self, code: int) -> None:
        self.code = code


class Page:
    """Every message to it is built from its own seat's view, after looking again at whether its secret still holds."""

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
            await self._serve(await self._service.links.holder(hello.secret), hello)
        except Exception as error:
            with suppress(TimeoutError):
                async with asyncio.timeout(_SECONDS_TO_CLOSE):
                    await self._socket.close(code=_code_for(error))
        finally:
            self._go_stale_at(None)
            if transport := self._request.transport:
                transport.abort()  # or one that has stopped reading would keep its buffer
        return self._socket

    async def _serve(self, holder: Holder, hello: Hello) -> None:
        allowed = self._shared.limits
        if not allowed.has_room(holder):
            raise _Closed(Closing.TOO_MANY_PAGES)
        self._count_message(holder)
        self._shared.listener.admit(self._request, partial(allowed.allows_bytes, holder))
        watching = self._service.watchers.watching(holder.owner_id, holder.user_id, self._wake)
        visiting = self._service.company.visiting(holder.owner_id, holder.user_id, is_visible=hello.is_visible)
        with self._taking_over(holder, hello), allowed.occupying(holder), visiting, watching:
            await self._send_state(holder, welcome=True)
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._follow(holder))
                while True:
                    await self._answer(holder, await self._socket.receive())

    @contextmanager
    def _taking_over(self, holder: Holder, hello: Hello) -> Iterator[None]:
        """A seat has one page, or they would overwrite each other. An older one that only reconnects stands by."""
        pages, seat = self._shared.pages, (holder.owner_id, holder.user_id)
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

    async def _follow(self, holder: Holder) -> None:
        while True:
            await self._is_stale.wait()
            async with self._sending:
                if self._is_stale.is_set():  # an answer may have carried the news meanwhile
                    await self._send_state(holder)

    async def _answer(self, holder: Holder, message: WSMessage) -> None:
        self._count_message(holder)
        if message.type is WSMsgType.PING:
            async with asyncio.timeout(limits.SECONDS_TO_TAKE_A_MESSAGE):
                await self._socket.pong(message.data)
        if message.type in (WSMsgType.PING, WSMsgType.PONG):
            return
        request = read_request(_text(message))
        with self._service.admission.arrival(holder.user_id) as arrival:
            async with self._sending:
                with speaking(await self._service.languages.of(holder.user_id)):
                    outcome = await self._shared.requests.carry_out(holder, request, arrival)
                if outcome is None:
                    self._is_stale.set()
                    await self._send({"later": True})
                elif "link" in outcome.words:
                    await self._send(outcome.words)
                    raise _Closed(WSCloseCode.OK)
                else:
                    await self._send_state(holder, {"answer": True, **outcome.words}, outcome.view)

    async def _send_state(
        self, holder: Holder, answer: Json | None = None, view: PlayerView | None = None, *, welcome: bool = False
    ) -> None:
        if self._is_replaced:
            raise _Closed(Closing.OPEN_ELSEWHERE)
        if not view:
            self._is_stale.clear()
        with speaking(language := await self._service.languages.of(holder.user_id)):
            state, arrangement, changes_at = await current_state(self._service, holder, view)
        self._go_stale_at(changes_at)
        state["language"] = language.code
        message = answer or {}
        if (digest := hash(json.dumps(state))) != self._last_state:
            self._last_state, message["state"] = digest, state
        if welcome:
            shared, preferences = self._shared, await self._service.people.preferences(holder.user_id)
            message["welcome"] = {
                "version": shared.version,
                "opened": self._opened,
                "settings": {"muted": preferences.muted, "letters": preferences.shows_letters},
                "chat": shared.demo_chat,
                "kept": arrangement_json(arrangement),
            }
        if message:
            await self._send(message | {"now": self._service.clock()})

    async def _send(self, message: Json) -> None:
        async with asyncio.timeout(limits.SECONDS_TO_TAKE_A_MESSAGE):
            await self._socket.send_str(json.dumps(message, separators=(",", ":")))

    def _count_message(self, holder: Holder) -> None:
        if not self._shared.limits.allows_message(holder):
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
