"""What a seated player does once the tiles are dealt."""

from __future__ import annotations

from rummikub_engine import MoveError, Position
from rummikub_engine.events import Action
from rummikub_engine.game import Game

from ..model import flow
from ..model.draft import Draft
from ..model.match import Match
from ..model.views import PlayerView, player_view
from .drafting import Drafting, Edit, Seen, with_text
from .errors import Declined, DeclineReason
from .matches import Matches, seat_in


class Turns:
    """A control passes the `revision` it was made for, so that a stale or doubled press does nothing."""

    def __init__(self, matches: Matches, drafting: Drafting) -> None:
        self._matches, self._drafting = matches, drafting

    async def position(self, match_id: str, user_id: int) -> tuple[PlayerView, Position]:
        async with self._matches.changing(match_id) as match:
            seat = seat_in(match, user_id)
            return player_view(match, seat), live_game(match).position(seat)

    async def play(self, match_id: str, user_id: int, move: str, revision: int | None = None) -> PlayerView:
        """A move that is refused, or comes out of turn, is kept as the draft."""
        async with self._matches.changing(match_id) as match:
            seat = seat_in(match, user_id)
            live_game(match)
            draft = with_text(match.seats[seat].draft, move)
            return await self._play(match, seat, move, draft, revision)

    async def finish(self, match_id: str, user_id: int, seen: Seen) -> tuple[PlayerView, str]:
        """Plays the draft, and returns it as text. Only a change to the draft makes it stale, not a wait."""
        async with self._matches.changing(match_id) as match:
            seat = seat_in(match, user_id)
            position, draft = live_game(match).position(seat), match.seats[seat].draft
            draft = await self._drafting.completed(position, draft, seen, user_id, match.assisted)
            return await self._play(match, seat, draft.text, draft, None), draft.text

    async def edit(self, match_id: str, user_id: int, edit: Edit, seen: Seen) -> PlayerView:
        async with self._matches.changing(match_id) as match:
            seat = seat_in(match, user_id)
            position, draft = live_game(match).position(seat), match.seats[seat].draft
            draft = await self._drafting.edited(position, draft, edit, seen, user_id, match.assisted)
            return player_view(await self._matches.commit_privately(match, match.with_seat(seat, draft=draft)), seat)

    async def draw(self, match_id: str, user_id: int, revision: int | None = None, *, sure: bool = False) -> PlayerView:
        async with self._matches.changing(match_id) as match:
            seat = seat_in(match, user_id)
            game, draft = game_on_turn(match, seat, revision), match.seats[seat].draft
            if draft.text and not sure and (await self._drafting.preview(game.position(seat), draft)).playable:
                raise Declined(DeclineReason.DRAFT_WOULD_GO)
            return player_view(await self._commit(match, game.draw(seat)), seat)

    async def take_for_computer(self, match_id: str, revision: int, move: str | None) -> None:
        async with self._matches.changing(match_id) as match:
            game = game_on_turn(match, live_game(match).turn, revision)
            if move:
                action: Action = game.accept(game.turn, await self._drafting.read(game.position(game.turn), move))
            else:
                action = game.draw(game.turn)
            await self._commit(match, action)

    async def set_notify(self, match_id: str, user_id: int, notify: bool) -> PlayerView:
        async with self._matches.changing(match_id) as match:
            seat = seat_in(match, user_id)
            return player_view(await self._matches.commit_privately(match, match.with_seat(seat, notify=notify)), seat)

    async def _play(self, match: Match, seat: int, move: str, draft: Draft, revision: int | None) -> PlayerView:
        try:
            game = game_on_turn(match, seat, revision)
            _, proposal = await self._drafting.legal(
                game.position(seat), move, match.seats[seat].user_id, match.assisted
            )
        except (MoveError, Declined):
            await self._matches.commit_privately(match, match.with_seat(seat, draft=draft))
            raise
        return player_view(await self._commit(match, game.accept(seat, proposal)), seat)

    async def _commit(self, match: Match, action: Action) -> Match:
        return await self._matches.commit(match, *flow.after(match, action, self._matches.now()))


def live_game(match: Match) -> Game:
    if not (game := match.live_game):
        raise Declined(
            DeclineReason.BETWEEN_GAMES if match.game else DeclineReason.NOT_STARTED, match.seats[match.host].name
        )
    return game


def game_on_turn(match: Match, seat: int, revision: int | None) -> Game:
    game = live_game(match)
    if game.turn != seat:
        raise Declined(DeclineReason.NOT_YOUR_TURN, match.seats[game.turn].name)
    if revision is not None and not match.turn_revision <= revision <= match.revision:
        raise Declined(DeclineReason.STALE)
    return game
