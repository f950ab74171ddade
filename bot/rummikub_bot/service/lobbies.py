"""Opening a table, sitting down, starting, and stopping early."""

from __future__ import annotations

import secrets
from dataclasses import replace
from random import Random

from rummikub_engine import Rules
from rummikub_engine.deal import deal
from rummikub_engine.game import Game

from ..match import Closure, Match, Seat
from .errors import Declined, Why
from .matches import Matches, seat_in
from .views import MatchView, Person, PlayerView, match_view, player_view

FEWEST_PLAYERS = 2


class Lobbies:
    def __init__(self, matches: Matches, random: Random) -> None:
        self._matches, self._random = matches, random

    async def open(self, guild_id: int, channel_id: int, host: Person, rules: Rules) -> MatchView:
        # A random id, so that buttons from before a restored backup never point at another match.
        match = Match(secrets.token_hex(8), guild_id, channel_id, rules, (Seat(host.id, host.name),))
        await self._matches.create(match)
        return match_view(match)

    async def join(self, match_id: str, person: Person) -> PlayerView:
        """Joining again changes nothing."""
        async with self._matches.changing(match_id) as match:
            if match.seat_of(person.id) is None:
                if match.game:
                    raise Declined(Why.ALREADY_STARTED)
                if len(match.seats) >= match.rules.players:
                    raise Declined(Why.TABLE_FULL)
                seats = (*match.seats, Seat(person.id, person.name))
                match = await self._matches.commit(match, replace(match, seats=seats))
            return player_view(match, seat_in(match, person.id))

    async def leave(self, match_id: str, user_id: int) -> bool:
        """False once the tiles are dealt, when leaving is a forfeit and needs `Turns.forfeit`."""
        async with self._matches.changing(match_id) as match:
            seat = seat_in(match, user_id)
            if match.game:
                return False
            seats = match.seats[:seat] + match.seats[seat + 1 :]
            host = 0 if seat == match.host else match.host - (seat < match.host)
            after = replace(match, seats=seats, host=host, closure=None if seats else "deserted")
            await self._matches.commit(match, after)
            return True

    async def start(self, match_id: str, user_id: int) -> PlayerView:
        async with self._matches.changing(match_id) as match:
            if match.game:
                raise Declined(Why.ALREADY_STARTED)
            if match.seat_of(user_id) != match.host:
                raise Declined(Why.ONLY_HOST_STARTS, match.seats[match.host].name)
            if len(match.seats) < FEWEST_PLAYERS:
                raise Declined(Why.TOO_FEW_PLAYERS)
            rules = replace(match.rules, players=len(match.seats))
            dealt = deal(rules, self._random)
            after = replace(match, rules=rules, game_number=match.game_number + 1, game=Game.start(rules, dealt))
            return player_view(await self._matches.commit(match, after, dealt), match.host)

    async def end(self, match_id: str, user_id: int, *, is_moderator: bool) -> None:
        async with self._matches.changing(match_id) as match:
            is_host = match.seat_of(user_id) == match.host
            if not is_host and not is_moderator:
                raise Declined(Why.ONLY_HOST_ENDS, match.seats[match.host].name)
            closure: Closure = "ended_by_host" if is_host else "ended_by_moderator"
            await self._matches.commit(match, replace(match, closure=closure))
