"""The slash commands. Their names and options are a promise to players, so they only ever grow."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import partial
from typing import Any, Literal, TypeVar, cast

import discord
from discord import Interaction, app_commands
from discord.app_commands import Range

from rummikub_engine.rules import HIGHEST_OPENING

from ..language import LANGUAGES, Phrase
from ..model.options import CLOCKS, LIVE_CLOCKS, Choices
from ..model.records import Measure, Period
from ..service.lobbies import Person
from ..tournaments.start_times import LONGEST_TEXT
from ..tournaments.tournament import MOST_ROUNDS
from ..wording.rules import clock as clock_in_words
from .actions import Actions
from .actions.presenter import TableAction
from .text import labels
from .translator import translatable

_Callback = TypeVar("_Callback")

_AS_DISCORD = "discord"

# The field of Options or Rules that each command option sets.
_FIELDS = {
    "level": "level",
    "games": "games",
    "clock": "clock",
    "rules": "name",
    "seats": "players",
    "rated": "rated",
    "assist": "assist",
    "opening": "opening_points",
    "table_play": "table_play_in_opening",
    "joker_penalty": "joker_penalty",
    "timeout_draw": "timeout_draw",
}


def add_commands(tree: app_commands.CommandTree[discord.Client], actions: Actions) -> None:
    """Declares every slash command. Their names and options must keep working in later releases."""
    described = {name: translatable(words) for name, words in labels.COMMANDS.items()}
    group = app_commands.Group(name="rummikub", description=described["rummikub"])
    tree.add_command(group)

    def command(name: str, action: Callable[[Interaction], Awaitable[None]]) -> app_commands.Command[Any, ..., None]:
        async def callback(interaction: Interaction) -> None:
            await actions.answer(interaction, f"/{name}", action)

        return app_commands.Command(name=name, description=described[name], callback=callback)

    def here(
        at_table: TableAction, in_tournament: TableAction | None = None
    ) -> Callable[[Interaction], Awaitable[None]]:
        return partial(actions.presenter.act_here, at_table=at_table, in_tournament=in_tournament)

    @group.command(description=described["new"])
    @_describe(computers=labels.COMPUTERS_OPTION, assist=labels.ASSIST_OPTION)
    @_table_options
    async def new(
        interaction: Interaction,
        computers: Range[int, 0, 5] = 0,
        level: str | None = None,
        games: Range[int, 1, 12] | None = None,
        clock: int | None = None,
        rules: str | None = None,
        seats: Range[int, 2, 6] | None = None,
        rated: bool | None = None,
        assist: bool | None = None,
        opening: Range[int, 0, HIGHEST_OPENING] | None = None,
        table_play: bool | None = None,
        joker_penalty: Literal[25, 30, 50] | None = None,
        timeout_draw: Literal[1, 3] | None = None,
    ) -> None:
        await actions.answer(interaction, "/new", lambda it: actions.lobby.new(it, _chosen(it), computers))

    @group.command(description=described["settings"])
    @_describe(timezone=labels.TIMEZONE_OPTION, language=labels.SERVER_LANGUAGE_OPTION)
    @app_commands.choices(language=_language_choices())
    @_table_options
    async def settings(
        interaction: Interaction,
        timezone: str | None = None,
        language: str | None = None,
        level: str | None = None,
        games: Range[int, 1, 12] | None = None,
        clock: int | None = None,
        rules: str | None = None,
        seats: Range[int, 2, 6] | None = None,
        rated: bool | None = None,
        opening: Range[int, 0, HIGHEST_OPENING] | None = None,
        table_play: bool | None = None,
        joker_penalty: Literal[25, 30, 50] | None = None,
        timeout_draw: Literal[1, 3] | None = None,
    ) -> None:
        await actions.answer(
            interaction, "/settings", lambda it: actions.servers.settings(it, _chosen(it), timezone, language=language)
        )

    @settings.autocomplete("timezone")
    async def suggest_timezones(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await actions.servers.suggest_timezones(interaction, typed)

    @group.command(description=described["tournament"])
    @_describe(**labels.TOURNAMENT_OPTIONS)
    @app_commands.choices(rules=_choices(labels.RULE_SETS), clock=_clock_choices(LIVE_CLOCKS))
    async def tournament(
        interaction: Interaction,
        rounds: Range[int, 1, MOST_ROUNDS] | None = None,
        games: Range[int, 1, 12] | None = None,
        start: Range[str, 1, LONGEST_TEXT] | None = None,
        final: bool | None = None,
        clock: int | None = None,
        rules: str | None = None,
        rated: bool | None = None,
        opening: Range[int, 0, HIGHEST_OPENING] | None = None,
        table_play: bool | None = None,
        joker_penalty: Literal[25, 30, 50] | None = None,
        timeout_draw: Literal[1, 3] | None = None,
    ) -> None:
        await actions.answer(
            interaction, "/tournament", lambda it: actions.sign_ups.open(it, _chosen(it), rounds, final, start)
        )

    @tree.command(description=described["meld"])
    @_describe(move=labels.MOVE_OPTION)
    async def meld(interaction: Interaction, move: str) -> None:
        await actions.answer(interaction, "/meld", here(partial(actions.turns.meld, move=move)))

    @meld.autocomplete("move")
    async def check_typing(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await actions.drafts.check_typing(interaction, typed)

    @group.command(description=described["kick"])
    @_describe(player=labels.KICK_OPTION)
    async def kick(interaction: Interaction, player: discord.User) -> None:
        removals = actions.referee.kick, actions.tournaments.ask_to_remove
        await actions.answer(interaction, "/kick", here(*(partial(each, target_id=player.id) for each in removals)))

    @group.command(description=described["leaderboard"])
    @_describe(by=labels.MEASURE_OPTION, period=labels.PERIOD_OPTION)
    @app_commands.choices(by=_choices(labels.MEASURES), period=_choices(labels.PERIODS))
    async def leaderboard(interaction: Interaction, by: str = "rating", period: str = "all") -> None:
        ranking = cast(Measure, by), cast(Period, period)
        await actions.answer(interaction, "/leaderboard", lambda it: actions.servers.leaderboard(it, *ranking))

    @group.command(description=described["stats"])
    @_describe(player=labels.STATS_OPTION)
    async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
        who = player or interaction.user
        await actions.answer(
            interaction, "/stats", lambda it: actions.servers.stats(it, Person(who.id, who.display_name))
        )

    @group.command(description=described["language"])
    @_describe(language=labels.OWN_LANGUAGE_OPTION)
    @app_commands.choices(language=[*_choices({_AS_DISCORD: labels.AS_DISCORD}), *_language_choices()])
    async def language(interaction: Interaction, language: str | None = None) -> None:
        async def choose_and_show(it: Interaction) -> None:
            if language:
                await actions.servers.choose_language(it, None if language == _AS_DISCORD else language)
            await actions.servers.own_language(it)

        await actions.answer(interaction, "/language", choose_and_show)

    tree.add_command(command("draw", here(actions.turns.draw)))
    tree.add_command(command("rack", here(actions.info.rack)))
    tree.add_command(command("table", here(actions.info.table)))
    group.add_command(command("join", here(actions.lobby.join, actions.tournaments.join)))
    group.add_command(command("start", here(actions.lobby.start, actions.sign_ups.start)))
    group.add_command(command("leave", here(actions.referee.leave, actions.tournaments.leave)))
    group.add_command(command("pause", here(actions.referee.pause)))
    group.add_command(command("end", here(actions.referee.end, actions.tournaments.ask_to_cancel)))
    group.add_command(command("hint", here(actions.turns.hint)))
    group.add_command(command("tables", actions.info.tables))
    group.add_command(command("rules", actions.info.rules))
    group.add_command(command("help", actions.info.help))
    group.add_command(command("review", actions.reviews.latest))
    group.add_command(command("puzzle", actions.exercises.puzzle))
    group.add_command(command("forget-me", actions.servers.ask_to_forget))


def _table_options(callback: _Callback) -> _Callback:
    choices = app_commands.choices(
        level=_choices(labels.LEVELS), rules=_choices(labels.RULE_SETS), clock=_clock_choices(CLOCKS)
    )
    return _describe(**labels.TABLE_OPTIONS)(choices(callback))


def _describe(**options: Phrase) -> Callable[[_Callback], _Callback]:
    return app_commands.describe(**{name: translatable(words) for name, words in options.items()})


def _language_choices() -> list[app_commands.Choice[str]]:
    """Each under its own name, so that it can be found from a language that one cannot read."""
    return [app_commands.Choice(name=each.name, value=code) for code, each in LANGUAGES.items()]


def _chosen(interaction: Interaction) -> Choices:
    """The table options that were given to `new`, `settings` or `tournament`."""
    return {_FIELDS[name]: value for name, value in interaction.namespace if name in _FIELDS}


def _clock_choices(clocks: Iterable[int]) -> list[app_commands.Choice[Any]]:
    return _choices({seconds: partial(clock_in_words, seconds) for seconds in clocks})


def _choices(described: Mapping[Any, Callable[[], str]]) -> list[app_commands.Choice[Any]]:
    return [app_commands.Choice(name=translatable(label), value=value) for value, label in described.items()]
