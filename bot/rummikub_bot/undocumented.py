"""Every use of a part of discord.py, aiohttp or urllib that its documentation does not promise.

This is why pyproject.toml caps discord.py. Before raising the cap, run tests/bot/test_undocumented.py and tests/wire.
"""

from __future__ import annotations

import urllib.request
from typing import Any

import aiohttp
import discord
from aiohttp.connector import Connection
from aiohttp.tracing import Trace
from discord import app_commands
from discord.http import Route
from yarl import URL


async def request(client: discord.Client, method: str, path: str, **options: Any) -> Any:
    """Any call of Discord's API, within discord.py's rate limits. `options` are `json` or `params`."""
    return await client.http.request(Route(method, path), **options)


async def command_payloads(
    tree: app_commands.CommandTree[discord.Client], translator: app_commands.Translator
) -> list[dict[str, Any]]:
    """What `tree.sync` would send."""
    return [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]


def component_payload(item: discord.ui.Item[Any]) -> dict[str, Any]:
    return item.to_component_dict()


class _Original(int):
    """Discord's name for the message of an interaction's first response, where discord.py expects an id."""

    def __format__(self, _: str) -> str:
        return "@original"


ORIGINAL = _Original()


class KeptAttachment(discord.Attachment):
    """An edit keeps an attachment by listing its id, which may be all that a message's gallery tells of it."""

    def __init__(self, attachment_id: int, filename: str) -> None:
        self.id, self.filename = attachment_id, filename

    def to_dict(self) -> Any:
        return {"id": self.id, "filename": self.filename}


class ProxyConnector(aiohttp.TCPConnector):
    """discord.py takes one proxy for everything, but NO_PROXY names hosts, and the gateway has hosts of its own."""

    def __init__(self, proxy: URL | None, no_proxy: str) -> None:
        super().__init__(limit=0)
        self._proxy, self._no_proxy = proxy, no_proxy

    async def connect(
        self,
        req: aiohttp.ClientRequest,
        traces: list[Trace],
        timeout: aiohttp.ClientTimeout,  # noqa: ASYNC109
    ) -> Connection:
        if self._proxy and not _is_listed(f"{req.host}:{req.port}", self._no_proxy):
            req.update_proxy(self._proxy, None, None)
        return await super().connect(req, traces, timeout)


def _is_listed(host: str, no_proxy: str) -> bool:
    return bool(urllib.request.proxy_bypass_environment(host, {"no": no_proxy.replace("*.", ".")}))  # type: ignore[attr-defined]
