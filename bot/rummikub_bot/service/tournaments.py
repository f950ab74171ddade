"""Tournaments: signing up, the organiser's powers, and dealing each table once a front end has a place for it.

Each change loads, steps and saves in one transaction, which a match's result or departure shares. So it needs no lock,
and a round ends with its last game. Nobody is stored as the organiser: any organiser can stand in, and losing the role
takes the powers away.
"""

from __future__ import annotations

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

from cachetools import TTLCache

from rummikub_engine.events import Left

from ..model import flow
from ..model.match import Match, Seat
from ..model.options import FEWEST_PLAYERS, MOST_PLAYERS, Choices, Options
from ..model.views import MatchView
from ..store import matches as stored_matches
from ..store import servers, tournament_notices
from ..store import tournaments as stored
from ..store.database import Database, Sql
from ..tournaments import rounds
from ..tournaments.notices import TournamentNotice
from ..tournaments.tournament import (
    FEWEST_ENTRANTS,
    MOST_ENTRANTS,
    USUAL_CLOCK,
    USUAL_ROUNDS,
    Plan,
    Tournament,
    TournamentTable,
)
from .errors import Cost, Declined, DeclineReason
from .limits import MOST_TOURNAMENTS, Limits
from .lobbies import Person, Place, check_channel
from .matches import Matches
from .referee import Referee
from .tasks import Tasks, steady_time


