"""The Discord permissions that a game needs."""

from __future__ import annotations

import discord

_EVERYWHERE = {"view_channel": "View Channel", "attach_files": "Attach Files"}
_IN_CHANNELS = {"send_messages": "Send Messages"}
_IN_THREADS = {"send_messages_in_threads": "Send Messages in Threads"}


def invite_link(application_id: int) -> str:
    permissions = discord.Permissions(**dict.fromkeys(_EVERYWHERE | _IN_CHANNELS | _IN_THREADS, True))
    return discord.utils.oauth_url(application_id, permissions=permissions)


def missing(interaction: discord.Interaction) -> list[str]:
    """What the bot lacks in this channel, under the names in Discord's settings."""
    needed = _EVERYWHERE | (_IN_THREADS if isinstance(interaction.channel, discord.Thread) else _IN_CHANNELS)
    granted = interaction.app_permissions
    return [] if granted.administrator else [name for flag, name in needed.items() if not getattr(granted, flag)]


def is_moderator(interaction: discord.Interaction) -> bool:
    return interaction.permissions.manage_messages or interaction.permissions.administrator
