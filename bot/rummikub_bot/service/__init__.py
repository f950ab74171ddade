"""Runs matches: each action is checked, judged and saved here. Nothing in it knows of Discord."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from ..store.boards import BoardStore
from ..store.database import Database
from ..store.matches import MatchStore
from .boards import Boards
from .computers import Computers
from .hints import Hints
from .lobbies import Lobbies
from .matches import Matches
from .searcher import Searcher
from .turns import Turns


class Service:
    def __init__(self, database: Database, searcher: Searcher, clock: Callable[[], float], random: Random) -> None:
        self.matches = Matches(MatchStore(database), clock)
        self.lobbies = Lobbies(self.matches, random)
        self.turns = Turns(self.matches, searcher, random)
        self.computers = Computers(self.matches, self.turns, searcher)
        self.hints = Hints(self.matches, self.turns, searcher)
        self.boards = Boards(BoardStore(database), self.matches)