class Tournaments:
    """Each action saves its change before returning, or raises Declined. The caller checks who is an organiser.

    A front end subscribes, makes a place for each table that `needs_dealing`, and calls `deal`. The rest runs itself.
    """

    def __init__(
        self, database: Database, matches: Matches, referee: Referee, limits: Limits, tasks: Tasks, random: Random
    ) -> None:
        self._database, self._matches, self._referee = database, matches, referee
        self._limits, self._tasks, self._random, self._now = limits, tasks, random, matches.now
        self._subscribers: list[Callable[[Tournament], None]] = []
        self._latest: TTLCache[str, Tournament] = TTLCache(100, 10, steady_time)

    def subscribe(self, subscriber: Callable[[Tournament], None]) -> None:
        """It is called with each new tournament and each change, once on the disk. It must neither block nor raise."""
        self._subscribers.append(subscriber)

    async def view(self, tournament_id: str) -> Tournament:
        return _found(await self._database.read_latest(stored.load, tournament_id))

    async def to_show(self, tournament_id: str) -> Tournament:
        """For a crowd that asks at once. Nothing is decided by it."""
        return self._latest.get(tournament_id) or self._latest.setdefault(tournament_id, await self.view(tournament_id))

    async def open_in(self, guild_id: int) -> dict[int, str]:
        """By channel."""
        return await self._database.read(stored.open_in_server, guild_id)

    async def held_in(self, place: Place) -> Tournament | None:
        """The one that is still being played in a channel, or whose table was in a thread."""
        hall = place.parent_id or place.channel_id
        if not (found := await self._database.read(stored.latest_in, place.guild_id, hall)):
            return None
        held = await self.view(found)
        is_here = held.has_thread(place.channel_id) if place.parent_id else held.is_open or held.live_tables
        return held if is_here else None

    async def unshown(self) -> list[str]:
        """Those that a front end should look at when it starts."""
        return await self._database.read(stored.unshown)

    async def notices(self, tournament_id: str) -> dict[int, TournamentNotice]:
        """What entrants have yet to be told, oldest first, by numbers that are never used again."""
        return await self._database.read(tournament_notices.waiting, tournament_id)

    async def mark_told(self, tournament_id: str, last: int) -> None:
        """A front end has delivered its notices up to this number."""
        await self._database.write_unsynced(tournament_notices.remove, tournament_id, last)

    async def mark_shown(self, tournament: Tournament) -> None:
        await self._database.write_unsynced(stored.mark_shown, tournament.id, tournament.revision)

    async def options_for(self, guild_id: int, choices: Choices) -> Options:
        """What a new tournament in this server would be played with."""
        usual = {"games": 1, "clock": USUAL_CLOCK, "assist": False, "players": MOST_PLAYERS}
        return (await self._database.read_latest(servers.settings, guild_id)).defaults.but(usual).but(choices)

    async def open(self, place: Place, user_id: int, options: Options, plan: Plan) -> Tournament:
        """With the usual plan, but for what is given."""

        async def create(sql: Sql) -> Tournament:
            settings, now = await servers.settings(sql, place.guild_id), self._now()
            check_channel(settings, place)
            if place.channel_id in (others := await stored.open_in_server(sql, place.guild_id)):
                raise Declined(DeclineReason.TOURNAMENT_HERE)
            if len(others) >= MOST_TOURNAMENTS:
                raise Declined(DeclineReason.TOO_MANY_TOURNAMENTS)
            new = Tournament(secrets.token_hex(8), place.guild_id, place.channel_id, options, USUAL_ROUNDS, False, now)
            await stored.create(sql, new := rounds.settled(replace(new, **plan), now))
            return new

        self._limits.spend(Cost.TABLE, user_id)
        return self._notify(await self._database.write(create))

    async def revise(self, tournament_id: str, choices: Choices, plan: Plan) -> Tournament:
        """Changes what is given, until it starts. Everyone stays signed up."""

        def step(tournament: Tournament) -> Tournament:
            is_overdue = _not_started(tournament).is_overdue and "starts_at" not in plan
            return replace(tournament, options=tournament.options.but(choices), is_overdue=is_overdue, **plan)

        return await self._change(tournament_id, step)

    async def join(self, tournament_id: str, person: Person) -> Tournament:
        """Or rejoin. Joining again changes nothing."""

        def step(tournament: Tournament) -> Tournament:
            entrant = _still_open(tournament).entrants.get(tournament.entrant_of(person.id) or 0)
            if entrant and entrant.status == "in":
                return tournament
            if entrant and entrant.status == "barred":
                raise Declined(DeclineReason.BARRED_FROM_TOURNAMENT)
            if not entrant and not tournament.takes_newcomers:
                raise Declined(DeclineReason.ENTRY_CLOSED)
            if not tournament.rounds_left:
                raise Declined(DeclineReason.NO_ROUNDS_LEFT)
            if len(tournament.active) >= MOST_ENTRANTS:
                raise Declined(DeclineReason.TOURNAMENT_FULL)
            return rounds.joined(tournament, *person)

        return await self._change(tournament_id, step)

    async def leave(self, tournament_id: str, user_id: int) -> Tournament:
        """Out of later rounds. A game that they are playing goes on."""

        def step(tournament: Tournament) -> Tournament:
            if (entrant := _still_open(tournament).entrant_of(user_id)) not in tournament.active:
                raise Declined(DeclineReason.NOT_ENTERED)
            return rounds.withdrawn(tournament, [entrant or 0])

        return await self._change(tournament_id, step)

    async def start(self, tournament_id: str, *, early: bool = False) -> Tournament:
        """Seats the first round. Before its start time that must be `early`, or it is returned as it is."""

        def step(tournament: Tournament) -> Tournament:
            if len(_not_started(tournament).active) < FEWEST_ENTRANTS:
                raise Declined(DeclineReason.TOO_FEW_ENTRANTS)
            is_held_back = not early and (tournament.starts_at or 0) > self._now()
            return tournament if is_held_back else rounds.next_round(tournament, self._random, self._now())

        return await self._change(tournament_id, step)

    async def cancel(self, tournament_id: str) -> Tournament:
        """Each table closes after any game under way, and nobody wins the title."""
        cancelled = await self._change(tournament_id, lambda tournament: rounds.cancelled(_still_open(tournament)))
        for table in cancelled.live_tables:
            with suppress(Declined):  # it has just closed
                async with self._matches.changing(str(table.match_id)) as match:
                    if not match.live_game:  # settling closes it, as it would anyway at the next deal
                        await self._matches.commit(match, match)
        return await self.view(tournament_id)

    async def remove(self, tournament_id: str, user_id: int, target_id: int) -> None:
        """For good, and from any game that they are playing. If it is cut short, calling it again does the rest."""

        def step(tournament: Tournament) -> Tournament:
            return tournament.with_entrant(removable(tournament, user_id, target_id), status="barred")

        table = (await self._change(tournament_id, step)).table_of(target_id)
        if table and table.match_id:
            with suppress(Declined):  # they have left its game, or that has just ended
                await self._referee.kick(table.match_id, user_id, target_id, is_moderator=True)

    async def deal(self, tournament_id: str, table: TournamentTable, channel_id: int) -> None:
        """Starts the table's match there, without anyone who has gone since it was seated. Twice is the same as once.

        If too few are left, or the channel is taken, the table is given up.
        """
        while table in (tournament := await self.view(tournament_id)).tables and table.needs_dealing:
            try:
                await self._deal(tournament, table, channel_id)
            except Declined as refusal:
                if refusal.reason is not DeclineReason.STALE:
                    give_up = partial(
                        Tournament.with_table, table=table, entrants=_present(tournament, table), given_up=True
                    )
                    await self._change(tournament_id, give_up)
            else:
                await self._notify_from_store(tournament_id)

    async def handle_due(self, tournament_id: str) -> None:
        """Does whatever its time has come for, if anything."""
        await self._change(tournament_id, lambda tournament: rounds.when_due(tournament, self._random, self._now()))

    async def forget(self, user_id: int) -> None:
        """Takes them out of every open tournament and its standings, so that its title goes to someone who stayed."""

        def step(tournament: Tournament) -> Tournament:
            if not (entrant := tournament.entrant_of(user_id)):
                return tournament
            return tournament.with_entrant(entrant, user_id=None, name="", status="barred")

        for tournament_id in await self._database.read_latest(stored.entered_by, user_id):
            await self._change(tournament_id, step)

    async def place_gone(self, guild_id: int, channel_id: int | None = None) -> None:
        """Cancels any tournament in a deleted channel, or in a whole server that has removed the bot."""
        for held_in, tournament_id in (await self.open_in(guild_id)).items():
            if channel_id in (None, held_in):
                with suppress(Declined):
                    await self.cancel(tournament_id)

    def on_match_change(self, match: MatchView) -> None:
        """A result or a departure was saved with its effect on the tournament, which subscribers must now hear of."""
        has_departure = match.game and match.game.recent and isinstance(match.game.recent[-1], Left)
        if match.tournament and (has_departure or not match.on_turn):
            self._latest.pop(match.tournament.tournament_id, None)  # pages are woken before the reading below is back
            self._tasks.start(self._notify_from_store(match.tournament.tournament_id))

    async def _deal(self, tournament: Tournament, table: TournamentTable, channel_id: int) -> None:
        present = _present(tournament, table)
        if len(present) < FEWEST_PLAYERS:
            raise Declined(DeclineReason.TOO_FEW_PLAYERS)
        now = self._now()
        match = Match(
            secrets.token_hex(8),
            tournament.guild_id,
            channel_id,
            tournament.options,
            tuple(Seat(tournament.entrants[each].user_id, tournament.entrants[each].name) for each in present),
            now,
            tournament=tournament.place_of(table),
        )

        def step(latest: Tournament) -> Tournament:
            if table not in latest.tables or _present(latest, table) != present:
                raise Declined(DeclineReason.STALE)
            return latest.with_table(table, entrants=present, match_id=match.id)

        async def link(sql: Sql) -> None:
            await stored.change(sql, tournament.id, step, now)
            if await stored_matches.open_in(sql, channel_id):
                raise Declined(DeclineReason.CHANNEL_TAKEN)

        await self._matches.create(match, flow.dealt(match, self._random, now), link)

    async def _change(self, tournament_id: str, step: Callable[[Tournament], Tournament]) -> Tournament:
        return self._notify(_found(await self._database.write(stored.change, tournament_id, step, self._now())))

    async def _notify_from_store(self, tournament_id: str) -> None:
        self._notify(await self.view(tournament_id))

    def _notify(self, tournament: Tournament) -> Tournament:
        self._latest[tournament.id] = tournament
        for subscriber in self._subscribers:
            subscriber(tournament)
        return tournament


