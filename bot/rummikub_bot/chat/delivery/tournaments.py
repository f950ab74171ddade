"""Keeps each tournament's channel up with it: the live message, the announcements, and a thread for each table.

Discord cannot be asked to make a thread only once, but a message can have just one, under the message's own id. So a
table's seating is posted once and remembered, and its thread is started from that.
"""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import replace
from itertools import groupby, islice

import discord

from ...language import speaking
from ...service import Service
from ...service.tasks import Tasks
from ...tournaments.notices import TournamentNotice, still_holds
from ...tournaments.tournament import Tournament, TournamentTable
from ..screens.screen import Screen
from ..screens.tournaments import tournament_screen
from ..text import standings as words
from ..text.board import STAND_IN_NAME
from ..text.tournament_notices import notice
from . import failures
from .posts import Destination, Posts
from .refresher import refresher
from .request_queue import Priority, RequestQueue

_MOST_PINGED = 50  # a message holds 2,000 characters
_SECONDS_AFTER_A_REFUSAL = 60
_SECONDS_BETWEEN_TABLES = 2  # where the channel has a game too, whose boards share its limit


class TournamentPublisher:
    def __init__(
        self, client: discord.Client, service: Service, posts: Posts, requests: RequestQueue, tasks: Tasks
    ) -> None:
        self._client, self._tournaments, self._servers = client, service.tournaments, service.servers
        self._posts, self._requests = posts, requests
        self._messages = refresher("The message of tournament", self._show, tasks)
        self._tables = refresher("A table of tournament", self._open_tables, tasks)
        self._refused: set[str] = set()

    def on_change(self, tournament: Tournament) -> None:
        self._messages.wake(tournament.id)
        if any(table.needs_dealing for table in tournament.tables) and tournament.id not in self._refused:
            self._tables.wake(tournament.id)

    def bring_back(self, tournament: Tournament) -> None:
        """Posts the live message again, if it has been deleted."""
        self._posts.doubt(tournament.guild_id, _destination(tournament, "standings").name)
        self._refresh(tournament.id)

    async def resume(self) -> None:
        """After a start or an outage."""
        for tournament_id in await self._tournaments.unshown():
            self._refresh(tournament_id)

    def _refresh(self, tournament_id: str) -> None:
        self._messages.wake(tournament_id)
        self._tables.wake(tournament_id)

    async def _show(self, tournament_id: str) -> None:
        notices = await self._tournaments.notices(tournament_id)  # first, so that none is newer than the tournament
        tournament = await self._tournaments.view(tournament_id)
        is_blocked = tournament_id in self._refused and any(table.needs_dealing for table in tournament.tables)

        def draw(*, names: bool) -> Screen:
            warning = words.cannot_open_tables(tournament) if is_blocked else ""
            return tournament_screen(_shown(tournament, names), warning)

        async with self._posting_for(tournament):
            message_id = await self._posts.keep(_destination(tournament, "standings"), draw)
            link = f"https://discord.com/channels/{tournament.guild_id}/{tournament.channel_id}/{message_id}"
            if tournament.stage in ("break", "finished"):
                occasion, text = f"{tournament.stage} {tournament.round}", words.announcement(tournament, link)
                await self._say(tournament, occasion, text, _people(tournament, tournament.winners))
            await self._tell(tournament, notices, link)
        if not tournament.is_open:
            await self._tournaments.mark_shown(tournament)

    async def _tell(self, tournament: Tournament, notices: dict[int, TournamentNotice], link: str) -> None:
        for topic, same in groupby(notices, lambda number: notices[number].topic):
            while numbers := list(islice(same, _MOST_PINGED)):
                people = _people(tournament, dict.fromkeys(notices[each].entrant for each in numbers))
                if people and still_holds(topic, tournament):
                    text = notice(topic, people, tournament, link)
                    await self._say(tournament, f"notice {numbers[-1]}", text, people)
                await self._tournaments.mark_told(tournament.id, numbers[-1])

    async def _say(self, tournament: Tournament, occasion: str, text: str, pinged: list[int]) -> None:
        await self._posts.once(_destination(tournament, occasion), lambda **_: text, pinged)

    async def _open_tables(self, tournament_id: str) -> None:
        """One at a time, so that no more than one request is ever ahead of another game's board."""
        while True:
            tournament = await self._tournaments.view(tournament_id)
            if not (table := next((each for each in tournament.tables if each.needs_dealing), None)):
                self._refused.discard(tournament_id)
                return
            try:
                async with self._posting_for(tournament):
                    thread_id = await self._thread(tournament, table)
                    self._refused.discard(tournament_id)
                    await self._tournaments.deal(tournament_id, table, thread_id)
            except discord.HTTPException as error:
                if not failures.is_passing(error):
                    self._refused.add(tournament_id)
                    self._tables.wake_in(_SECONDS_AFTER_A_REFUSAL, tournament_id)
                    self._messages.wake(tournament_id)
                raise
            if tournament.channel_id in await self._servers.open_matches(tournament.guild_id):
                await asyncio.sleep(_SECONDS_BETWEEN_TABLES)

    async def _thread(self, tournament: Tournament, table: TournamentTable) -> int:
        def draw(*, names: bool) -> str:
            return words.seating(_shown(tournament, names), table)

        destination = _destination(tournament, f"table {table.round} {table.number}")
        channel = self._client.get_partial_messageable(tournament.channel_id, guild_id=tournament.guild_id)
        message = channel.get_partial_message(await self._posts.once(destination, draw))
        if not message.guild:
            raise ConnectionError  # the gateway has yet to list the server, and discord.py needs it
        await self._requests.wait_for_turn(Priority.TOURNAMENT)
        try:
            return (await message.create_thread(name=words.title_of(tournament, table), auto_archive_duration=60)).id
        except discord.HTTPException as error:
            if error.code == failures.HAS_A_THREAD:
                return message.id
            if error.code == failures.MESSAGE_GONE:
                if await self._is_a_thread(message.id):  # an earlier try made it, and it outlived the message
                    return message.id
                await self._posts.remove(tournament.guild_id, destination.name)  # the next try posts it again
            raise

    async def _is_a_thread(self, channel_id: int) -> bool:
        await self._requests.wait_for_turn(Priority.TOURNAMENT)
        try:
            await self._client.fetch_channel(channel_id)
        except discord.NotFound:
            return False
        return True

    @asynccontextmanager
    async def _posting_for(self, tournament: Tournament) -> AsyncIterator[None]:
        """In its server's language. It is cancelled if its channel turns out to be gone."""
        try:
            with speaking(await self._servers.language(tournament.guild_id)):
                yield
        except discord.HTTPException as error:
            if error.code in failures.CHANNEL_GONE:
                await self._tournaments.place_gone(tournament.guild_id, tournament.channel_id)
            elif failures.is_passing(error) or tournament.is_open:
                raise


def _destination(tournament: Tournament, what: str) -> Destination:
    return Destination(tournament.guild_id, f"{tournament.id} {what}", tournament.channel_id)


def _people(tournament: Tournament, entrants: Iterable[int]) -> list[int]:
    """Those of them who have not been erased or struck off."""
    known = (tournament.entrants[each] for each in entrants if each in tournament.entrants)
    return [each.user_id for each in known if each.user_id]


def _shown(tournament: Tournament, names: bool) -> Tournament:
    if names:
        return tournament
    unnamed = {n: replace(each, name=STAND_IN_NAME(number=n)) for n, each in tournament.entrants.items()}
    return replace(tournament, entrants=unnamed)
