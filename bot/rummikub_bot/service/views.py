"""The one door out of the service: what the channel may see of a match, and what one player may."""

from __future__ import annotations

from dataclasses import dataclass

from rummikub_engine import Rules
from rummikub_engine.computers import Level
from rummikub_engine.views import PublicView, SeatView, public_view, seat_view

from ..match import Closure, Match


@dataclass(frozen=True)
class Player:
    user_id: int | None
    name: str
    computer: Level | None


@dataclass(frozen=True)
class MatchView:
    id: str
    channel_id: int
    revision: int
    rules: Rules
    assisted: bool
    players: tuple[Player, ...]
    host: int
    game: PublicView | None
    closure: Closure | None
    solo: bool  # at most one person is playing, against computers

    @property
    def on_turn(self) -> Player | None:
        return self.players[self.game.turn] if self.game and not self.closure else None

    @property
    def computer_is_thinking(self) -> bool:
        return bool(self.on_turn and self.on_turn.computer)


@dataclass(frozen=True)
class PlayerView:
    match: MatchView
    seat: int
    hand: SeatView | None  # None until the deal
    sorts_by_number: bool
    draft: str

    @property
    def on_turn(self) -> bool:
        game = self.match.game
        return game is not None and not self.match.closure and game.turn == self.seat


def match_view(match: Match) -> MatchView:
    return MatchView(
        id=match.id,
        channel_id=match.channel_id,
        revision=match.revision,
        rules=match.rules,
        assisted=match.assisted,
        players=tuple(Player(seat.user_id, seat.name, seat.computer) for seat in match.seats),
        host=match.host,
        game=public_view(match.game) if match.game else None,
        closure=match.closure,
        solo=len(match.people) <= 1 and any(seat.computer for seat in match.seats),
    )


def player_view(match: Match, seat: int) -> PlayerView:
    hand = seat_view(match.game, seat) if match.game else None
    return PlayerView(match_view(match), seat, hand, match.seats[seat].sorts_by_number, match.seats[seat].draft)
