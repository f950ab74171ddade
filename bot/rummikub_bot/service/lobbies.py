"""Opening a table, sitting down, and dealing each game."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from itertools import filterfalse
from random import Random
from typing import NamedTuple

from ..model import flow
from ..model.allowed import Act, allowed
from ..model.guests import is_guest
from ..model.match import Match, Seat
from ..model.options import FEWEST_PLAYERS, Choices, Options, ServerSettings
from ..model.owners import OwnerKind
from ..model.views import MatchView, PlayerView, match_view, player_view
from ..store import matches as stored
from ..store import servers
from ..store.database import Database, Sql
from .errors import Cost, Declined, DeclineReason
from .limits import MOST_HOSTED, MOST_HOSTED_SLOW, MOST_IN_A_SERVER, Limits
from .matches import Matches, refuse_in_tournaments, seat_in


class Person(NamedTuple):
    id: int
    name: str


class Place(NamedTuple):
    guild_id: int
    channel_id: int
    parent_id: int | None = None  # of a thread


class Lobbies:
    """Each action saves its change before returning, or raises Declined and changes nothing."""

    def __init__(self, database: Database, matches: Matches, limits: Limits, random: Random) -> None:
        self._database, self._matches, self._limits, self._random = database, matches, limits, random

    async def options_for(self, guild_id: int, choices: Choices, computers: int = 0) -> Options:
        """What a new table in this server would be played with."""
        return (await self._database.read_latest(servers.settings, guild_id)).defaults.for_table(choices, computers)

    async def open(self, place: Place, host: Person, options: Options, computers: int = 0) -> MatchView:
        """With computers, the tiles are dealt at once."""
        if not 0 <= computers < options.rules.players:
            raise Declined(DeclineReason.TOO_MANY_COMPUTERS)
        match = self._new(place, Seat(host.id, host.name), options, computers)
        return match_view(await self._create(place, match, deal=bool(computers)))

    async def check_room(self, place: Place, host_id: int, options: Options) -> None:
        """Declines as `open` would, so that no thread is made for a table that cannot be had."""
        await self._database.read(_check_room, place, host_id, options)

    async def rematch(self, match_id: str, place: Place, person: Person, *, joins_any: bool = True) -> PlayerView:
        """The first to ask opens the table, with seats reserved for the rest.

        Asking after any game then joins it, or without `joins_any`, only after a game that it follows or with a seat.
        """
        after = None if joins_any else match_id
        if not (waiting := await self._waiting_for(person, place, after)):
            try:
                match = await self._open_rematch(await self._matches.load(match_id), place, person)
                return await self._matches.view_for(match.id, person.id)
            except Declined:
                if not (waiting := await self._waiting_for(person, place, after)):  # two asked at once
                    raise
        return await self.join(waiting, person, only_if_reserved=is_guest(person.id))

    async def join(self, match_id: str, person: Person, *, only_if_reserved: bool = False) -> PlayerView:
        """Joining again changes nothing."""
        async with self._matches.changing(match_id) as match:
            if match.seat_of(person.id) is None:
                if person.id in match.barred:
                    raise Declined(DeclineReason.BARRED)
                if only_if_reserved and not match.game and person.id not in match.reserved:
                    raise Declined(DeclineReason.STALE)
                is_helped = person.id in match.reserved_helped
                lobby = _seated(match, Seat(person.id, person.name, is_guest=is_guest(person.id), is_helped=is_helped))
                change = flow.answered(lobby, person.id, self._random, self._matches.now())
                await self._matches.commit(match, *change)
        return await self._matches.view_for(match_id, person.id)  # loaded for their preferences

    async def decline(self, match_id: str, user_id: int) -> None:
        """Gives up a seat that is reserved, but never one that has been taken."""
        async with self._matches.changing(match_id) as match:
            if user_id in match.reserved:
                await self._matches.commit(match, *flow.answered(match, user_id, self._random, self._matches.now()))

    async def add_computer(self, match_id: str, user_id: int) -> None:
        """For the host, before the deal. It plays at the table's level."""
        async with self._matches.changing(match_id) as match:
            lobby = self._as_host(match, user_id, DeclineReason.ONLY_HOST_SEATS_COMPUTERS)
            await self._matches.commit(match, _seated(lobby, Seat(computer=match.options.level)))

    async def remove_computer(self, match_id: str, user_id: int) -> None:
        """For the host, before the deal. The last one seated goes, if there is one."""
        async with self._matches.changing(match_id) as match:
            lobby = self._as_host(match, user_id, DeclineReason.ONLY_HOST_SEATS_COMPUTERS)
            if computers := [number for number, seat in enumerate(match.seats) if seat.computer]:
                change = flow.without(lobby, computers[-1], "left", self._random, self._matches.now())
                await self._matches.commit(match, *change)

    async def reserve(self, match_id: str, user_id: int, members: Collection[int] | None) -> MatchView:
        """Replaces the members' reservations. With None, only checks that this person may."""
        async with self._matches.changing(match_id) as match:
            lobby = self._as_host(match, user_id, DeclineReason.ONLY_HOST_RESERVES)
            if members is None:
                return match_view(await self._matches.commit_privately(match, lobby))
            guests = filter(is_guest, match.reserved)
            return match_view(await self._matches.commit(match, _reserving(lobby, {*members, *guests})))

    async def reserve_for_guests(self, match_id: str, user_id: int, guests: Collection[Person]) -> MatchView:
        """Replaces theirs. The caller checks that this person may invite, and that the guests are this server's."""
        async with self._matches.changing(match_id) as match:
            lobby = self._as_host(match, user_id, DeclineReason.ONLY_HOST_RESERVES)
            members, names = filterfalse(is_guest, match.reserved), dict(guests)
            lobby = replace(lobby, reserved_names={**match.reserved_names, **names})
            return match_view(await self._matches.commit(match, _reserving(lobby, {*members, *names})))

    async def lend_a_hand(self, match_id: str, user_id: int, helped: Collection[int] | None) -> MatchView:
        """Gives these people a helping hand, and nobody else. With None, only checks that this person may."""
        async with self._matches.changing(match_id) as match:
            lobby = self._as_host(match, user_id, DeclineReason.ONLY_HOST_HELPS)
            if helped is None:
                return match_view(await self._matches.commit_privately(match, lobby))
            seats = tuple(replace(seat, is_helped=seat.user_id in helped) for seat in match.seats)
            expected = match.reserved.intersection(helped)
            if (seats, expected) == (match.seats, match.reserved_helped):
                return match_view(match)
            return match_view(await self._matches.commit(match, replace(lobby, seats=seats, reserved_helped=expected)))

    async def start(self, match_id: str, user_id: int) -> PlayerView:
        """Deals the first game, whatever seats are still reserved. For the host, or anyone seated in their place."""
        async with self._matches.changing(match_id) as match:
            if match.game:
                raise Declined(DeclineReason.ALREADY_STARTED)
            seat = seat_in(match, user_id)
            if self._matches.now() < (until := allowed(match, seat)[Act.START]):
                raise Declined(DeclineReason.ONLY_HOST_STARTS, match.names[match.host], until=until)
            if len(match.seats) < FEWEST_PLAYERS:
                raise Declined(DeclineReason.TOO_FEW_PLAYERS)
            return player_view(await self._deal(match), seat)

    async def ready(self, match_id: str, user_id: int, game_number: int) -> PlayerView:
        """For the game after this one. A late or doubled press changes nothing."""
        async with self._matches.changing(match_id) as match:
            refuse_in_tournaments(match)
            seat = seat_in(match, user_id)
            if match.game_number == game_number and Act.READY in allowed(match, seat):
                return player_view(await self._matches.commit(match, match.with_seat(seat, ready=True)), seat)
            return player_view(match, seat)

    async def _waiting_for(self, person: Person, place: Place, after: str | None) -> str | None:
        """The channel's table, if it has a seat for this person, or is a rematch: of that match, if one is named."""
        if not (match_id := await self._database.read_latest(stored.open_in, place.channel_id)):
            return None
        match = await self._matches.load(match_id)
        return (
            match_id
            if person.id in match.concerned or (match.rematch_of and after in (None, match.rematch_of))
            else None
        )

    async def _open_rematch(self, old: Match, place: Place, host: Person) -> Match:
        refuse_in_tournaments(old)
        if old.seat_of(host.id) is None:
            raise Declined(DeclineReason.ONLY_PLAYERS_REMATCH)
        others = {each.user_id: each.name for each in old.seats if each.user_id and not each.has_left}
        del others[host.id]
        helped = frozenset(each.user_id for each in old.seats if each.user_id and each.is_helped)
        seat = Seat(host.id, host.name, is_helped=host.id in helped)
        match = self._new(place, seat, old.options, len(old.players) - len(old.people))
        match = replace(match, reserved_helped=helped.intersection(others))
        match = replace(match, reserved=frozenset(others), reserved_names=others, barred=old.barred, rematch_of=old.id)
        return await self._create(place, match, deal=old.is_solo)

    def _new(self, place: Place, host: Seat, options: Options, computers: int) -> Match:
        seats = (host, *[Seat(computer=options.level)] * computers)
        now = self._matches.now()
        return Match(OwnerKind.MATCH.new_id(), place.guild_id, place.channel_id, options, seats, now, waiting_since=now)

    async def _create(self, place: Place, match: Match, *, deal: bool = False) -> Match:
        host_id = match.seats[0].user_id or 0
        if is_guest(host_id):
            raise Declined(DeclineReason.NOT_FOR_GUESTS)
        dealt = flow.dealt(match, self._random, match.changed_at) if deal else None
        self._limits.spend(Cost.TABLE, host_id)
        return await self._matches.create(match, dealt, lambda sql: _check_room(sql, place, host_id, match.options))

    async def _deal(self, match: Match) -> Match:
        return await self._matches.commit(match, *flow.dealt(match, self._random, self._matches.now()))

    def _as_host(self, match: Match, user_id: int, otherwise: DeclineReason) -> Match:
        """The lobby, with its host just heard from. Raises Declined for anyone else, or after the deal."""
        if match.game:
            raise Declined(DeclineReason.ALREADY_STARTED)
        if match.seat_of(user_id) != match.host:
            raise Declined(otherwise, match.names[match.host])
        return replace(match, waiting_since=self._matches.now())


