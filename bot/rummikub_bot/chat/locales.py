"""What Discord says of a person's language, and a server's."""

from __future__ import annotations

from contextlib import AbstractContextManager, suppress

import discord

from ..language import ENGLISH, Language, language_for, speaking
from ..service import Service
from ..service.errors import StorageError
from ..service.languages import Languages


def in_discord(interaction: discord.Interaction) -> Language:
    return language_for(interaction.locale.value)


async def language_of(interaction: discord.Interaction, languages: Languages) -> Language:
    """The one that they chose, or else their Discord's."""
    return await languages.seen(interaction.user.id, in_discord(interaction))


async def speaking_to(interaction: discord.Interaction, service: Service) -> AbstractContextManager[None]:
    """`speaking` their language, in their server."""
    language, in_public = await language_of(interaction, service.languages), None
    if interaction.guild_id:
        with suppress(StorageError):  # a button's name is not worth failing for
            in_public = await service.servers.language(interaction.guild_id)
    return speaking(language, in_public=in_public)


def first_language(guild: discord.Guild) -> Language:
    """Only a community server can set its language, so any other's means nothing."""
    return language_for(guild.preferred_locale.value) if "COMMUNITY" in guild.features else ENGLISH
