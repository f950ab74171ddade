"""What a seated player does once the tiles are dealt."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from rummikub_engine import MoveError
from rummikub_engine.events import Action
from rummikub_engine.game import Game

from ..match import Match
from .errors import Declined, Why
from .matches import Matches, seat_in, with_seat
from .views import PlayerView, player_view


class Turns:
    """A control passes the `revision` it was made for, so that a stale or doubled press does nothing."""

    def __init__(self, matches: Matches, random: Random) -> None:
        self._matches, self._random = matches, random

    async def about_to_play(self, match_id: str, user_id: int) -> PlayerView:
        async with self._matches.changing(match_id) as match:
            seat = seat_in(match, user_id)
            _game_on_turn(match, seat, None)
            return player_view(match, seat)

    async def play(self, match_id: str, user_id: int, move: str, revision: int | None = None) -> PlayerView:
        async with self._matches.changing(match_id) as match:
            seat = seat_in(match, user_id)
            try:
                action = _game_on_turn(match, seat, revision).play(seat, move)
            except (MoveError, Declined):
                await self._matches.commit_seat(match, seat, replace(match.seats[seat], draft=move))
                raise
            return player_view(await self._commit(match, action), seat)

    async def draw(self, match_id: str, user_id: int, revision: int | None = None) -> PlayerView:
        async with self._matches.changing(match_id) as match:
            seat = seat_in(match, user_id)
            return player_view(await self._commit(match, _game_on_turn(match, seat, revision).draw(seat)), seat)

    async def forfeit(self, match_id: str, user_id: int) -> None:
        async with self._matches.changing(match_id) as match:
            await self._commit(match, _game(match).leave(seat_in(match, user_id), self._random))

    async def sort(self, match_id: str, user_id: int, *, by_number: bool) -> PlayerView:
        async with self._matches.changing(match_id) as match:
            seat = seat_in(match, user_id)
            sorter = replace(match.seats[seat], sorts_by_number=by_number)
            return player_view(await self._matches.commit_seat(match, seat, sorter), seat)

    async def _commit(self, match: Match, action: Action) -> Match:
        game = _game(match).after(action)
        after = replace(
            with_seat(match, action.seat, replace(match.seats[action.seat], draft="")),
            game=game,
            host=match.host if match.host in game.seats_in_play else game.seats_in_play[0],
            closure="finished" if game.result else None,
        )
        return await self._matches.commit(match, after, action)


def _game(match: Match) -> Game:
    if not match.game:
        raise Declined(Why.NOT_STARTED, match.seats[match.host].name)
    return match.game


def _game_on_turn(match: Match, seat: int, revision: int | None) -> Game:
    game = _game(match)
    if game.turn != seat:
        raise Declined(Why.NOT_YOUR_TURN, match.seats[game.turn].name)
    if revision not in (None, match.revision):
        raise Declined(Why.STALE)
    return game
