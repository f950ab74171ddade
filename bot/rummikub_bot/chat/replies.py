"""Private answers to interactions, including the one that every failure gets."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from typing import Any, TypeVar

import aiohttp
import discord

from ..service.errors import Declined, StorageError
from ..text import refusals
from .screens.screen import Screen

log = logging.getLogger(__name__)

# On Linux, discord.py lets connection failures through as they are.
DISCORD_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)
_TOO_LATE_OR_TWICE = (10062, 40060)
_SECONDS_BEFORE_DEFERRING = 1
_FILLED_IN = "filled in"

_Outcome = TypeVar("_Outcome")


async def say(interaction: discord.Interaction, text: str) -> None:
    if _is_thinking(interaction):
        await interaction.edit_original_response(content=text)
    elif interaction.response.is_done():
        await interaction.followup.send(text, ephemeral=True)
    else:
        await interaction.response.send_message(text, ephemeral=True)


async def send(interaction: discord.Interaction, screen: Screen) -> None:
    """As a new private message."""
    if _is_thinking(interaction):
        await show(interaction, screen)
    elif interaction.response.is_done():
        await interaction.followup.send(view=screen.view(), files=screen.files(), ephemeral=True)
    else:
        await interaction.response.send_message(view=screen.view(), files=screen.files(), ephemeral=True)


async def show(interaction: discord.Interaction, screen: Screen) -> None:
    """In place of the private message that was pressed or already sent, or else as a new one."""
    if interaction.response.is_done():
        await interaction.edit_original_response(view=screen.view(), attachments=screen.files())
        interaction.extras[_FILLED_IN] = True
    elif pressed_in_private(interaction):
        await interaction.response.edit_message(view=screen.view(), attachments=screen.files())
    else:
        await send(interaction, screen)


async def patiently(interaction: discord.Interaction, work: Coroutine[Any, Any, _Outcome]) -> _Outcome:
    """For work that may wait on the worker: if it is slow, this tells Discord in time that an answer is coming."""
    task = asyncio.create_task(work)
    try:
        done, _ = await asyncio.wait([task], timeout=_SECONDS_BEFORE_DEFERRING)
        if not done and not interaction.response.is_done():
            await interaction.response.defer(ephemeral=True, thinking=not pressed_in_private(interaction))
    finally:
        await asyncio.wait([task])  # the work is saved and announced even if Discord cannot be told
    return task.result()


def pressed_in_private(interaction: discord.Interaction) -> bool:
    return bool(interaction.message and interaction.message.flags.ephemeral)


def _is_thinking(interaction: discord.Interaction) -> bool:
    deferred = interaction.response.type is discord.InteractionResponseType.deferred_channel_message
    return deferred and _FILLED_IN not in interaction.extras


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
