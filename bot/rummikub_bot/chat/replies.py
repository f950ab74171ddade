"""Private answers to interactions, including the one that every failure gets."""

from __future__ import annotations

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import discord

from ..service.errors import Declined, StorageError
from ..text import refusals
from .screens.screen import Screen

log = logging.getLogger(__name__)

# On Linux, discord.py lets connection failures through as they are.
DISCORD_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)
_TOO_LATE_OR_TWICE = (10062, 40060)


async def say(interaction: discord.Interaction, text: str) -> None:
    if interaction.response.is_done():
        await interaction.followup.send(text, ephemeral=True)
    else:
        await interaction.response.send_message(text, ephemeral=True)


async def send(interaction: discord.Interaction, screen: Screen) -> None:
    await interaction.response.send_message(view=screen.view(), files=screen.files(), ephemeral=True)


async def show(interaction: discord.Interaction, screen: Screen) -> None:
    """In place of the private message that was pressed, or else as a new one."""
    if interaction.message and interaction.message.flags.ephemeral:
        await interaction.response.edit_message(view=screen.view(), attachments=screen.files())
    else:
        await send(interaction, screen)


@asynccontextmanager
async def answering(interaction: discord.Interaction, what: str) -> AsyncIterator[None]:
    """Whatever goes wrong in the block, the person gets a private answer. `what` names it in the log."""
    try:
        yield
    except Declined as refusal:
        answer = refusals.declined(refusal)
    except StorageError as error:
        log.error("%s in channel %s: the database failed: %s", what, interaction.channel_id, error)
        answer = refusals.NOT_SAVED
    except Exception as error:
        if isinstance(error, discord.HTTPException) and error.code in _TOO_LATE_OR_TWICE:
            log.warning("%s in channel %s: Discord refused the answer: %s", what, interaction.channel_id, error)
            return
        log.exception("%s in channel %s failed", what, interaction.channel_id)
        answer = refusals.APOLOGY
    else:
        return
    try:
        await say(interaction, answer)
    except DISCORD_FAILURES as error:
        log.warning("%s in channel %s could not be answered: %s", what, interaction.channel_id, describe(error))


def describe(error: Exception) -> str:
    """Other errors can quote an address, and an interaction's address holds its token."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__
