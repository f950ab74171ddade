"""What a seated player does once the tiles are dealt."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from rummikub_engine import MoveError, Position
from rummikub_engine.events import Action
from rummikub_engine.game import Game
from rummikub_engine.solver.play import Play
from rummikub_engine.tapping.ending import outcome
from rummikub_engine.tapping.layout import Layout

from ..model import flow
from ..model.draft import Draft
from ..model.match import Match
from ..model.views import PlayerView, player_view
from .drafting import Drafting, Edit, Entry, Typed
from .errors import Declined, DeclineReason
from .matches import Matches, seat_in
from .previews import SeenOnPanel


class _Verdict(NamedTuple):
    """The turn to take, or else the draft to keep."""

    draft: Draft
    action: Action | None = None
    refusal: MoveError | Declined | None = None
    typed: str = ""  # how the play could be typed


class Turns:
    """Each action returns the player's view afterwards, or raises MoveError or Declined.

    A control passes the `revision` it was made for, so that a stale or doubled press does nothing.
    """

    def __init__(self, matches: Matches, drafting: Drafting) -> None:
        self._matches, self._drafting = matches, drafting

    async def position(self, match_id: str, user_id: int) -> tuple[PlayerView, Position]:
        """What a move of theirs would be read against now. Declined unless a game is under way."""
        async with self._matches.changing(match_id) as match:
            seat = seat_in(match, user_id)
            return player_view(match, seat), live_game(match).position(seat)

    async def play(self, match_id: str, user_id: int, move: str, revision: int | None = None) -> PlayerView:
        """Plays only a move that is sure. Any other is kept in the view's draft, as is one that comes out of turn."""

        async def judge(match: Match, seat: int) -> _Verdict:
            try:
                game = game_on_turn(match, seat, revision)
            except Declined as too_soon:
                entry = await self._entered(match, seat, move, to_play=False)
                return _Verdict(entry.draft, refusal=entry.refusal or too_soon)
            draft, refusal, sure = await self._entered(match, seat, move, to_play=True)
            return _Verdict(draft, game.accept(seat, sure) if sure else None, refusal)

        return (await self._act(match_id, user_id, judge))[0]

    async def finish(self, match_id: str, user_id: int, seen: SeenOnPanel) -> tuple[PlayerView, str]:
        """Plays the draft, and returns it as text, which is empty if picked tiles only went to the tray.

        Only a change to the draft makes it stale, not a wait.
        """

        async def judge(match: Match, seat: int) -> _Verdict:
            position, draft = live_game(match).position(seat), match.seats[seat].draft
            draft, is_ready = await self._drafting.completed(position, draft, seen, user_id, match.assists(seat))
            return await self._played(match, seat, draft) if is_ready else _Verdict(draft)

        return await self._act(match_id, user_id, judge)

    async def edit(self, match_id: str, user_id: int, edit: Edit | Typed, seen: SeenOnPanel) -> PlayerView:
        """Changes the draft, on turn or not. Nobody else sees it."""

        async def judge(match: Match, seat: int) -> _Verdict:
            if isinstance(edit, Typed):
                entry = await self._entered(match, seat, edit.text, to_play=False)
                return _Verdict(entry.draft, refusal=entry.refusal)
            position, draft = live_game(match).position(seat), match.seats[seat].draft
            return _Verdict(await self._drafting.edited(position, draft, edit, seen, user_id, match.assists(seat)))

        return (await self._act(match_id, user_id, judge))[0]

    async def draw(self, match_id: str, user_id: int, revision: int | None = None, *, sure: bool = False) -> PlayerView:
        """Passes if the pool is empty. Unless `sure`, it is declined while there is a draft."""

        async def judge(match: Match, seat: int) -> _Verdict:
            game, draft = game_on_turn(match, seat, revision), match.seats[seat].draft
            if draft.move and not sure:
                raise Declined(DeclineReason.DRAFT_WOULD_GO)
            return _Verdict(draft, game.draw(seat))

        return (await self._act(match_id, user_id, judge))[0]

    async def take_for_computer(self, match_id: str, revision: int, play: Play | None) -> None:
        """Draws if there is no `play`, and raises MoveError for an illegal one."""

        async def judge(match: Match) -> Action:
            game = game_on_turn(match, live_game(match).turn, revision)
            if not play:
                return game.draw(game.turn)
            position = game.position(game.turn)
            return game.accept(game.turn, outcome(position, Layout.after(position, play)))

        async with self._matches.judging(match_id, judge, _turn) as (match, action):
            await self._commit(match, action)

    async def _act(
        self, match_id: str, user_id: int, judge: Callable[[Match, int], Awaitable[_Verdict]]
    ) -> tuple[PlayerView, str]:
        def basis(match: Match) -> object:
            return _turn(match), match.seats[seat_in(match, user_id)].draft

        async def judge_or_refuse(match: Match) -> _Verdict:
            seat = seat_in(match, user_id)
            try:
                return await judge(match, seat)
            except (MoveError, Declined) as refusal:
                return _Verdict(match.seats[seat].draft, refusal=refusal)

        async with self._matches.judging(match_id, judge_or_refuse, basis) as (match, (draft, action, refusal, typed)):
            seat = seat_in(match, user_id)
            if action:
                after = await self._commit(match, action)
            else:
                after = await self._matches.commit_privately(match, match.with_seat(seat, draft=draft), sync=False)
        if refusal:
            raise refusal
        return player_view(after, seat), typed

    async def _entered(self, match: Match, seat: int, text: str, *, to_play: bool) -> Entry:
        position, own = live_game(match).position(seat), match.seats[seat]
        return await self._drafting.entered(
            position, own.draft, text, own.user_id or 0, match.assists(seat), to_play=to_play
        )

    async def _played(self, match: Match, seat: int, draft: Draft) -> _Verdict:
        try:
            game, asker = game_on_turn(match, seat, None), match.seats[seat].user_id
            typed, proposal = await self._drafting.legal(game.position(seat), draft.move, asker, match.assists(seat))
        except (MoveError, Declined) as refusal:
            return _Verdict(draft, refusal=refusal)
        return _Verdict(draft, game.accept(seat, proposal), typed=typed)

    async def _commit(self, match: Match, action: Action) -> Match:
        return await self._matches.commit(match, *flow.after(match, action, self._matches.now()))


def _turn(match: Match) -> object:
    return match.turn_revision, match.game


def live_game(match: Match) -> Game:
    if not (game := match.live_game):
        if match.tournament:
            raise Declined(DeclineReason.DEAL_TO_COME, until=match.deadline or 0)
        raise Declined(
            DeclineReason.BETWEEN_GAMES if match.game else DeclineReason.NOT_STARTED, match.names[match.host]
        )
    return game


def game_on_turn(match: Match, seat: int, revision: int | None) -> Game:
    game = live_game(match)
    if game.turn != seat:
        raise Declined(DeclineReason.NOT_YOUR_TURN, match.names[game.turn])
    if revision is not None and not match.turn_revision <= revision <= match.revision:
        raise Declined(DeclineReason.STALE)
    return game
