"""Serves the page's files and accepts its sockets."""

from __future__ import annotations

import asyncio
import gzip
import hashlib
import logging
import socket
from collections.abc import Callable
from importlib.resources import files
from pathlib import PurePath
from typing import NamedTuple

from aiohttp import web
from yarl import URL

from ..service import Service
from .limits import MOST_STRANGERS, SeatLimits, Strangers
from .requests import Requests
from .sockets import Page, Shared

HEALTH_PATH, HEALTH_ANSWER = "health", "The Rummikub table is here."

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_NOT_FOUND = "There is nothing here. For a link to your game, type /rack in its Discord channel and press Open table."
_SECONDS_TO_FINISH = 1

# aiohttp logs each malformed request that the internet sends. Our own faults are logged where they occur.
_unheard = logging.getLogger(f"{__name__}.aiohttp")
_unheard.disabled = True


class _File(NamedTuple):
    plain: bytes
    zipped: bytes
    content_type: str


class TableServer:
    """The table at `url`, whether or not a proxy has taken that address's path off its requests.

    `parent_of` gives a thread's channel. `demo_chat` is for the demo alone: the page links to it, and goes on to a
    rematch's table by itself.
    """

    def __init__(self, service: Service, url: URL, parent_of: Callable[[int], int | None], demo_chat: str = "") -> None:
        self._files = _read_files()
        self._version = hashlib.sha256(b"".join(each.plain for each in self._files.values())).hexdigest()[:16]
        self._prefix = url.path.rstrip("/")
        # Older Safari does not count a socket as 'self'.
        sockets = url.origin().with_scheme(url.scheme.replace("http", "ws"))
        self._headers = {
            "Content-Security-Policy": (
                "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
                f"connect-src 'self' {sockets}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
            ),
            "Cache-Control": "no-cache",
            "Referrer-Policy": "no-referrer",
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
            "X-Robots-Tag": "noindex",
        }
        self._http = web.Server(self._handle, access_log=None, logger=_unheard)
        self._strangers = Strangers(self._http)
        requests = Requests(service, parent_of, is_demo=bool(demo_chat))
        self._shared = Shared(service, requests, self._strangers, SeatLimits(), self._version, demo_chat)
        self._listening: asyncio.Server | None = None

    async def start(self, listener: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        self._listening = await loop.create_server(self._strangers.protocol, sock=listener, backlog=MOST_STRANGERS // 2)

    async def close(self) -> None:
        """Open pages are cut off, and come back by themselves after a restart."""
        if self._listening:
            self._listening.close()
        self._strangers.close()
        for connection in self._http.connections:
            if connection.transport:
                connection.transport.abort()
        await self._http.shutdown(_SECONDS_TO_FINISH)

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        path = request.path
        name = (path.removeprefix(self._prefix) if path.startswith(f"{self._prefix}/") else path).removeprefix("/")
        if request.method not in ("GET", "HEAD"):
            response = web.Response(status=405, headers={"Allow": "GET, HEAD"})
        elif name == "socket" and (page := Page(self._shared, request)).is_socket:
            return await page.serve()
        elif name == HEALTH_PATH:
            response = web.Response(text=HEALTH_ANSWER)
        elif file := self._files.get(name or "index.html"):
            response = self._file_response(request, file)
        elif path == self._prefix:
            response = web.Response(status=308, headers={"Location": f"{request.rel_url.raw_name}/"})
        else:
            response = web.Response(status=404, text=_NOT_FOUND)
        response.headers.update(self._headers)
        response.force_close()  # a connection with no secret lasts only seconds, so it must not be used again
        return response

    def _file_response(self, request: web.BaseRequest, file: _File) -> web.Response:
        headers = {"ETag": f'W/"{self._version}"', "Content-Type": file.content_type}
        if any(tag.value == self._version for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=file.zipped, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=file.plain, headers=headers)


def _read_files() -> dict[str, _File]:
    sources = {each.name: each for each in files(__package__).joinpath("page").iterdir()}
    sources["tiles.ttf"] = files("rummikub_images") / "fonts" / "Nunito-ExtraBold.ttf"
    found = {}
    for name in sorted(sources):
        if content_type := _TYPES.get(PurePath(name).suffix):
            plain = sources[name].read_bytes()
            found[name] = _File(plain, gzip.compress(plain), content_type)
    return found
