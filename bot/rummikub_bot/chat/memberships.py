"""The servers that the bot is in, without the gateway."""

from __future__ import annotations

from typing import NamedTuple

import discord

from ..undocumented import request

_PAGE = 200


class Membership(NamedTuple):
    id: int
    name: str
    permissions: discord.Permissions  # from the bot's roles, before any channel's own


async def memberships(client: discord.Client) -> list[Membership]:
    """Not `fetch_guilds`, which drops the permissions."""
    found: list[Membership] = []
    while True:
        after = max((each.id for each in found), default=0)
        page = await request(client, "GET", "/users/@me/guilds", params={"limit": _PAGE, "after": after})
        found += (Membership(int(g["id"]), g["name"], discord.Permissions(int(g["permissions"]))) for g in page)
        if len(page) < _PAGE:
            return found
