"""Registers the slash commands with Discord. A failure never stops the bot, since buttons and old commands work on."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import discord
from discord.app_commands import CommandTree

from ..service.catch_up import growing_waits
from ..service.tasks import Tasks
from ..undocumented import command_payloads, request
from .delivery import failures
from .text.labels import COMMANDS
from .translator import Translator

log = logging.getLogger(__name__)

_SECONDS_START_WAITS = 5
_LONGEST_WAIT = 600
_SLASH_COMMAND, _ENTRY_POINT = 1, 4
_SUBCOMMAND = 1
_ENTRY_POINT_FIELDS = (
    *("id", "type", "name", "name_localizations", "description", "description_localizations"),
    *("handler", "contexts", "integration_types", "nsfw"),
)


async def register(tree: CommandTree[discord.Client], tasks: Tasks) -> None:
    """Returns after the first try, or sooner if that is slow. Any further tries go on in `tasks`."""
    tasks.start(_keep_trying(tree, tried := asyncio.Event()))
    with suppress(TimeoutError):
        await asyncio.wait_for(tried.wait(), _SECONDS_START_WAITS)


async def unregistered(client: discord.Client) -> list[str]:
    """The names of the commands and subcommands that Discord lacks."""
    commands = [each for each in await _registered(client) if each["type"] == _SLASH_COMMAND]
    subcommands = [part for each in commands for part in each.get("options", []) if part["type"] == _SUBCOMMAND]
    registered = {each["name"] for each in commands + subcommands}
    return [name for name in COMMANDS if name not in registered]


async def _keep_trying(tree: CommandTree[discord.Client], tried: asyncio.Event) -> None:
    for wait in growing_waits(_LONGEST_WAIT):
        try:
            await _overwrite(tree)
            if tried.is_set():
                log.info("The slash commands are now registered")
            return
        except failures.DISCORD_FAILURES as error:
            if not failures.is_passing(error) and failures.code(error) != failures.ENTRY_POINT_LEFT_OUT:
                log.error("Discord refused the slash commands, so it keeps any it had: %s", failures.describe(error))
                return
            log.warning("The slash commands will be registered again in %d s: %s", wait, failures.describe(error))
        finally:
            tried.set()
        await asyncio.sleep(wait)


async def _overwrite(tree: CommandTree[discord.Client]) -> None:
    """Not `tree.sync`, which leaves out the Entry Point command that Discord adds when Activities are switched on."""
    kept = [_as_request(each) for each in await _registered(tree.client) if each["type"] == _ENTRY_POINT]
    ours = await command_payloads(tree, Translator())
    await request(tree.client, "PUT", _path(tree.client), json=ours + kept)


async def _registered(client: discord.Client) -> list[dict[str, Any]]:
    return list(await request(client, "GET", _path(client), params={"with_localizations": "true"}))


def _path(client: discord.Client) -> str:
    return f"/applications/{client.application_id}/commands"


def _as_request(command: Mapping[str, Any]) -> dict[str, Any]:
    permissions = command.get("default_member_permissions")
    kept = {field: command[field] for field in _ENTRY_POINT_FIELDS if field in command}
    return kept | {"default_member_permissions": None if permissions is None else int(permissions)}
