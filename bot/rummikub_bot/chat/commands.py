"""The slash commands. Their names and options are a promise to players, so they only ever grow."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import cast

import discord
from discord import Interaction, app_commands

from rummikub_engine import Rules
from rummikub_engine.computers import Level

from ..service.lobbies import Options
from ..text import labels
from .actions import Actions
from .replies import answering


def add_commands(tree: app_commands.CommandTree[discord.Client], actions: Actions) -> None:
    described = labels.COMMANDS
    group = app_commands.Group(name="rummikub", description=described["rummikub"])
    tree.add_command(group)

    def command(
        name: str, action: Callable[[Interaction], Awaitable[None]]
    ) -> app_commands.Command[app_commands.Group, ..., None]:
        async def callback(interaction: Interaction) -> None:
            async with answering(interaction, f"/{name}"):
                await action(interaction)

        return app_commands.Command(name=name, description=described[name], callback=callback)

    def here(
        action: Callable[[Interaction, str], Awaitable[None]],
    ) -> Callable[[Interaction], Awaitable[None]]:
        async def in_this_channel(interaction: Interaction) -> None:
            await action(interaction, await actions.desk.match_here(interaction))

        return in_this_channel

    @group.command(description=described["new"])
    @app_commands.describe(
        computers=labels.COMPUTERS_OPTION,
        level=labels.LEVEL_OPTION,
        rules=labels.RULES_OPTION,
        assist=labels.ASSIST_OPTION,
    )
    @app_commands.choices(level=_choices(labels.LEVELS), rules=_choices(labels.RULE_SETS))
    async def new(
        interaction: Interaction,
        computers: app_commands.Range[int, 0, 3] = 0,
        level: str = "normal",
        rules: str = "classic",
        assist: bool | None = None,
    ) -> None:
        async with answering(interaction, "/new"):
            await actions.lobby.new(interaction, Options(Rules.named(rules), computers, cast(Level, level), assist))

    @tree.command(description=described["meld"])
    @app_commands.describe(move=labels.MOVE_OPTION)
    async def meld(interaction: Interaction, move: str) -> None:
        async with answering(interaction, "/meld"):
            await actions.turns.play(interaction, await actions.desk.match_here(interaction), move)

    tree.add_command(command("draw", here(actions.turns.draw)))
    tree.add_command(command("rack", here(actions.looks.rack)))
    tree.add_command(command("table", here(actions.looks.table)))
    group.add_command(command("join", here(actions.lobby.join)))
    group.add_command(command("start", here(actions.lobby.start)))
    group.add_command(command("leave", here(actions.lobby.leave)))
    group.add_command(command("end", here(actions.lobby.end)))
    group.add_command(command("hint", here(actions.turns.hint)))
    group.add_command(command("rules", actions.looks.rules))
    group.add_command(command("help", actions.looks.help))


def _choices(described: dict[str, str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=label, value=value) for value, label in described.items()]
