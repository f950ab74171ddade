"""How a match moves on. These only compute the next match; `Matches.commit` settles and saves it.

Games and logs name seats and not people, so a person can be erased without changing a game. A stopped game has a result
but no event, since it is nobody's action.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from rummikub_engine.deal import deal
from rummikub_engine.events import Action, Event, Left, Parting, Played, is_missed
from rummikub_engine.game import Game
from rummikub_engine.history import Turn
from rummikub_engine.scoring import Result
from rummikub_engine.sheet import Row

from . import votes
from .arrangement import UNARRANGED
from .draft import Draft
from .match import Closure, Match, Seat
from .notices import Notice, for_seat
from .options import FEWEST_PLAYERS
from .schedule import deadline_from, time_allowed


class Change(NamedTuple):
    match: Match
    event: Event | None = None
    notices: tuple[Notice, ...] = ()


def dealt(match: Match, random: Random, now: float) -> Change:
    if not match.game:
        match = replace(match, reserved=frozenset(), reserved_names={})
        match = replace(match, options=replace(match.options, assist=match.assisted))
    rules = replace(match.options.rules, players=len(match.players))
    event = deal(rules, random, [number for number, seat in enumerate(match.seats) if seat.has_left])
    seats = tuple(replace(_present(seat), ready=False, has_moved=False, biggest_play=0) for seat in _unarranged(match))
    match = replace(match, seats=seats, game=Game.start(rules, event), game_number=match.game_number + 1)
    return Change(new_turn(replace(match, rating_changes=(), votes=()), now), event)


def answered(lobby: Match, user_id: int, random: Random, now: float) -> Change:
    """Someone has taken or turned down any seat that was reserved for them. A rematch is dealt at the last answer."""
    rest = replace(lobby, reserved=lobby.reserved - {user_id})
    is_complete = lobby.rematch_of and lobby.reserved == {user_id} and len(lobby.people) >= FEWEST_PLAYERS
    return dealt(rest, random, now) if is_complete else Change(rest)


def after(match: Match, action: Action, now: float) -> Change:
    assert match.game
    game = match.game.after(action)
    same_turn = action.seat != match.game.turn
    if not match.seats[action.seat].computer:
        match = votes.dropped(match, "take_back", "play_on")
    if isinstance(action, Left):
        match = replace(match, votes=votes.across_departure(match))
    match = _with_seats_after(replace(match, game=game), action)
    if result := game.result:
        sheet = (*match.sheet, _row(match, result))
        match = replace(new_turn(match, now), sheet=sheet, votes=())
        is_over = match.game_number >= match.options.games or cannot_go_on(match)
        return Change(closed(match, "finished") if is_over else match, action)
    if not match.people:
        return Change(closed(match, "deserted"), action)
    return Change(match if same_turn else new_turn(match, now), action)


def taken_back(match: Match, played: Sequence[Turn], step: int, random: Random, now: float) -> Change:
    """Back to that step, given the turns `played` so far. Its player starts the turn afresh, with the whole clock."""
    assert match.game
    game, earlier = match.game, next(turn.before for turn in played if turn.before.step == step)
    event, seat = game.take_back(earlier, random), earlier.turn
    stood = (turn.action for turn in played if turn.before.step < step and turn.action.seat == seat)
    biggest = max((len(each.tiles) for each in stood if isinstance(each, Played)), default=0)
    match = match.with_seat(game.turn, hint_step=0)
    match = match.with_seat(seat, draft=match.seats[seat].draft.spent(), biggest_play=biggest)
    match = replace(votes.dropped(match, "take_back"), game=game.rewound(earlier, event))
    return Change(new_turn(match, now), event)


def without(match: Match, seat: int, why: Parting, random: Random, now: float) -> Change:
    """Someone goes, whether from the lobby, a game or the gap between two."""
    if why == "left":  # someone who is removed keeps theirs, which then says only that
        match = match.with_seat(seat, secret="", chose_to_leave=True)
    if game := match.live_game:
        change = after(match, game.leave(seat, random, why), now)
    else:
        change = Change(gone(match, seat) if match.game else _unseated(match, seat, now))
    return change if why == "left" else change._replace(notices=for_seat(match, seat, why))


def gone(match: Match, seat: int) -> Match:
    match = match.with_seat(seat, has_left=True, draft=Draft(), arrangement=UNARRANGED)
    return replace(match, host=(match.members or match.people)[0]) if seat == match.host and match.people else match


def closed(match: Match, closure: Closure) -> Match:
    posted = match.revision + 1 if match.live_game else match.post_revision
    match = replace(match, seats=_unarranged(match))
    return replace(match, closure=closure, deadline=None, paused=None, votes=(), post_revision=posted)


def stopped(match: Match, closure: Closure) -> Match:
    """Any game under way is scored by the racks as they are."""
    if not match.live_game:
        return closed(match, closure)
    game = match.live_game.stopped()
    assert game.result
    return replace(closed(match, closure), game=game, sheet=(*match.sheet, _row(match, game.result)))


def cannot_go_on(match: Match) -> bool:
    return len(match.players) < FEWEST_PLAYERS or not match.people


def _row(match: Match, result: Result) -> Row:
    """Someone whose first turn had yet to come was not absent."""
    idle = (n for n, seat in enumerate(match.seats) if not seat.has_moved and (seat.has_left or seat.missed))
    return Row(result.scores, tuple(result.winners), tuple(each for each in idle if each not in result.winners))


def _present(seat: Seat) -> Seat:
    return replace(seat, draft=seat.draft.spent(), hint_step=0, missed=0, waited_for=False)


def _unarranged(match: Match) -> tuple[Seat, ...]:
    return tuple(replace(seat, arrangement=UNARRANGED) for seat in match.seats)


def _unseated(lobby: Match, seat: int, now: float) -> Match:
    fewer = replace(lobby, seats=lobby.seats[:seat] + lobby.seats[seat + 1 :])
    if not fewer.members:
        return closed(replace(fewer, host=0), "deserted")
    if seat == lobby.host:
        return replace(fewer, host=fewer.members[0], waiting_since=now)
    return replace(fewer, host=lobby.host - (seat < lobby.host))


def new_turn(match: Match, now: float) -> Match:
    """Or the wait for Ready. A pause goes on, since only a player's Resume shows that the break is over."""
    match = replace(votes.dropped(match, "remove"), extra_minutes=0)
    return replace(
        match,
        turn_revision=match.revision + 1,
        post_revision=match.revision + 1,
        waiting_since=now,
        deadline=deadline_from(match, now),
        paused=None if match.paused is None else time_allowed(match),
        reminded=False,
        resumed_by=None,
    )


def _with_seats_after(match: Match, action: Action) -> Match:
    number, seat = action.seat, match.seats[action.seat]
    if isinstance(action, Left):
        return gone(match, number)
    if is_missed(action):
        return match.with_seat(number, missed=seat.missed + 1, hint_step=0)  # the draft is kept for next time
    if seat.computer:
        return match
    tiles = len(action.tiles) if isinstance(action, Played) else 0
    match = replace(match, seats=tuple(replace(each, waited_for=True) if each.missed else each for each in match.seats))
    moved = replace(_present(seat), has_moved=True, biggest_play=max(seat.biggest_play, tiles))
    return replace(match, seats=(*match.seats[:number], moved, *match.seats[number + 1 :]))
