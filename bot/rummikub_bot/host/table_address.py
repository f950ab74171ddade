"""Opens the port for the browser's table, and tries its address."""

from __future__ import annotations

import socket
from contextlib import suppress

import aiohttp
from yarl import URL

from ..web.server import ADDRESS_HEADER, HEALTH_ANSWER, HEALTH_PATH, TUNNEL_HEADER
from ..web.sockets import Closing
from . import tunnel
from .config import SetupError, Web
from .text import checks, hosting, tunnels
from .trial_page import TrialPage

_SECONDS_TO_ANSWER = 8


def listen(settings: Web) -> socket.socket:
    """Raises SetupError if the port cannot be had."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        return socket.create_server((settings.host, settings.port), family=family)
    except OSError as error:
        raise SetupError(hosting.cannot_listen(settings.host, settings.port, error)) from None


async def working_address(settings: Web, *, is_running: bool) -> URL | None:
    """None for a tunnel that the bot has yet to open. Raises SetupError if a player could not use the table.

    With the bot stopped, this answers on its port for a moment.
    """
    if not settings.url and not is_running and not tunnel.installed():
        raise SetupError(tunnels.not_installed())
    if is_running:
        return await _tried(await _address_in_use(settings), settings)
    async with TrialPage().served(listen(settings)):
        return settings.url and await _tried(settings.url, settings)


async def _address_in_use(settings: Web) -> URL:
    told = None
    with suppress(aiohttp.ClientError, TimeoutError):
        async with _session() as session, session.get(settings.local_url / HEALTH_PATH) as response:
            told = response.headers.get(ADDRESS_HEADER if settings.url else TUNNEL_HEADER)
    if told is None or (settings.url and told != str(settings.url)):
        raise SetupError(checks.NEEDS_RESTART)
    if not told:
        raise SetupError(checks.TUNNEL_IS_DOWN if tunnel.installed() else tunnels.not_installed())
    return URL(told)


async def _tried(url: URL, settings: Web) -> URL:
    if trouble := await _trouble_at(url):
        raise SetupError(
            checks.table_unreachable(url, trouble, settings.host, settings.port)
            if settings.url
            else checks.tunnel_unreachable(url, trouble)
        )
    return url


async def _trouble_at(url: URL) -> str | None:
    failure = checks.NO_ANSWER
    try:
        async with _session() as session:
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


def _session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_SECONDS_TO_ANSWER))
