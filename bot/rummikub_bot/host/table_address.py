"""Opens the port for the browser's table, and tries its address."""

from __future__ import annotations

import socket
from contextlib import suppress

import aiohttp
from aiohttp import web
from yarl import URL

from ..web.listener import Listener
from ..web.server import HEALTH_ANSWER, HEALTH_PATH
from ..web.sockets import Closing
from .config import SetupError, Web
from .text import checks, hosting

_SECONDS_TO_ANSWER = 8


def listen(settings: Web) -> socket.socket:
    """Raises SetupError if the port cannot be had."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        return socket.create_server((settings.host, settings.port), family=family)
    except OSError as error:
        raise SetupError(hosting.cannot_listen(settings.host, settings.port, error)) from None


async def trouble_with(settings: Web) -> str | None:
    """Why a player could not use the address, if so. With the bot stopped, this answers on its port for a moment."""
    listener = Listener(_stand_in)
    try:
        cannot_listen = ""
        try:
            listener.start(listen(settings))
        except SetupError as error:  # which is as it should be, if the bot has the port
            cannot_listen = str(error)
        if not (trouble := await _try(settings.url)):
            return None
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
        if cannot_listen and await _try(URL.build(scheme="http", host=host, port=settings.port, path="/")):
            return cannot_listen
        return checks.table_unreachable(settings.url, trouble, settings.host, settings.port)
    finally:
        await listener.close()


async def _try(url: URL) -> str | None:
    failure = checks.NO_ANSWER
    try:
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_SECONDS_TO_ANSWER)) as session:
            async with session.get(url / HEALTH_PATH) as response:
                if await response.content.read(len(HEALTH_ANSWER) + 1) != HEALTH_ANSWER.encode():
                    return checks.something_else_answers(response.status)
            failure = checks.NO_SOCKETS
            async with session.ws_connect(url / "socket") as opened:
                await opened.send_json({"secret": "none"})
                return None if (await opened.receive(_SECONDS_TO_ANSWER)).data == Closing.LINK_IS_DEAD else failure
    except aiohttp.ClientConnectorCertificateError:
        return checks.BAD_CERTIFICATE
    except (aiohttp.ClientError, TimeoutError):
        return failure


async def _stand_in(request: web.BaseRequest) -> web.StreamResponse:
    if not (opened := web.WebSocketResponse(compress=False)).can_prepare(request):
        return web.Response(text=HEALTH_ANSWER)
    await opened.prepare(request)
    with suppress(TimeoutError):
        await opened.receive(_SECONDS_TO_ANSWER)
    await opened.close(code=Closing.LINK_IS_DEAD)
    return opened
