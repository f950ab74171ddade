"""Runs matches: each action is checked, judged and saved here. Nothing in it knows of Discord."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from ..store.database import Database
from ..tournaments.tournament import Tournament
from .admission import Admission
from .audience import Audience
from .clocks import Clocks
from .company import Company
from .computers import Computers
from .directory import Directory
from .drafting import Drafting
from .dragging import Dragging
from .exercises import Exercises
from .guests import Guests
from .hints import Hints
from .languages import Languages
from .limits import Limits
from .links import Links
from .lobbies import Lobbies
from .matches import Matches
from .people import People
from .practice import Practice
from .puzzles import Puzzles
from .reader import MoveReader
from .recovery import bring_back_matches
from .referee import Referee
from .reviews import Reviews
from .searcher import Searcher
from .servers import Servers
from .sign_ins import SignIns
from .takebacks import Takebacks
from .tasks import Tasks, steady_time
from .timekeeper import Timekeeper
from .tournaments import Tournaments
from .turns import Turns
from .watchers import Watchers


class Service:
    """Everything that a front end can do. Between `start` and `close`, computers move and deadlines fire unasked.

    A front end calls the actions through `admission`, subscribes to `matches`, and tells `clocks` when it has announced
    a turn. An action returns only once its change is saved, and raises Declined, MoveError or StorageError otherwise.
    `searcher` serves live games, and `background` everything that can wait.
    """

    def __init__(
        self,
        database: Database,
        searcher: Searcher,
        background: Searcher,
        clock: Callable[[], float],
        random: Random,
        steady_clock: Callable[[], float] = steady_time,
    ) -> None:
        self.clock, self._database, self._random = clock, database, random
        limits = Limits()
        self._tasks = Tasks()
        self.watchers = watchers = Watchers()
        self.company = Company(watchers, clock)
        self.timekeeper = Timekeeper(database, clock, steady_clock, watchers)
        self.admission = Admission(database, self.timekeeper)
        self.matches = matches = Matches(database, self.timekeeper, watchers, self._tasks, clock, random)
        self.reader = MoveReader(searcher, limits)
        self.drafting = Drafting(self.reader, searcher, limits)
        self.lobbies = Lobbies(database, matches, limits, random)
        self.turns = Turns(matches, self.drafting)
        self.referee = Referee(database, matches, random)
        self.takebacks = Takebacks(matches, random)
        self.computers = Computers(database, matches, self.turns, searcher, self._tasks)
        self.hints = Hints(matches, self.turns, searcher, limits)
        self.clocks = Clocks(database, matches, self.admission, random)
        self.tournaments = Tournaments(database, matches, self.referee, limits, self._tasks, random)
        self.directory = Directory(database, matches, self.tournaments)
        self.languages = Languages(database, watchers)
        self.people = People(database, matches, self.tournaments, self.languages, watchers, limits, random)
        self.servers = Servers(database, matches, self.tournaments, self.people, clock)
        self.audience = Audience(database, matches, watchers)
        self.guests = Guests(database, matches, self.lobbies, watchers)
        self.exercises = Exercises(database, self.drafting, watchers, clock)
        self.dragging = Dragging(matches, self.exercises, self.drafting)
        self.sign_ins = SignIns(database, watchers, clock)
        self.links = Links(database, matches, self.exercises, self.sign_ins)
        self.puzzles = Puzzles(database, self.exercises, background, clock)
        self.practice = Practice(database, self.exercises, background, limits, random)
        self.reviews = Reviews(database, matches, self.exercises, background, limits)
        matches.subscribe(lambda match: self.timekeeper.schedule_wake(match.wake_at))
        matches.subscribe(self.computers.on_change)
        matches.subscribe(self.tournaments.on_match_change)
        self.tournaments.subscribe(lambda tournament: self.timekeeper.schedule_wake(tournament.wake_at))
        self.tournaments.subscribe(self._wake_finished_tables)

    async def start(self, *, clocks_held: bool = False) -> None:
        """Carries on from the last stop. Held clocks wait for `timekeeper.release`, once players can reach the bot."""
        await self.timekeeper.open(self.clocks.handle_due, self.tournaments.handle_due)
        await self.people.forget_again()
        await bring_back_matches(self._database, self.matches, self._random)
        await self.computers.resume()
        if not clocks_held:
            await self.timekeeper.release()

    async def close(self) -> None:
        """Stops the clocks and the computers. The database and the searchers are the caller's to close, afterwards."""
        await self.timekeeper.close()
        await self._tasks.close()

    def _wake_finished_tables(self, tournament: Tournament) -> None:
        """Their players are waiting to hear what comes next."""
        for match_id in filter(None, (table.match_id for table in tournament.tables if table.is_over)):
            self.watchers.wake(match_id)
