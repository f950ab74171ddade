"""What a seated player does once the tiles are dealt."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from rummikub_engine import MoveError
from rummikub_engine.events import Action
from rummikub_engine.game import Game
from rummikub_engine.solver.assist import assisted_play, might_help, still_refused

from ..match import Match
from .errors import Declined, Why
from .matches import Matches, seat_in, with_seat
from .searcher import Searcher
from .views import PlayerView, player_view


class Turns:
    """A control passes the `revision` it was made for, so that a stale or doubled press does nothing."""

    def __init__(self, matches: Matches, searcher: Searcher, random: Random) -> None:
        self._matches, self._searcher, self._random = matches, searcher, random

    async def about_to_play(self, match_id: str, user_id: int) -> PlayerView:
        async with self._matches.changing(match_id) as match:
            seat = seat_in(match, user_id)
            game_on_turn(match, seat, None)
            return player_view(match, seat)

    async def play(self, match_id: str, user_id: int, move: str, revision: int | None = None) -> PlayerView:
        async with self._matches.changing(match_id) as match:
            seat = seat_in(match, user_id)
            try:
                return player_view(
                    await self._commit(match, game_on_turn(match, seat, revision).play(seat, move)), seat
                )
            except (MoveError, Declined) as error:
                await self._matches.commit_seat(match, seat, replace(match.seats[seat], draft=move))
                if not (isinstance(error, MoveError) and match.assisted and might_help(error, move)):
                    raise
                refusal = error
        # Outside the lock; the revision drops the answer if the game moves on meanwhile.
        if not (play := await self._searcher.run(assisted_play, _game(match).position(seat), move)):
            raise still_refused(refusal)
        async with self._matches.changing(match_id) as current:
            action = game_on_turn(current, seat, match.revision).play(seat, play.move)
            return player_view(await self._commit(current, action), seat)

    async def take_for_computer(self, match_id: str, revision: int, move: str | None) -> None:
        async with self._matches.changing(match_id) as match:
            game = game_on_turn(match, _game(match).turn, revision)
            await self._commit(match, game.play(game.turn, move) if move else game.draw(game.turn))

    async def draw(self, match_id: str, user_id: int, revision: int | None = None) -> PlayerView:
        async with self._matches.changing(match_id) as match:
            seat = seat_in(match, user_id)
            return player_view(await self._commit(match, game_on_turn(match, seat, revision).draw(seat)), seat)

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
        rested = replace(match.seats[action.seat], draft="", hint_step=0)
        after = replace(with_seat(match, action.seat, rested), game=game)
        if game.result or not after.people:
            after = replace(after, closure="finished" if game.result else "deserted")
        elif match.host not in after.people:
            after = replace(after, host=after.people[0])
        return await self._matches.commit(match, after, action)


def _game(match: Match) -> Game:
    if not match.game:
        raise Declined(Why.NOT_STARTED, match.seats[match.host].name)
    return match.game


def game_on_turn(match: Match, seat: int, revision: int | None) -> Game:
    game = _game(match)
    if game.turn != seat:
        raise Declined(Why.NOT_YOUR_TURN, match.seats[game.turn].name)
    if revision not in (None, match.revision):
        raise Declined(Why.STALE)
    return game
