"""A match as the columns of its rows, and back."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Sequence

from ..model.match import Match, Seat
from ..model.options import Options
from ..model.ratings import RatingChange
from ..model.tournament_slot import TournamentSlot
from . import codec
from .people import preferences_in


def match_columns(match: Match) -> dict[str, object]:
    options = match.options
    return {
        "guild_id": match.guild_id,
        "channel_id": match.channel_id,
        "rules": codec.dump_rules(options.rules),
        "games": options.games,
        "clock": options.clock,
        "clock_when_alone": options.clock_when_alone,
        "level": options.level,
        "assist": options.assist,
        "rated": options.rated,
        "changed_at": match.changed_at,
        "host": match.host,
        "rematch_of": match.rematch_of,
        "revision": match.revision,
        "turn_revision": match.turn_revision,
        "post_revision": match.post_revision,
        "game_number": match.game_number,
        "sheet": codec.dump_sheet(match.sheet),
        "waiting_since": match.waiting_since,
        "deadline": match.deadline,
        "extra_minutes": match.extra_minutes,
        "reminded": match.reminded,
        "paused": match.paused,
        "warned": match.warned,
        "resumed_by": match.resumed_by,
        "votes": codec.dump_votes(match.votes),
        "closure": match.closure,
        "tournament": match.tournament and codec.dump_tournament_slot(match.tournament),
    }


def seat_columns(seat: Seat) -> dict[str, object]:
    """All but those that say who sits there."""
    return {
        "computer": seat.computer,
        "is_guest": seat.is_guest,
        "is_helped": seat.is_helped,
        "draft": codec.dump_draft(seat.draft),
        "arrangement": codec.dump_arrangement(seat.arrangement),
        "secret": seat.secret or None,
        "hint_step": seat.hint_step,
        "ready": seat.ready,
        "has_left": seat.has_left,
        "chose_to_leave": seat.chose_to_leave,
        "has_moved": seat.has_moved,
        "missed": seat.missed,
        "waited_for": seat.waited_for,
        "biggest_play": seat.biggest_play,
    }


def match_from(rows: Sequence[sqlite3.Row]) -> Match:
    """From a row for each seat, all of which have the match's own columns too."""
    row, seats = rows[0], [each for each in rows if each["seat"] is not None]
    held = json.loads(row["reservations"])
    game = codec.load_game(row["state"].decode()) if row["game_number"] else None
    if game and not 0 <= game.turn < len(game.hands) == len(seats):
        raise ValueError
    return Match(
        id=row["id"],
        guild_id=row["guild_id"],
        channel_id=row["channel_id"],
        options=_options(row),
        seats=tuple(map(_seat, seats)),
        changed_at=row["changed_at"],
        host=row["host"],
        reserved=frozenset(user_id for user_id, barred, *_ in held if not barred),
        reserved_names={user_id: name for user_id, _, name, _ in held if name},
        reserved_helped=frozenset(user_id for user_id, *_, is_helped in held if is_helped),
        barred=frozenset(user_id for user_id, barred, *_ in held if barred),
        rematch_of=row["rematch_of"],
        revision=row["revision"],
        turn_revision=row["turn_revision"],
        post_revision=row["post_revision"],
        game_number=row["game_number"],
        game=game,
        sheet=codec.load_sheet(row["sheet"]),
        rating_changes=_rating_changes(seats) if game and game.result else (),
        waiting_since=row["waiting_since"],
        deadline=row["deadline"],
        extra_minutes=row["extra_minutes"],
        reminded=bool(row["reminded"]),
        paused=row["paused"],
        warned=bool(row["warned"]),
        resumed_by=row["resumed_by"],
        votes=codec.load_votes(row["votes"]),
        closure=row["closure"],
        tournament=_tournament_table(row) if row["tournament"] else None,
    )


def _tournament_table(row: sqlite3.Row) -> TournamentSlot:
    goes_on, is_cancelled = map(bool, json.loads(row["tournament_state"] or "[0, 0]"))
    return codec.load_tournament_slot(row["tournament"])._replace(goes_on=goes_on, is_cancelled=is_cancelled)


def _options(row: sqlite3.Row) -> Options:
    return Options(
        rules=codec.load_rules(row["rules"]),
        games=row["games"],
        clock=row["clock"],
        clock_when_alone=bool(row["clock_when_alone"]),
        level=row["level"],
        assist=None if row["assist"] is None else bool(row["assist"]),
        rated=bool(row["rated"]),
    )


def _seat(row: sqlite3.Row) -> Seat:
    return Seat(
        user_id=row["user_id"],
        name=row["name"] or "",
        computer=row["computer"],
        is_guest=bool(row["is_guest"]),
        is_helped=bool(row["is_helped"]),
        draft=codec.load_draft(row["draft"]),
        arrangement=codec.load_arrangement(row["arrangement"]),
        secret=row["secret"] or "",
        hint_step=row["hint_step"],
        ready=bool(row["ready"]),
        has_left=bool(row["has_left"]),
        chose_to_leave=bool(row["chose_to_leave"]),
        has_moved=bool(row["has_moved"]),
        missed=row["missed"],
        waited_for=bool(row["waited_for"]),
        biggest_play=row["biggest_play"],
        preferences=preferences_in(row),
    )


def _rating_changes(seats: Sequence[sqlite3.Row]) -> tuple[RatingChange, ...]:
    return tuple(
        RatingChange(row["seat"], row["rating_before"], row["rating_after"], bool(row["provisional"]))
        for row in seats
        if row["rating_after"] is not None
    )
