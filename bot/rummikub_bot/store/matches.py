"""Saves and loads matches, with their seats, games and logs."""

from __future__ import annotations

import sqlite3
from collections.abc import Mapping
from typing import NamedTuple

from rummikub_engine import Rules
from rummikub_engine.events import Event

from ..model.match import Match, Seat
from ..model.options import Options, Preferences
from ..model.ratings import Outcome
from ..model.records import FinishedGame
from . import codec, records, servers
from .database import Sql

_PLAIN = (
    *("guild_id", "channel_id", "changed_at", "host", "rematch_of", "revision", "turn_revision", "post_revision"),
    *("game_number", "deadline", "paused", "closure"),
)
_SEAT_VALUES = ("user_id", "name", "computer", "hint_step", "missed", "biggest_play")
_SEAT_FLAGS = ("notify", "ready", "has_left", "waited_for")


class UnreadableError(Exception):
    """One match's rows make no sense. The text is only the kind of fault, since the details could quote a rack."""


class Crowding(NamedTuple):
    holder: str | None  # the match that has the channel
    hosted: int
    in_server: int


def open_in(sql: Sql, channel_id: int) -> str | None:
    row = sql.execute("SELECT id FROM matches WHERE channel_id = ? AND closure IS NULL", (channel_id,)).fetchone()
    return row["id"] if row else None


def crowding(sql: Sql, guild_id: int, channel_id: int, host_id: int) -> Crowding:
    hosted, in_server = sql.execute(
        """SELECT
        (SELECT count(*) FROM seats CROSS JOIN matches ON id = match_id
            WHERE user_id = ? AND seat = host AND closure IS NULL),
        (SELECT count(*) FROM matches WHERE guild_id = ? AND closure IS NULL)""",
        (host_id, guild_id),
    ).fetchone()
    return Crowding(open_in(sql, channel_id), hosted, in_server)


def create(sql: Sql, match: Match, wake_at: float | None) -> None:
    servers.mark_present(sql, match.guild_id)
    _insert(sql, "matches", _columns(match) | {"id": match.id, "created_at": match.changed_at, "wake_at": wake_at})
    sql.execute("INSERT INTO boards (match_id) VALUES (?)", (match.id,))
    _write_seats(sql, match)
    _write_guests(sql, match)


def save(
    sql: Sql, before: Match, after: Match, wake_at: float | None, event: Event | None, outcome: Outcome | None
) -> None:
    """The new state, the event that led to it and any result. Only what differs is written."""
    old = _columns(before)
    if changed := {name: value for name, value in _columns(after).items() if value != old[name]}:
        _update(sql, "matches", changed | {"wake_at": wake_at}, {"id": after.id})
    if len(before.seats) != len(after.seats):
        _write_seats(sql, after)
    else:
        for number, (was, seat) in enumerate(zip(before.seats, after.seats, strict=True)):
            if seat != was:
                _update(sql, "seats", _seat_columns(seat), {"match_id": after.id, "seat": number})
    if (before.reserved, before.barred) != (after.reserved, after.barred):
        _write_guests(sql, after)
    if event and (game := after.game):
        sql.execute(
            """INSERT INTO games (match_id, number, state, finished_at) VALUES (?, ?, ?, ?)
            ON CONFLICT (match_id, number) DO UPDATE SET state = excluded.state, finished_at = excluded.finished_at""",
            (after.id, after.game_number, codec.dump_game(game), after.changed_at if game.result else None),
        )
        sql.execute(
            "INSERT INTO events (match_id, game, step, at, event) VALUES (?, ?, ?, ?, ?)",
            (after.id, after.game_number, game.step, after.changed_at, codec.dump_event(event)),
        )
    if outcome:
        records.add(sql, after, outcome)


def load(sql: Sql, match_id: str) -> Match | None:
    row = sql.execute(
        """SELECT matches.*, CAST(state AS BLOB) AS state FROM matches
        LEFT JOIN games ON match_id = id AND number = game_number WHERE id = ?""",
        (match_id,),
    ).fetchone()
    if not row:
        return None
    try:
        return _match(sql, row)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise UnreadableError(type(error).__name__) from None


def set_aside(sql: Sql, match_id: str) -> None:
    """Frees its channel, and keeps its rows for the host to look at."""
    sql.execute("UPDATE matches SET closure = 'unreadable' WHERE id = ? AND closure IS NULL", (match_id,))


def log(sql: Sql, match_id: str, number: int) -> tuple[Rules, list[Event]]:
    """One game's rules and events."""
    game = sql.execute("SELECT state FROM games WHERE match_id = ? AND number = ?", (match_id, number)).fetchone()
    rows = sql.execute("SELECT event FROM events WHERE match_id = ? AND game = ? ORDER BY step", (match_id, number))
    return codec.load_game(game["state"]).rules, [codec.load_event(row["event"]) for row in rows]


