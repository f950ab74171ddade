"""Stands in for the browser table, so that its address can be tried with no bot and no game."""

from __future__ import annotations

import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from importlib.resources import files
from typing import NamedTuple

from aiohttp import WSMsgType, web

from ..web.listener import Listener
from ..web.server import HEALTH_ANSWER, HEALTH_PATH
from ..web.sockets import Closing

_SECONDS_TO_SPEAK = 4


class Progress(NamedTuple):
    is_phone: bool
    opened_socket: bool  # otherwise it has only loaded the page


class TrialPage:
    """Its socket answers as the table's does to a link that is no good. Like the table, it goes by a path's ending."""

    def __init__(self, on_progress: Callable[[Progress], None] = lambda _: None) -> None:
        self._on_progress = on_progress

    @asynccontextmanager
    async def served(self, port: socket.socket) -> AsyncIterator[None]:
        (listener := Listener(self._handle)).start(port)
        try:
            yield
        finally:
            await listener.close()

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        is_phone = any(word in request.headers.get("User-Agent", "") for word in ("Mobi", "Android"))
        if (opened := web.WebSocketResponse(compress=False)).can_prepare(request):
            await opened.prepare(request)
            with suppress(TimeoutError):
                if (await opened.receive(_SECONDS_TO_SPEAK)).type is WSMsgType.TEXT:
                    await opened.close(code=Closing.LINK_IS_DEAD)
                    self._on_progress(Progress(is_phone, opened_socket=True))
            return opened
        if request.path.endswith(HEALTH_PATH):
            response = web.Response(text=HEALTH_ANSWER)
        else:
            self._on_progress(Progress(is_phone, opened_socket=False))
            page = files(__package__).joinpath("trial_page.html").read_text("utf-8")
            response = web.Response(text=page, content_type="text/html")
        response.headers["Cache-Control"] = "no-store"  # or it could be shown in place of the table
        response.force_close()
        return response
