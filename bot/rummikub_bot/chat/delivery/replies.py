"""Answers to interactions, including the one that slow work and every failure get.

Follow-ups have no nonce, so discord.py's own retry after a 5xx can double one.
"""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import discord

from ...service.errors import Declined, StorageError
from ...undocumented import ORIGINAL
from ..screens.screen import Screen
from ..text import refusals
from . import failures
from .attachments import Attachments
from .failures import CONNECTION_FAILURES, DISCORD_FAILURES, describe
from .uploads import send_or_describe

log = logging.getLogger(__name__)

TOKEN_SECONDS = 15 * 60 - 20
_SECONDS_BEFORE_DEFERRING = 1

_Answer = TypeVar("_Answer")


class Sent(NamedTuple):
    """Enough to edit or delete a private message while its token lasts, without keeping the interaction."""

    webhook: discord.Webhook
    address: int  # the message's id, or ORIGINAL
    message_id: int | None


@dataclass
class _Progress:
    attachments: Attachments
    timer: asyncio.TimerHandle | None = None
    deferral: asyncio.Task[None] | None = None
    acknowledged: bool = False  # even if discord.py did not hear so
    thinking: bool = False  # a placeholder is waiting to be filled in


async def say(interaction: discord.Interaction, text: str) -> None:
    """A private line of text, whether or not the interaction has been acknowledged."""

    async def attempt() -> None:
        if await _is_first(interaction):
            await interaction.response.send_message(text, ephemeral=True)
        elif _progress(interaction).thinking:
            await interaction.edit_original_response(content=text)
        else:
            await interaction.followup.send(text, ephemeral=True)

    await _twice(attempt)


async def send(interaction: discord.Interaction, screen: Screen) -> Sent:
    """As a new private message."""

    async def attempt(screen: Screen) -> Sent:
        if await _is_first(interaction):
            answer = await interaction.response.send_message(view=screen.view(), files=screen.files(), ephemeral=True)
            return Sent(interaction.followup, ORIGINAL, answer.message_id)
        if _progress(interaction).thinking:
            return await _edit_original(interaction, screen)
        message = await interaction.followup.send(view=screen.view(), files=screen.files(), ephemeral=True, wait=True)
        _progress(interaction).attachments.remember(message, screen)
        return Sent(interaction.followup, message.id, message.id)

    return await _answer(interaction, attempt, screen)


async def show(interaction: discord.Interaction, screen: Screen) -> Sent:
    """In place of the private message that was pressed, or else as a new one."""

    async def attempt(screen: Screen) -> Sent:
        if not await _is_first(interaction):
            return await _edit_original(interaction, screen)
        _progress(interaction).attachments.forget(_pressed_id(interaction))
        await interaction.response.edit_message(view=screen.view(), attachments=screen.files())
        return Sent(interaction.followup, ORIGINAL, _pressed_id(interaction))

    if pressed_in_private(interaction):
        try:
            return await _answer(interaction, attempt, screen)
        except discord.NotFound as error:
            if error.code != failures.MESSAGE_GONE:
                raise
    return await send(interaction, screen)


async def post(interaction: discord.Interaction, screen: Screen) -> int | None:
    """For the whole channel, in answer to a press or as a command's first answer. Returns the message's id."""
    await _acknowledge_before_uploading(interaction, screen)
    if await _is_first(interaction):
        return await _post_first(interaction, screen)
    if _progress(interaction).thinking:
        return None  # the placeholder is private, and nothing can make it public
    try:
        return (await interaction.followup.send(view=screen.view(), files=screen.files(), wait=True)).id
    except discord.HTTPException as error:
        if error.code not in failures.TOKEN_GONE:
            raise
    channel = interaction.client.get_partial_messageable(interaction.channel_id or 0)
    return (await channel.send(view=screen.view(), files=screen.files())).id


async def ask(interaction: discord.Interaction, form: discord.ui.Modal) -> None:
    """A form must be the first response. If it is too late for that, the person is told to press again."""
    if await _is_first(interaction):
        await _twice(lambda: interaction.response.send_modal(form))
    else:
        await say(interaction, refusals.FORM_TOO_LATE())


async def acknowledge(interaction: discord.Interaction) -> None:
    """Says nothing yet. After a press, the token can then edit or delete the message that was pressed."""
    if await _is_first(interaction):
        await _defer(interaction)


async def is_unanswered(interaction: discord.Interaction) -> bool:
    return await _is_first(interaction) or _progress(interaction).thinking