def finished_games(sql: Sql, guild_id: int, user_id: int, most: int) -> list[FinishedGame]:
    """The latest first."""
    rows = sql.execute(
        """SELECT id, number, finished_at FROM seats CROSS JOIN matches ON id = seats.match_id
        JOIN games ON games.match_id = id WHERE user_id = ? AND guild_id = ? AND finished_at IS NOT NULL
        ORDER BY finished_at DESC, games.rowid DESC LIMIT ?""",
        (user_id, guild_id, most),
    )
    return [FinishedGame(*row) for row in rows]


def mark_replay(sql: Sql, match_id: str, number: int, posted: bool) -> bool:
    """False if it was so already."""
    query = "UPDATE games SET replay_posted = :posted WHERE (match_id, number) = (:id, :n) AND replay_posted != :posted"
    return bool(sql.execute(query, {"posted": posted, "id": match_id, "n": number}).rowcount)


def _match(sql: Sql, row: sqlite3.Row) -> Match:
    key = (row["id"],)
    seats = sql.execute("SELECT * FROM seats LEFT JOIN people USING (user_id) WHERE match_id = ? ORDER BY seat", key)
    guests = sql.execute("SELECT user_id, barred FROM guests WHERE match_id = ?", key).fetchall()
    game = codec.load_game(row["state"].decode()) if row["game_number"] else None
    match = Match(
        id=row["id"],
        options=Options(
            rules=codec.load_rules(row["rules"]),
            games=row["games"],
            clock=row["clock"],
            clock_when_alone=bool(row["clock_when_alone"]),
            level=row["level"],
            assist=None if row["assist"] is None else bool(row["assist"]),
            rated=bool(row["rated"]),
        ),
        seats=tuple(map(_seat, seats)),
        reserved=frozenset(user_id for user_id, barred in guests if not barred),
        barred=frozenset(user_id for user_id, barred in guests if barred),
        game=game,
        sheet=codec.load_sheet(row["sheet"]),
        rating_changes=records.rating_changes(sql, row["id"], row["game_number"]) if game and game.result else (),
        reminded=bool(row["reminded"]),
        votes=codec.load_votes(row["votes"]),
        **{name: row[name] for name in _PLAIN},
    )
    if game and not 0 <= game.turn < len(game.hands) == len(match.seats):
        raise ValueError
    return match


def _seat(row: sqlite3.Row) -> Seat:
    plain = {name: row[name] for name in _SEAT_VALUES}
    plain.update((name, bool(row[name])) for name in _SEAT_FLAGS)
    return Seat(
        draft=codec.load_draft(row["draft"]),
        preferences=Preferences(bool(row["sorts_by_number"]), bool(row["in_words"])),
        **plain,
    )


def _columns(match: Match) -> dict[str, object]:
    return (
        {name: getattr(match, name) for name in (*_PLAIN, "reminded")}
        | vars(match.options)
        | {"rules": codec.dump_rules(match.options.rules)}
        | {"sheet": codec.dump_sheet(match.sheet), "votes": codec.dump_votes(match.votes)}
    )


def _seat_columns(seat: Seat) -> dict[str, object]:
    plain = {name: getattr(seat, name) for name in (*_SEAT_VALUES, *_SEAT_FLAGS)}
    return plain | {"draft": codec.dump_draft(seat.draft)}


def _write_seats(sql: Sql, match: Match) -> None:
    sql.execute("DELETE FROM seats WHERE match_id = ?", (match.id,))
    for number, seat in enumerate(match.seats):
        _insert(sql, "seats", _seat_columns(seat) | {"match_id": match.id, "seat": number})


def _write_guests(sql: Sql, match: Match) -> None:
    sql.execute("DELETE FROM guests WHERE match_id = ?", (match.id,))
    guests = [(match.id, user_id, user_id in match.barred) for user_id in match.reserved | match.barred]
    sql.executemany("INSERT INTO guests VALUES (?, ?, ?)", guests)


def _insert(sql: Sql, table: str, row: Mapping[str, object]) -> None:
    sql.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", (*row.values(),))


def _update(sql: Sql, table: str, changes: Mapping[str, object], key: Mapping[str, object]) -> None:
    changing, matching = (", ".join(f"{name} = ?" for name in changes), " AND ".join(f"{name} = ?" for name in key))
    sql.execute(f"UPDATE {table} SET {changing} WHERE {matching}", (*changes.values(), *key.values()))
