"""Runs matches: each action is checked, judged and saved here. Nothing in it knows of Discord."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from ..store.database import Database
from .boards import Boards
from .clocks import Clocks
from .computers import Computers
from .drafting import Drafting
from .exercises import Exercises
from .hints import Hints
from .limits import Limits
from .lobbies import Lobbies
from .matches import Matches
from .people import People
from .puzzles import Puzzles
from .referee import Referee
from .reviews import Reviews
from .searcher import Searcher
from .servers import Servers
from .timekeeper import Timekeeper
from .turns import Turns


class Service:
    """`searcher` serves live games, and `background` everything that can wait."""

    def __init__(
        self, database: Database, searcher: Searcher, background: Searcher, clock: Callable[[], float], random: Random
    ) -> None:
        self.clock = clock
        limits = Limits()
        self.matches = matches = Matches(database, clock)
        self.drafting = Drafting(searcher, limits)
        self.lobbies = Lobbies(database, matches, limits, random)
        self.turns = Turns(matches, self.drafting)
        self.referee = Referee(matches, random)
        self.computers = Computers(matches, self.turns, searcher)
        self.hints = Hints(matches, self.turns, self.drafting, searcher, limits)
        self.boards = Boards(database, matches)
        self.clocks = Clocks(database, matches, random)
        self.timekeeper = Timekeeper(database, self.clocks, clock)
        self.servers = Servers(database, self.boards, clock)
        self.people = People(database, matches, limits, random)
        self.exercises = Exercises(database, self.drafting, clock)
        self.puzzles = Puzzles(database, self.exercises, background, clock)
        self.reviews = Reviews(database, matches, self.exercises, background, limits)
        matches.on_wake_set, matches.follow_wall_clock = (
            self.timekeeper.schedule_wake,
            self.timekeeper.follow_wall_clock,
        )
