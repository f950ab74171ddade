"""The one door for secrets: what the channel may see of a match, and what one player may."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from rummikub_engine import Rules
from rummikub_engine.computers import Level
from rummikub_engine.sheet import Row, places
from rummikub_engine.views import PublicView, SeatView, public_view, seat_view

from . import votes
from .allowed import Act, allowed
from .arrangement import UNARRANGED, Arrangement
from .draft import Draft
from .match import Closure, Match, Motion, Seat
from .options import Options, Preferences
from .ratings import RatingChange
from .schedule import can_be_given_a_minute, expiry, wake_at
from .takebacks import Takeback, takeback
from .tournament_slot import TournamentSlot

NO_SEAT = -1
_MOTIONS: tuple[Motion, ...] = ("pause", "end", "remove")


@dataclass(frozen=True)
class Player:
    user_id: int | None
    name: str  # unlike any other at the table
    has_namesake: bool
    computer: Level | None
    is_guest: bool
    is_helped: bool
    has_left: bool
    ready: bool
    missed: int
    waited_for: bool  # another person has taken a turn since the first of those


class Helpable(NamedTuple):
    user_id: int
    name: str
    is_helped: bool


class Ballot(NamedTuple):
    motion: Motion
    voters: list[int]
    needed: int


@dataclass(frozen=True)
class MatchView:
    id: str
    guild_id: int
    channel_id: int
    revision: int
    turn_revision: int
    post_revision: int
    options: Options
    assisted: bool
    rated: bool
    clock: int
    turn_clock: int  # 0 for someone with a helping hand
    players: tuple[Player, ...]
    reserved: Mapping[int, str]  # by user id, with their name if that is known
    reserved_helped: frozenset[int]  # those of them who are to have a helping hand
    rematch_of: str | None
    host: int
    game_number: int
    game: PublicView | None
    sheet: tuple[Row, ...]
    rating_changes: tuple[RatingChange, ...]
    changed_at: float
    waiting_since: float
    deadline: float | None  # for the turn, or for pressing Ready
    extra_minutes: int  # that the others have given for this turn
    takes_extra_time: bool
    reminded: bool
    paused: bool
    expires_at: float  # if nothing happens
    resumed_by: int | None
    wake_at: float | None  # when time will next change it
    ballots: tuple[Ballot, ...]
    takeback: Takeback | None
    closure: Closure | None
    solo: bool  # one person was dealt in, against computers
    tournament: TournamentSlot | None

    @property
    def rules(self) -> Rules:
        return self.game.rules if self.game else self.options.rules

    @property
    def on_turn(self) -> Player | None:
        return self.players[self.game.turn] if self.game and not self.game.result and not self.closure else None

    @property
    def computer_is_thinking(self) -> bool:
        return bool(self.on_turn and self.on_turn.computer)

    @property
    def helped(self) -> list[int]:
        """The seats that have a helping hand."""
        return [seat for seat, each in enumerate(self.players) if each.is_helped and not each.has_left]

    @property
    def was_stopped_in_mid_game(self) -> bool:
        return bool(self.game and self.game.result and self.game.result.ending == "stopped")

    @property
    def places(self) -> list[int]:
        """In the match so far, by seat and from 1. Empty until a game has finished."""
        return places(self.sheet, self.rules, [seat for seat, each in enumerate(self.players) if each.has_left])

    @property
    def winners(self) -> list[int]:
        """The seats that won the match. Empty unless it was played to its end."""
        first = (seat for seat, place in enumerate(self.places) if place == 1 and not self.players[seat].has_left)
        return list(first) if self.closure == "finished" else []

    @property
    def not_ready(self) -> list[int]:
        """The seats that the next game waits for."""
        if self.closure or self.tournament or not self.game or not self.game.result:
            return []
        return [seat for seat, each in enumerate(self.players) if not (each.computer or each.has_left or each.ready)]

    @property
    def awaited(self) -> list[Player]:
        """Whoever is on turn, or has yet to press Ready."""
        return [self.on_turn] if self.on_turn else [self.players[seat] for seat in self.not_ready]

    @property
    def has_free_seat(self) -> bool:
        """In a lobby, and reserved for nobody."""
        return not self.game and len(self.players) + len(self.reserved) < self.rules.players

    @property
    def helpable(self) -> list[Helpable]:
        """Whoever is seated, or is expected and known by name."""
        seated = (Helpable(each.user_id, each.name, each.is_helped) for each in self.players if each.user_id)
        expected = (Helpable(who, name, who in self.reserved_helped) for who, name in self.reserved.items() if name)
        return [*seated, *expected]

    def is_seated(self, user_id: int) -> bool:
        return any(each.user_id == user_id and not each.has_left for each in self.players)

    def is_hosted_by(self, user_id: int) -> bool:
        return bool(self.players) and not self.tournament and self.players[self.host].user_id == user_id

    def concerns(self, user_id: int) -> bool:
        """Whether they have a seat, or one reserved."""
        return user_id in self.reserved or self.is_seated(user_id)

    def awaits(self, user_id: int) -> bool:
        return any(each.user_id == user_id for each in self.awaited)


@dataclass(frozen=True)
class PlayerView:
    match: MatchView
    seat: int
    hand: SeatView | None  # None until the deal
    preferences: Preferences
    draft: Draft
    arrangement: Arrangement
    secret: str = field(repr=False)
    own_name: str  # with no number after it
    hint_step: int  # the last that they have seen this turn
    may: Mapping[Act, float]  # each from that time

    @property
    def on_turn(self) -> bool:
        return Act.MOVE in self.may

    @property
    def assisted(self) -> bool:
        return self.match.assisted or self.seat in self.match.helped


def match_view(match: Match) -> MatchView:
    ballots = (Ballot(each, votes.voters(match, each), votes.needed(match, each)) for each in _MOTIONS if match.votes)
    return MatchView(
        id=match.id,
        guild_id=match.guild_id,
        channel_id=match.channel_id,
        revision=match.revision,
        turn_revision=match.turn_revision,
        post_revision=match.post_revision,
        options=match.options,
        assisted=match.assisted,
        rated=match.rated,
        clock=match.clock,
        turn_clock=match.turn_clock,
        players=tuple(map(_player, match.seats, match.names)),
        reserved={each: match.reserved_names.get(each, "") for each in sorted(match.reserved)},
        reserved_helped=match.reserved_helped & match.reserved,
        rematch_of=match.rematch_of,
        host=match.host,
        game_number=match.game_number,
        game=public_view(match.game) if match.game else None,
        sheet=match.sheet,
        rating_changes=tuple(each for each in match.rating_changes if match.seats[each.seat].user_id is not None),
        changed_at=match.changed_at,
        waiting_since=match.waiting_since,
        deadline=match.deadline,
        extra_minutes=match.extra_minutes,
        takes_extra_time=can_be_given_a_minute(match),
        reminded=match.reminded,
        paused=match.paused is not None,
        expires_at=expiry(match),
        resumed_by=match.resumed_by,
        wake_at=wake_at(match),
        ballots=tuple(ballot for ballot in ballots if ballot.voters),
        takeback=takeback(match),
        closure=match.closure,
        solo=match.is_solo,
        tournament=match.tournament,
    )


def _player(seat: Seat, name: str) -> Player:
    return Player(
        user_id=seat.user_id,
        name=name,
        has_namesake=name != seat.name,
        computer=seat.computer,
        is_guest=seat.is_guest,
        is_helped=seat.is_helped,
        has_left=seat.has_left,
        ready=seat.ready,
        missed=seat.missed,
        waited_for=seat.waited_for,
    )


def onlooker_view(match: MatchView) -> PlayerView:
    """For someone with no seat. It is made from what is public, so it has nothing to leak."""
    return PlayerView(match, NO_SEAT, None, Preferences(), Draft(), UNARRANGED, "", "", 0, {})


def player_view(match: Match, seat: int) -> PlayerView:
    hand = seat_view(match.game, seat) if match.game else None
    own = match.seats[seat]
    return PlayerView(
        match_view(match),
        seat,
        hand,
        own.preferences,
        own.draft,
        own.arrangement,
        own.secret,
        own.name,
        own.hint_step,
        allowed(match, seat),
    )
