"""Accepts connections, and bounds what each may send before aiohttp sees a byte of it."""

from __future__ import annotations

import asyncio
import logging
import socket
from collections.abc import Awaitable, Callable
from typing import cast
from weakref import WeakSet

from aiohttp import web

from ..service.tasks import Tasks, steady_time
from . import limits

log = logging.getLogger(__name__)

_MOST_WAITING = 1024  # in the system's queue, where they cost the bot nothing
_SECONDS_BETWEEN_TRIES = 0.02
_SECONDS_TO_FINISH = 0.5
_SMALLEST_READ = 256  # bytes; a read costs about as much however little it brings
_TOO_LARGE = b"HTTP/1.1 431 Request Header Fields Too Large\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"

# aiohttp logs each malformed request that the internet sends. Our own faults are logged where they occur.
_unheard = logging.getLogger(f"{__name__}.aiohttp")
_unheard.disabled = True


class Listener:
    """Gives each request to `handle`. A connection is a stranger, with little time and few bytes, until `admit`."""

    def __init__(self, handle: Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]) -> None:
        self._http = web.Server(
            handle,
            access_log=None,
            logger=_unheard,
            auto_decompress=False,
            lingering_time=0,
            max_field_size=limits.BYTES_FOR_A_STRANGER,
        )
        self._strangers: dict[asyncio.BaseTransport, _Connection] = {}  # the oldest first
        self._transports: WeakSet[asyncio.Transport] = WeakSet()
        self._tasks = Tasks()

    def start(self, port: socket.socket) -> None:
        """It closes the socket when it is closed."""
        port.setblocking(False)
        port.listen(_MOST_WAITING)
        if accepting := self._tasks.start(self._accept(port)):
            accepting.add_done_callback(lambda _: port.close())

    def admit(self, request: web.BaseRequest, may_send: Callable[[int], bool]) -> None:
        """Its connection may stay, for as long as `may_send` allows each number of bytes that arrives."""
        if request.transport and (connection := self._strangers.pop(request.transport, None)):
            connection.admit(may_send)

    async def close(self) -> None:
        """Cuts off every connection."""
        await self._tasks.close()
        for transport in list(self._transports):
            transport.abort()
        await self._http.shutdown(_SECONDS_TO_FINISH)

    async def _accept(self, port: socket.socket) -> None:
        """One at a time, so that a crowd waits its turn. asyncio's own server also stops for good on Windows."""
        loop, logged = asyncio.get_running_loop(), set()
        while True:
            try:
                accepted, _ = await loop.sock_accept(port)
                await self._make_room()
                transport, _ = await loop.connect_accepted_socket(
                    lambda: _Connection(self._http(), self._strangers), accepted
                )
                self._transports.add(transport)
            except OSError as error:
                if error.errno not in logged:
                    logged.add(error.errno)
                    log.warning("The browser table could not accept a connection, and carries on: %s", error)
                await asyncio.sleep(_SECONDS_BETWEEN_TRIES)

    async def _make_room(self) -> None:
        """A player needs only a moment, so dropping whoever has had one keeps idlers from locking anyone out."""
        while len(self._strangers) >= limits.MOST_STRANGERS:
            transport, oldest = next(iter(self._strangers.items()))
            if steady_time() - oldest.arrived_at < limits.SECONDS_BEFORE_GIVING_WAY:
                await asyncio.sleep(_SECONDS_BETWEEN_TRIES)
            else:
                self._strangers.pop(transport).abort()


class _Connection(asyncio.Protocol):
    """Stands in front of aiohttp, which has no limit on a request as a whole and never counts empty fragments."""

    def __init__(self, http: asyncio.Protocol, strangers: dict[asyncio.BaseTransport, _Connection]) -> None:
        self._http, self._strangers = http, strangers
        self._may_send: Callable[[int], bool] = self._may_send_as_a_stranger
        self._sent, self.arrived_at = 0, steady_time()

    def admit(self, may_send: Callable[[int], bool]) -> None:
        self._timer.cancel()
        self._may_send = may_send

    def abort(self) -> None:
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._timer = asyncio.get_running_loop().call_later(limits.SECONDS_FOR_A_STRANGER, self.abort)
        self._strangers[transport] = self
        self._http.connection_made(transport)

    def data_received(self, data: bytes) -> None:
        if self._may_send(max(len(data), _SMALLEST_READ)):
            self._http.data_received(data)
            return
        if self._transport in self._strangers:
            self._transport.write(_TOO_LARGE)
        self.abort()

    def connection_lost(self, error: Exception | None) -> None:
        self._timer.cancel()
        self._strangers.pop(self._transport, None)
        self._http.connection_lost(error)

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()

    def _may_send_as_a_stranger(self, size: int) -> bool:
        self._sent += size
        return self._sent <= limits.BYTES_FOR_A_STRANGER
