"""The slash commands. Their names and options are a promise to players, so they only ever grow."""

from __future__ import annotations

from collections.abc import Awaitable, Callable

import discord
from discord import Interaction, app_commands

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
            await action(interaction, await actions.match_here(interaction))

        return in_this_channel

    @group.command(description=described["new"])
    @app_commands.describe(rules=labels.RULES_OPTION)
    @app_commands.choices(
        rules=[app_commands.Choice(name=label, value=name) for name, label in labels.RULE_SETS.items()]
    )
    async def new(interaction: Interaction, rules: str = "classic") -> None:
        async with answering(interaction, "/new"):
            await actions.new(interaction, rules)

    @tree.command(description=described["meld"])
    @app_commands.describe(move=labels.MOVE_OPTION)
    async def meld(interaction: Interaction, move: str) -> None:
        async with answering(interaction, "/meld"):
            await actions.play(interaction, await actions.match_here(interaction), move)

    tree.add_command(command("draw", here(actions.draw)))
    tree.add_command(command("rack", here(actions.rack)))
    tree.add_command(command("table", here(actions.table)))
    group.add_command(command("join", here(actions.join)))
    group.add_command(command("start", here(actions.start)))
    group.add_command(command("leave", here(actions.leave)))
    group.add_command(command("end", here(actions.end)))
    group.add_command(command("rules", actions.rules))
    group.add_command(command("help", actions.help))
