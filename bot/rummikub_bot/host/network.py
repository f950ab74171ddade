"""The way out to Discord, and what to tell the host when it is blocked."""

from __future__ import annotations

import urllib.request

import aiohttp
import discord
from aiohttp.connector import Connection
from aiohttp.tracing import Trace

from ..chat.delivery import failures
from .config import Proxy
from .text import hosting

FAILURES = (*failures.DISCORD_FAILURES, discord.GatewayNotFound, discord.ConnectionClosed)


class Connector(aiohttp.TCPConnector):
    """discord.py takes one proxy for everything, but NO_PROXY names hosts, and the gateway has hosts of its own."""

    def __init__(self, proxy: Proxy | None) -> None:
        super().__init__(limit=0)
        self._proxy = proxy

    async def connect(
        self,
        req: aiohttp.ClientRequest,
        traces: list[Trace],
        timeout: aiohttp.ClientTimeout,  # noqa: ASYNC109
    ) -> Connection:
        if self._proxy and not _is_listed(f"{req.host}:{req.port}", self._proxy.exempt):
            req.update_proxy(self._proxy.url, None, None)
        return await super().connect(req, traces, timeout)


def explain(error: BaseException) -> str:
    """One of `FAILURES` as a sentence with its cure. It never quotes a proxy's address, which can hold a password."""
    match error:
        case discord.GatewayNotFound(__cause__=BaseException() as cause):
            return explain(cause)
        case discord.HTTPException() | discord.ConnectionClosed():
            return hosting.discord_refused(failures.describe(error))
        case aiohttp.ClientConnectorCertificateError():
            reason = getattr(error.certificate_error, "verify_message", None)
            return hosting.bad_certificate(error.host, reason or error.certificate_error)
        case aiohttp.ClientProxyConnectionError():
            return hosting.PROXY_UNREACHABLE
        case aiohttp.ClientHttpProxyError():
            return hosting.proxy_refused(error.status)
    return hosting.NO_NETWORK


def _is_listed(host: str, no_proxy: str) -> bool:
    return bool(urllib.request.proxy_bypass_environment(host, {"no": no_proxy.replace("*.", ".")}))  # type: ignore[attr-defined]
