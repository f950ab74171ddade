"""What a host chooses for a table, and a server for its tables."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from rummikub_engine import Rules
from rummikub_engine.computers import Level

FEWEST_PLAYERS, MOST_PLAYERS = 2, 6
MOST_GAMES = 12
DAY = 24 * 60 * 60
LIVE_CLOCKS = (60, 120, 180, 300, 600)
LONG_CLOCKS = (DAY, 3 * DAY)
SLOW_CLOCKS = (*LONG_CLOCKS, 0)
CLOCKS = (*LIVE_CLOCKS, *SLOW_CLOCKS)

Choices = Mapping[str, Any]  # by the name of a field of Options or of Rules; None leaves it as it is


@dataclass(frozen=True)
class Options:
    rules: Rules = Rules(players=MOST_PLAYERS)  # noqa: RUF009 - `players` is the seats on offer
    games: int = 1
    clock: int = 300  # seconds for a turn, or 0
    clock_when_alone: bool = False  # only if the host asked for a clock
    level: Level = "normal"  # of the computers that the lobby adds
    assist: bool | None = None  # None until the deal, unless the host chose
    rated: bool = True  # if the table turns out to have no computers and no assistance

    @property
    def is_slow(self) -> bool:
        """Such a game may take days."""
        return self.clock in SLOW_CLOCKS

    def but(self, choices: Choices) -> Options:
        chosen = {name: value for name, value in choices.items() if value is not None}
        house = {field.name: chosen.pop(field.name) for field in fields(Rules) if field.name in chosen}
        return replace(self, rules=replace(self.rules, **house), **chosen)

    def for_table(self, choices: Choices, computers: int) -> Options:
        """These defaults with a host's choices. Seats are added for computers, unless the host chose how many."""
        implied = {"players": max(self.rules.players, computers + 1), "clock_when_alone": bool(choices.get("clock"))}
        return self.but(implied).but(choices)


@dataclass(frozen=True)
class LiveLeaderboard:
    channel_id: int
    since: str  # the first month whose winners it announces


@dataclass(frozen=True)
class ServerSettings:
    defaults: Options = Options()
    timezone: str = "UTC"
    channels: tuple[int, ...] = ()  # where games may start; empty for anywhere
    leaderboard: LiveLeaderboard | None = None
    language: str = "en"  # of what everyone sees


@dataclass(frozen=True)
class Preferences:
    """How one person likes their panel and their page, at every table."""

    sorts_by_number: bool = False
    in_words: bool = False
    sorts_table: bool = False
    knows_of_lessons: bool = False
    notify: bool = False  # of their turn, by direct message
    muted: bool = False  # this and the next are for the page
    shows_letters: bool = False


@dataclass(frozen=True)
class OwnLanguage:
    chosen: str | None = None
    in_discord: str = "en"  # when they were last seen
