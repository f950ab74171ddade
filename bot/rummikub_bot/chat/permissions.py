"""The Discord permissions that a game needs."""

from __future__ import annotations

import discord

_EVERYWHERE = {"view_channel": "View Channel", "attach_files": "Attach Files"}
_IN_CHANNELS = {"send_messages": "Send Messages"}
_IN_THREADS = {"send_messages_in_threads": "Send Messages in Threads"}
_FOR_A_NEW_THREAD = _IN_THREADS | {"create_public_threads": "Create Public Threads"}


def invite_link(application_id: int) -> str:
    permissions = discord.Permissions(**dict.fromkeys(_EVERYWHERE | _IN_CHANNELS | _FOR_A_NEW_THREAD, True))
    return discord.utils.oauth_url(application_id, permissions=permissions)


def missing(interaction: discord.Interaction) -> list[str]:
    """What the bot lacks in this channel, under the names in Discord's settings."""
    here = _IN_THREADS if isinstance(interaction.channel, discord.Thread) else _IN_CHANNELS
    return _lacking(interaction, _EVERYWHERE | here)


def missing_for_thread(interaction: discord.Interaction) -> list[str]:
    return _lacking(interaction, _FOR_A_NEW_THREAD)


def is_moderator(interaction: discord.Interaction) -> bool:
    return interaction.permissions.manage_messages or interaction.permissions.administrator


def manages_server(interaction: discord.Interaction) -> bool:
    return interaction.permissions.manage_guild or interaction.permissions.administrator


def _lacking(interaction: discord.Interaction, needed: dict[str, str]) -> list[str]:
    granted = interaction.app_permissions
    return [] if granted.administrator else [name for flag, name in needed.items() if not getattr(granted, flag)]
