"""The Discord permissions that a game needs."""

from __future__ import annotations

from typing import TypeGuard, cast

import discord

from ..language import Phrase
from ..service.errors import Declined, DeclineReason
from .delivery.failures import DISCORD_FAILURES
from .text import refusals

# Translators: word each permission as Discord's own settings do.
_TO_SEE = {"view_channel": Phrase("View Channel", "permission")}
_EVERYWHERE = _TO_SEE | {"attach_files": Phrase("Attach Files", "permission")}
_IN_CHANNELS = {"send_messages": Phrase("Send Messages", "permission")}
_IN_THREADS = {"send_messages_in_threads": Phrase("Send Messages in Threads", "permission")}
_IN_VOICE_CHANNELS = _IN_CHANNELS | {"connect": Phrase("Connect", "permission")}
_FOR_A_NEW_THREAD = _IN_THREADS | {"create_public_threads": Phrase("Create Public Threads", "permission")}
_INVITED_WITH = _EVERYWHERE | _IN_CHANNELS | _FOR_A_NEW_THREAD
# A tournament's threads hang from messages.
_FOR_A_TOURNAMENT = _INVITED_WITH | {"read_message_history": Phrase("Read Message History", "permission")}


def invite_link(application_id: int) -> str:
    permissions = discord.Permissions(**dict.fromkeys(_INVITED_WITH, True))
    return discord.utils.oauth_url(application_id, permissions=permissions)


def missing(interaction: discord.Interaction) -> list[str]:
    """What the bot lacks in this channel, under the names in Discord's settings."""
    if isinstance(interaction.channel, discord.VoiceChannel | discord.StageChannel):
        here = _IN_VOICE_CHANNELS
    else:
        here = _IN_THREADS if isinstance(interaction.channel, discord.Thread) else _IN_CHANNELS
    return _lacking(interaction.app_permissions, _EVERYWHERE | here)


def missing_in_server(granted: discord.Permissions) -> list[str]:
    return _lacking(granted, _INVITED_WITH)


def missing_for_text(interaction: discord.Interaction, channel_id: int) -> list[str]:
    """What the bot lacks to post words in another of this server's channels."""
    channel = interaction.guild.get_channel(channel_id) if interaction.guild else None
    granted = channel.permissions_for(channel.guild.me) if channel else discord.Permissions.none()
    return _lacking(granted, _TO_SEE | _IN_CHANNELS)


def missing_for_thread(interaction: discord.Interaction) -> list[str]:
    return _lacking(interaction.app_permissions, _FOR_A_NEW_THREAD)


def missing_for_tournament(interaction: discord.Interaction) -> list[str]:
    return _lacking(interaction.app_permissions, _FOR_A_TOURNAMENT)


def takes_threads(channel: object) -> TypeGuard[discord.TextChannel]:
    return isinstance(channel, discord.TextChannel) and not channel.is_news()


async def thread_trouble(interaction: discord.Interaction) -> str | None:
    """Why the bot could not post in this thread whatever its permissions say, in words for the player."""
    thread, granted = interaction.channel, interaction.app_permissions
    if not isinstance(thread, discord.Thread) or granted.manage_threads or granted.administrator:
        return None
    try:
        # Only Discord knows for sure who is in a thread, and the cache can miss a lock.
        thread = cast(discord.Thread, await interaction.client.fetch_channel(thread.id))
        is_outside = not thread.me
    except DISCORD_FAILURES as error:
        is_outside = isinstance(error, discord.Forbidden)
    if thread.is_private() and is_outside:
        return refusals.NOT_IN_THREAD()
    return refusals.THREAD_LOCKED() if thread.locked else None


def may_write(interaction: discord.Interaction) -> bool:
    """Whether the person could post here themselves."""
    needed = _IN_THREADS if isinstance(interaction.channel, discord.Thread) else _IN_CHANNELS
    return not _lacking(interaction.permissions, needed)


def may_invite(interaction: discord.Interaction) -> bool:
    """It is how a server says who may bring outsiders in."""
    return interaction.permissions.create_instant_invite or interaction.permissions.administrator


def require_inviter(interaction: discord.Interaction) -> None:
    if not may_invite(interaction):
        raise Declined(DeclineReason.MAY_NOT_INVITE)


def is_moderator(interaction: discord.Interaction) -> bool:
    return interaction.permissions.manage_messages or interaction.permissions.administrator


def manages_server(interaction: discord.Interaction) -> bool:
    return interaction.permissions.manage_guild or interaction.permissions.administrator


def is_organiser(interaction: discord.Interaction) -> bool:
    """Manage Events is not a text channel's permission, so the person's roles are asked too."""
    by_role = isinstance(interaction.user, discord.Member) and interaction.user.guild_permissions.manage_events
    return by_role or interaction.permissions.manage_events or manages_server(interaction)


def require_organiser(interaction: discord.Interaction) -> None:
    if not is_organiser(interaction):
        raise Declined(DeclineReason.NOT_AN_ORGANISER)


def manages_boards(interaction: discord.Interaction) -> bool:
    return is_moderator(interaction) or manages_server(interaction)


def _lacking(granted: discord.Permissions, needed: dict[str, Phrase]) -> list[str]:
    return [] if granted.administrator else [name() for flag, name in needed.items() if not getattr(granted, flag)]
