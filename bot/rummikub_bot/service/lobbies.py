"""Opening a table, sitting down, starting, and stopping early."""

from __future__ import annotations

import secrets
from dataclasses import dataclass, field, replace
from random import Random

from rummikub_engine import Rules
from rummikub_engine.computers import Level
from rummikub_engine.deal import deal
from rummikub_engine.game import Game

from ..match import Closure, Match, Seat
from .errors import Declined, Why
from .matches import Matches, seat_in
from .views import MatchView, PlayerView, match_view, player_view

FEWEST_PLAYERS = 2


@dataclass(frozen=True)
class Person:
    id: int
    name: str


@dataclass(frozen=True)
class Options:
    rules: Rules = field(default_factory=Rules)
    computers: int = 0
    level: Level = "normal"
    assist: bool | None = None


class Lobbies:
    def __init__(self, matches: Matches, random: Random) -> None:
        self._matches, self._random = matches, random

    async def open(self, guild_id: int, channel_id: int, host: Person, options: Options) -> MatchView:
        if not 0 <= options.computers < options.rules.players:
            raise Declined(Why.TOO_MANY_COMPUTERS)
        seats = (Seat(host.id, host.name), *[Seat(computer=options.level)] * options.computers)
        # A random id, so that buttons from before a restored backup never point at another match.
        match = Match(secrets.token_hex(8), guild_id, channel_id, options.rules, seats, options.level, options.assist)
        await self._matches.create(match)
        return match_view(match)

    async def join(self, match_id: str, person: Person) -> PlayerView:
        """Joining again changes nothing."""
        async with self._matches.changing(match_id) as match:
            if match.seat_of(person.id) is None:
                match = await self._seat(match, Seat(person.id, person.name))
            return player_view(match, seat_in(match, person.id))

    async def add_computer(self, match_id: str, user_id: int) -> None:
        async with self._matches.changing(match_id) as match:
            _check_host(match, user_id, Why.ONLY_HOST_SEATS_COMPUTERS)
            await self._seat(match, Seat(computer=match.level))

    async def remove_computer(self, match_id: str, user_id: int) -> None:
        async with self._matches.changing(match_id) as match:
            _check_host(match, user_id, Why.ONLY_HOST_SEATS_COMPUTERS)
            if computers := [number for number, seat in enumerate(match.seats) if seat.computer]:
                await self._unseat(match, computers[-1])

    async def leave(self, match_id: str, user_id: int) -> bool:
        """False once the tiles are dealt, when leaving is a forfeit and needs `Turns.forfeit`."""
        async with self._matches.changing(match_id) as match:
            seat = seat_in(match, user_id)
            if not match.game:
                await self._unseat(match, seat)
            return not match.game

    async def start(self, match_id: str, user_id: int) -> PlayerView:
        async with self._matches.changing(match_id) as match:
            _check_host(match, user_id, Why.ONLY_HOST_STARTS)
            if len(match.seats) < FEWEST_PLAYERS:
                raise Declined(Why.TOO_FEW_PLAYERS)
            rules = replace(match.rules, players=len(match.seats))
            dealt = deal(rules, self._random)
            game = Game.start(rules, dealt)
            after = replace(match, rules=rules, assist=match.assisted, game_number=match.game_number + 1, game=game)
            return player_view(await self._matches.commit(match, after, dealt), match.host)

    async def end(self, match_id: str, user_id: int, *, is_moderator: bool) -> None:
        async with self._matches.changing(match_id) as match:
            is_host = match.seat_of(user_id) == match.host
            if not is_host and not is_moderator:
                raise Declined(Why.ONLY_HOST_ENDS, match.seats[match.host].name)
            closure: Closure = "ended_by_host" if is_host else "ended_by_moderator"
            await self._matches.commit(match, replace(match, closure=closure))

    async def _seat(self, match: Match, seat: Seat) -> Match:
        if match.game:
            raise Declined(Why.ALREADY_STARTED)
        if len(match.seats) >= match.rules.players:
            raise Declined(Why.TABLE_FULL)
        return await self._matches.commit(match, replace(match, seats=(*match.seats, seat)))

    async def _unseat(self, match: Match, seat: int) -> None:
        after = replace(match, seats=match.seats[:seat] + match.seats[seat + 1 :])
        if not after.people:
            after = replace(after, host=0, closure="deserted")
        else:
            after = replace(after, host=after.people[0] if seat == match.host else match.host - (seat < match.host))
        await self._matches.commit(match, after)


def _check_host(match: Match, user_id: int, otherwise: Why) -> None:
    if match.game:
        raise Declined(Why.ALREADY_STARTED)
    if match.seat_of(user_id) != match.host:
        raise Declined(otherwise, match.seats[match.host].name)
