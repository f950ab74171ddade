"""Which channels a person can see. Where that is unknown, they cannot."""

from __future__ import annotations

from collections.abc import Callable

import discord

from .delivery.failures import DISCORD_FAILURES

UNKNOWN = (*DISCORD_FAILURES, discord.ClientException)  # the last is a thread whose parent is unknown
_MOST_REQUESTS = 15


async def seen_by(
    member: discord.Member, channel_id: int, may_ask: Callable[[], bool] = lambda: True
) -> discord.abc.GuildChannel | discord.Thread | None:
    """The channel, if they can see it. Each request to Discord needs `may_ask`, and may raise any of `UNKNOWN`."""
    channel = member.guild.get_channel_or_thread(channel_id)
    if not channel and may_ask():
        channel = await member.guild.fetch_channel(channel_id)
    if not channel or not (granted := channel.permissions_for(member)).view_channel:
        return None
    if isinstance(channel, discord.Thread) and channel.is_private() and not granted.manage_threads:
        return channel if may_ask() and await channel.fetch_member(member.id) else None
    return channel


class Visibility:
    """For one interaction. Only archived and private threads cost a request, and only the first few are asked after."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction, self._requests = interaction, 0

    async def can_see(self, channel_id: int) -> bool:
        member = self._interaction.user
        if channel_id == self._interaction.channel_id:
            return True
        if not isinstance(member, discord.Member):
            return False
        try:
            return await seen_by(member, channel_id, self._may_ask) is not None
        except UNKNOWN:
            return False

    def _may_ask(self) -> bool:
        self._requests += 1
        return self._requests <= _MOST_REQUESTS
