"""The way out to Discord, and what to tell the host when it is blocked."""

from __future__ import annotations

import aiohttp
import discord

from ..chat.delivery import failures
from ..undocumented import ProxyConnector
from .config import Proxy
from .text import hosting

FAILURES = (*failures.DISCORD_FAILURES, discord.GatewayNotFound, discord.ConnectionClosed)


def connector(proxy: Proxy | None) -> aiohttp.BaseConnector:
    return ProxyConnector(proxy.url, proxy.exempt) if proxy else ProxyConnector(None, "")


def client(proxy: Proxy | None) -> discord.Client:
    """For asking Discord about a token, without joining the gateway."""
    return discord.Client(intents=discord.Intents(guilds=True), connector=connector(proxy))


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