def pressed_in_private(interaction: discord.Interaction) -> bool:
    return bool(interaction.message and interaction.message.flags.ephemeral)


@asynccontextmanager
async def answering(interaction: discord.Interaction, what: str, attachments: Attachments) -> AsyncIterator[None]:
    """However slow the block is, or whatever goes wrong in it, the person is answered. `what` is for the log."""
    progress: _Progress = interaction.extras.setdefault("progress", _Progress(attachments))

    async def defer_in_time() -> None:
        with suppress(*DISCORD_FAILURES):
            await _defer(interaction)

    def start_deferring() -> None:
        progress.deferral = asyncio.create_task(defer_in_time())

    progress.timer = asyncio.get_running_loop().call_later(_SECONDS_BEFORE_DEFERRING, start_deferring)
    try:
        yield
    except Exception as error:
        if interaction.client.is_closed():
            return  # cut off by a stop, with nothing left to answer through
        where = f"{what} in channel {interaction.channel_id}"
        try:
            if answer := _excuse(error, where):
                await say(interaction, answer)
        except DISCORD_FAILURES as failure:
            log.warning("%s could not be answered: %s", where, describe(failure))
    finally:
        progress.timer.cancel()


def _excuse(error: Exception, where: str) -> str | None:
    if isinstance(error, Declined):
        return refusals.declined(error)
    if isinstance(error, StorageError):
        log.error("%s: the database failed: %s", where, error)
        return refusals.NOT_SAVED()
    if not isinstance(error, DISCORD_FAILURES) or failures.code(error) in failures.OUR_FAULT:
        log.error("%s failed", where, exc_info=error)
        return refusals.APOLOGY()
    log.warning("%s: Discord did not take the answer: %s", where, describe(error))
    is_spent = failures.code(error) in (failures.TOO_LATE, failures.ALREADY_ANSWERED, *failures.TOKEN_GONE)
    return None if is_spent else refusals.APOLOGY()


def _progress(interaction: discord.Interaction) -> _Progress:
    """Every answer is given inside `answering`, which starts this."""
    progress: _Progress = interaction.extras["progress"]
    return progress


def _pressed_id(interaction: discord.Interaction) -> int | None:
    return interaction.message.id if interaction.message else None


async def _is_first(interaction: discord.Interaction) -> bool:
    """Whether the one first response is still to be made. If so, the caller must make it."""
    progress = _progress(interaction)
    if progress.timer:
        progress.timer.cancel()
    if progress.deferral:
        await progress.deferral
    return not progress.acknowledged and not interaction.response.is_done()


async def _defer(interaction: discord.Interaction) -> None:
    progress = _progress(interaction)
    try:
        await _twice(lambda: interaction.response.defer(ephemeral=True, thinking=not interaction.message))
    except discord.HTTPException as error:
        if error.code != failures.ALREADY_ANSWERED:  # an earlier try landed, though it was reported as failing
            raise
    progress.acknowledged, progress.thinking = True, not interaction.message


async def _post_first(interaction: discord.Interaction, screen: Screen) -> int | None:
    try:
        return (await _twice(lambda: interaction.response.send_message(view=screen.view()))).message_id
    except DISCORD_FAILURES:
        # It may have landed all the same. There is no nonce here, so only asking prevents a twin.
        with suppress(*DISCORD_FAILURES):
            message = await interaction.original_response()
            _progress(interaction).acknowledged = True
            return message.id
        raise


async def _edit_original(interaction: discord.Interaction, screen: Screen) -> Sent:
    message = await _progress(interaction).attachments.edit(
        _pressed_id(interaction),
        screen,
        lambda attachments: interaction.edit_original_response(view=screen.view(), attachments=attachments),
    )
    _progress(interaction).thinking = False
    return Sent(interaction.followup, ORIGINAL, message.id)


async def _twice(attempt: Callable[[], Awaitable[_Answer]]) -> _Answer:
    """A kept-alive connection may have been closed at the far end."""
    try:
        return await attempt()
    except CONNECTION_FAILURES:
        return await attempt()


async def _answer(
    interaction: discord.Interaction, attempt: Callable[[Screen], Awaitable[Sent]], screen: Screen
) -> Sent:
    await _acknowledge_before_uploading(interaction, screen)
    return await send_or_describe(lambda each: _twice(lambda: attempt(each)), screen)


async def _acknowledge_before_uploading(interaction: discord.Interaction, screen: Screen) -> None:
    """A first response must arrive whole within three seconds, which no upload can promise."""
    if screen.has_pictures:
        await acknowledge(interaction)
