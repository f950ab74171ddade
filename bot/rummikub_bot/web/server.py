"""Serves the page's files and accepts its sockets.

A socket's first message has its link or its key. The messages are not a public interface: an open page reloads itself
when the bot's copy of it changes.
"""

from __future__ import annotations

import re
import socket

from aiohttp import web

from ..language import Language, language_for, speaking
from ..model.public_address import PublicAddress
from ..service import Service
from .files import INDEX, File, Files
from .limits import Allowances
from .listener import Listener
from .sockets import Page, Shared
from .text.page import NOT_FOUND
from .visit import Community

HEALTH_PATH, HEALTH_ANSWER = "health", "The Rummikub table is here."
# By these `check` learns what a running bot gives to players.
ADDRESS_HEADER, TUNNEL_HEADER = "Rummikub-Address", "Rummikub-Tunnel"


class TableServer:
    """The table at `address`, whatever a proxy does to the start of that address's path.

    `demo_chat` is the address of the demo's pretend Discord, which the page then links to.
    """

    def __init__(self, service: Service, address: PublicAddress, community: Community, demo_chat: str = "") -> None:
        self._files, self._address = Files(), address
        # A proxy may keep the address's path, strip it, or leave a slash too many or too few, so only endings count.
        self._names = re.compile(rf"(socket|{HEALTH_PATH}|{INDEX}|{self._files.version}/[^/]+)$")
        self._listener = Listener(self._handle)
        self._shared = Shared(service, community, self._listener, Allowances(), self._files.version, demo_chat, {})

    def start(self, port: socket.socket) -> None:
        self._listener.start(port)

    async def close(self) -> None:
        """Open pages are cut off, and come back by themselves after a restart."""
        await self._listener.close()

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        name = self._name_at(request.path)
        if request.method not in ("GET", "HEAD"):
            response = web.Response(status=405, headers={"Allow": "GET, HEAD"})
        elif request.body_exists:
            response = web.Response(status=413)
        elif name == "socket" and (page := Page(self._shared, request)).is_socket:
            return await page.serve()
        elif name == HEALTH_PATH:
            header = TUNNEL_HEADER if self._address.is_tunnel else ADDRESS_HEADER
            response = web.Response(text=HEALTH_ANSWER, headers={header: str(self._address.url or "")})
        elif file := self._files.get(name, _language_of(request)):
            response = self._file_response(request, file)
        else:
            with speaking(_language_of(request)):
                response = web.Response(status=404, text=NOT_FOUND())
        response.headers.update(self._headers())
        response.headers.setdefault("Cache-Control", "no-store")
        response.force_close()  # a connection with no secret lasts only seconds, so it must not be used again
        return response

    def _headers(self) -> dict[str, str]:
        # Older Safari does not count a socket as 'self'.
        sockets = url.origin().with_scheme(url.scheme.replace("http", "ws")) if (url := self._address.url) else ""
        return {
            "Content-Security-Policy": (
                f"default-src 'none'; script-src 'self' 'sha256-{self._files.loader_hash}'; "
                "style-src 'self'; img-src 'self'; font-src 'self'; "
                f"connect-src 'self' {sockets}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
            ),
            "Referrer-Policy": "no-referrer",
            "Vary": "Accept-Encoding, Accept-Language",
            "X-Content-Type-Options": "nosniff",
            "X-Robots-Tag": "noindex",
        }

    def _name_at(self, path: str) -> str:
        if path.endswith("/") or (self._address.url and f"{path}/" == self._address.url.path):
            return INDEX
        return found[0] if (found := self._names.search(path)) else ""

    def _file_response(self, request: web.BaseRequest, file: File) -> web.Response:
        headers = {"ETag": f'W/"{file.tag}"', "Content-Type": file.content_type, "Cache-Control": file.caching}
        if any(tag.value == file.tag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=file.zipped, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=file.plain, headers=headers)


def _language_of(request: web.BaseRequest) -> Language:
    """The link's secret is not sent with the request, so at first this is the browser's. The page then corrects it."""
    return language_for(
        request.query.get("language") or re.split("[,;]", request.headers.get("Accept-Language", ""))[0]
    )