def removable(tournament: Tournament, user_id: int, target_id: int) -> int:
    """The entrant that this organiser would remove. Raises Declined if they may not."""
    table = tournament.table_of(target_id)
    if not (entrant := (tournament if table else _still_open(tournament)).entrant_of(target_id)):
        raise Declined(DeclineReason.NOT_AN_ENTRANT)
    if user_id == target_id:
        raise Declined(DeclineReason.KICKING_ONESELF)
    if table and table == tournament.table_of(user_id):
        raise Declined(DeclineReason.OWN_GAME)
    return entrant


def whereabouts(tournament: Tournament, user_id: int) -> Declined:
    """For someone who looks for their game in the wrong place, or at the wrong time."""
    entrant, table = tournament.entrant_of(user_id), tournament.table_of(user_id)
    if thread_id := tournament.thread_of(user_id):
        return Declined(DeclineReason.AT_ANOTHER_TABLE, channels=[thread_id])
    if not tournament.is_open:
        return Declined(DeclineReason.TOURNAMENT_OVER)
    if entrant not in tournament.active:
        reason = DeclineReason.SITTING_OUT if tournament.may_join(user_id) else DeclineReason.NO_TABLE_TO_COME
        return Declined(reason, channels=[tournament.channel_id])
    if tournament.stage == "signing_up" or (table and table.needs_dealing):
        return Declined(DeclineReason.TABLE_TO_COME)
    if not tournament.rounds_left or entrant not in (rounds.finalists(tournament) or tournament.active):
        return Declined(DeclineReason.NO_TABLE_TO_COME, channels=[tournament.channel_id])
    if tournament.stage == "break":
        return Declined(DeclineReason.BETWEEN_ROUNDS, until=tournament.wake_at or 0)
    return Declined(DeclineReason.ROUND_GOES_ON)


def _present(tournament: Tournament, table: TournamentTable) -> tuple[int, ...]:
    return tuple(each for each in table.entrants if tournament.entrants[each].status == "in")


def _found(tournament: Tournament | None) -> Tournament:
    if not tournament:
        raise Declined(DeclineReason.TOURNAMENT_OVER)
    return tournament


def _still_open(tournament: Tournament) -> Tournament:
    return _found(tournament if tournament.is_open else None)


def _not_started(tournament: Tournament) -> Tournament:
    if _still_open(tournament).stage != "signing_up":
        raise Declined(DeclineReason.TOURNAMENT_STARTED)
    return tournament
