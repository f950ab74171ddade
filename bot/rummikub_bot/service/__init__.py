"""Runs matches: each action is checked, judged and saved here. Nothing in it knows of Discord."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from ..store.boards import BoardStore
from ..store.database import Database
from ..store.matches import MatchStore
from .boards import Boards
from .lobbies import Lobbies
from .matches import Matches
from .turns import Turns


class Service:
    def __init__(self, database: Database, clock: Callable[[], float], random: Random) -> None:
        self.matches = Matches(MatchStore(database), clock)
        self.lobbies = Lobbies(self.matches, random)
        self.turns = Turns(self.matches, random)
        self.boards = Boards(BoardStore(database), self.matches)
