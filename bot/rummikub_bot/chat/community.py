"""What the browser's table needs to know from Discord."""

from __future__ import annotations

import discord

from ..model.guests import is_guest
from ..service.errors import Cost, Declined, DeclineReason
from ..service.limits import Limits
from ..service.lobbies import Place
from . import visibility


class Community:
    def __init__(self, client: discord.Client) -> None:
        self._client, self._limits = client, Limits()

    async def place_for(self, guild_id: int, channel_id: int, user_id: int) -> Place:
        """Raises Declined unless they are in the server and can see the channel. The bot hears of no departures."""
        if is_guest(user_id):
            return Place(guild_id, channel_id)  # the service gives them only a seat that is reserved
        if not (guild := self._client.get_guild(guild_id)):
            raise Declined(DeclineReason.NOT_A_MEMBER)
        self._limits.spend(Cost.TABLE, user_id)  # or one page could use up the bot's requests
        try:
            member = await guild.fetch_member(user_id)
            channel = await visibility.seen_by(member, channel_id)
        except visibility.UNKNOWN as error:
            is_final = isinstance(error, discord.NotFound | discord.Forbidden)
            raise Declined(DeclineReason.NOT_A_MEMBER if is_final else DeclineReason.DISCORD_IS_AWAY) from None
        if not channel or member.is_timed_out():
            raise Declined(DeclineReason.NOT_A_MEMBER)
        return Place(guild_id, channel_id, channel.parent_id if isinstance(channel, discord.Thread) else None)

    def server_name(self, guild_id: int) -> str:
        """This and the next are empty if it is not known."""
        return guild.name if (guild := self._client.get_guild(guild_id)) else ""

    def channel_name(self, channel_id: int) -> str:
        return getattr(self._client.get_channel(channel_id), "name", "")