def check_seat_for(match: Match, user_id: int | None) -> None:
    """Raises Declined unless one is free for this person, or for a newcomer."""
    free, reserved = match.options.rules.players - len(match.seats), match.reserved - {user_id}
    if match.game:
        raise Declined(DeclineReason.ALREADY_STARTED)
    if free <= len(reserved):
        raise Declined(DeclineReason.SEATS_RESERVED if free else DeclineReason.TABLE_FULL)


def _seated(match: Match, seat: Seat) -> Match:
    check_seat_for(match, seat.user_id)
    return replace(match, seats=(*match.seats, seat))


def _reserving(lobby: Match, people: set[int]) -> Match:
    reserved = frozenset(each for each in people if lobby.seat_of(each) is None) - lobby.barred
    if len(lobby.seats) + len(reserved) > lobby.options.rules.players:
        raise Declined(DeclineReason.TOO_MANY_RESERVED)
    return replace(lobby, reserved=reserved)


def check_channel(settings: ServerSettings, place: Place) -> None:
    """Raises Declined unless games may start there."""
    channels = settings.channels
    if channels and place.channel_id not in channels and place.parent_id not in channels:
        raise Declined(DeclineReason.WRONG_CHANNEL, channels=channels)


async def _check_room(sql: Sql, place: Place, host_id: int, options: Options) -> None:
    check_channel(await servers.settings(sql, place.guild_id), place)
    holder, hosted, in_server = await stored.crowding(sql, place.guild_id, place.channel_id, host_id, options.is_slow)
    if holder:
        raise Declined(DeclineReason.CHANNEL_TAKEN)
    if options.is_slow and hosted >= MOST_HOSTED_SLOW:
        raise Declined(DeclineReason.HOSTING_TOO_MANY_SLOW)
    if not options.is_slow and hosted >= MOST_HOSTED:
        raise Declined(DeclineReason.HOSTING_TOO_MANY)
    if in_server >= MOST_IN_A_SERVER:
        raise Declined(DeclineReason.SERVER_FULL)
