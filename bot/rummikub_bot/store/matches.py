"""Saves and loads matches, with their seats, games and logs."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from rummikub_engine import Rules
from rummikub_engine.events import Event

from ..model.match import Match, Seat
from ..model.options import SLOW_CLOCKS
from ..model.ratings import Outcome
from ..model.records import FinishedGame
from . import codec, people, records, servers, watch_links
from .database import Sql, first_row, only_row
from .match_rows import match_columns, match_from, seat_columns
from .people import PERSON, PREFERENCES

# One row for each seat. A single query sees a single moment, and makes one trip to the connection's thread.
_WHOLE_MATCH = f"""
SELECT matches.*, seats.*, CAST(state AS BLOB) AS state, user_id, name, {PREFERENCES},
    rating_before, rating_after, provisional, (
        SELECT json_group_array(json_array(held.user_id, barred, known.name, reservations.is_helped)) FROM reservations
        JOIN people AS held USING (person) LEFT JOIN names AS known USING (name_id) WHERE match_id = id
    ) AS reservations, (
        SELECT json_array(wake_at NOT NULL AND round < rounds + has_final, stage = 'cancelled') FROM tournaments
        WHERE tournaments.id = iif(json_valid(tournament), json_extract(tournament, '$.id'), NULL)
    ) AS tournament_state
FROM matches
LEFT JOIN games ON games.match_id = id AND games.number = game_number
LEFT JOIN seats ON seats.match_id = id
LEFT JOIN people USING (person)
LEFT JOIN names USING (name_id)
LEFT JOIN results ON (results.match_id, results.game, results.seat) = (id, game_number, seats.seat)
WHERE id = ? ORDER BY seats.seat"""


class UnreadableError(Exception):
    """One match's rows make no sense. The text is only the kind of fault, since the details could quote a rack."""


class Crowding(NamedTuple):
    holder: str | None  # the match that has the channel
    hosted: int  # of the same pace
    in_server: int


async def open_in(sql: Sql, channel_id: int) -> str | None:
    row = await first_row(sql, "SELECT id FROM matches WHERE channel_id = ? AND closure IS NULL", (channel_id,))
    return row["id"] if row else None


async def crowding(sql: Sql, guild_id: int, channel_id: int, host_id: int, is_slow: bool) -> Crowding:
    hosted, in_server = await only_row(
        sql,
        f"""SELECT
        (SELECT count(*) FROM seats CROSS JOIN matches ON id = match_id
            WHERE person = {PERSON} AND seat = host AND closure IS NULL AND tournament IS NULL
            AND (clock IN {SLOW_CLOCKS}) = ?),
        (SELECT count(*) FROM matches WHERE guild_id = ? AND closure IS NULL)""",
        (host_id, is_slow, guild_id),
    )
    return Crowding(await open_in(sql, channel_id), hosted, in_server)


async def create(sql: Sql, match: Match, wake_at: float | None) -> None:
    await servers.mark_present(sql, match.guild_id)
    await _insert(
        sql, "matches", match_columns(match) | {"id": match.id, "created_at": match.changed_at, "wake_at": wake_at}
    )
    await _write_seats(sql, match)
    await _write_reservations(sql, match)
    if match.rematch_of:
        await watch_links.move_on(sql, match.rematch_of, match.id)


async def save(
    sql: Sql, before: Match, after: Match, wake_at: float | None, event: Event | None, outcome: Outcome | None
) -> Match:
    """Writes what differs, the event that led to it and any result. Returns `after` with that result's ratings."""
    if changed := _differences(match_columns(before), match_columns(after)):
        await _update(sql, "matches", changed | {"wake_at": wake_at}, {"id": after.id})
    if len(before.seats) != len(after.seats):
        await _write_seats(sql, after)
    else:
        for number, (was, seat) in enumerate(zip(before.seats, after.seats, strict=True)):
            if seat != was and (changed := await _seat_changes(sql, was, seat)):
                await _update(sql, "seats", changed, {"match_id": after.id, "seat": number})
    if any(getattr(before, each) != getattr(after, each) for each in ("reserved", "reserved_helped", "barred")):
        await _write_reservations(sql, after)
    if (game := after.game) and (event or game != before.game):
        await sql.execute(
            """INSERT INTO games (match_id, number, state, finished_at) VALUES (?, ?, ?, ?)
            ON CONFLICT (match_id, number) DO UPDATE SET state = excluded.state, finished_at = excluded.finished_at""",
            (after.id, after.game_number, codec.dump_game(game), after.changed_at if game.result else None),
        )
    if game and event:
        await sql.execute(
            "INSERT INTO events (match_id, game, step, at, event) VALUES (?, ?, ?, ?, ?)",
            (after.id, after.game_number, game.step, after.changed_at, codec.dump_event(event)),
        )
    return replace(after, rating_changes=await records.add(sql, after, outcome)) if outcome else after


async def load(sql: Sql, match_id: str) -> Match | None:
    """None if there is no such match. Raises UnreadableError."""
    if not (rows := list(await sql.execute_fetchall(_WHOLE_MATCH, (match_id,)))):
        return None
    with _decoding():
        return match_from(rows)


async def awaiting_computers(sql: Sql) -> list[str]:
    """The open matches whose turn is with a computer."""
    rows = await sql.execute_fetchall(
        """SELECT id FROM matches CROSS JOIN games ON (games.match_id, number) = (id, game_number)
        CROSS JOIN seats ON (seats.match_id, seat) = (id, iif(json_valid(state), json_extract(state, '$.turn'), NULL))
        WHERE closure IS NULL AND finished_at IS NULL AND computer IS NOT NULL"""
    )
    return [row["id"] for row in rows]


async def set_aside(sql: Sql, match_id: str) -> None:
    """Frees its channel, and keeps its rows for `bring_back`."""
    await sql.execute("UPDATE matches SET closure = 'unreadable' WHERE id = ? AND closure IS NULL", (match_id,))


async def is_aside_in(sql: Sql, guild_id: int, channel_id: int) -> bool:
    query = "SELECT 1 FROM matches WHERE guild_id = ? AND closure = 'unreadable' AND channel_id = ?"
    return bool(await first_row(sql, query, (guild_id, channel_id)))


async def aside(sql: Sql) -> list[str]:
    """The matches that were set aside in servers that still have the bot, the latest first."""
    query = """SELECT id FROM matches JOIN servers USING (guild_id)
    WHERE closure = 'unreadable' AND removed_at IS NULL ORDER BY changed_at DESC"""
    return [row["id"] for row in await sql.execute_fetchall(query)]


async def bring_back(sql: Sql, match_id: str, now: float) -> bool:
    """Opens it again, unless its channel or its tournament has gone on without it. Raises UnreadableError."""
    match = await load(sql, match_id)
    if not match or await open_in(sql, match.channel_id):
        return False
    if at := match.tournament:
        query = "SELECT 1 FROM tournaments WHERE (id, stage, round) = (?, 'playing', ?)"
        if not await first_row(sql, query, (at.tournament_id, at.round)):
            return False
    query = "UPDATE matches SET closure = NULL, changed_at = ?, announced_revision = 0 WHERE id = ?"
    await sql.execute(query, (now, match_id))  # so that its old deadline is charged to nobody
    return True


async def log(sql: Sql, match_id: str, number: int) -> tuple[Rules, list[Event]]:
    """One game's rules and events."""
    game = await only_row(sql, "SELECT state FROM games WHERE match_id = ? AND number = ?", (match_id, number))
    rows = await sql.execute_fetchall(
        "SELECT event FROM events WHERE match_id = ? AND game = ? ORDER BY step", (match_id, number)
    )
    return codec.load_game(game["state"]).rules, [codec.load_event(row["event"]) for row in rows]


async def latest_finished(sql: Sql, guild_id: int, user_id: int, most: int) -> list[tuple[str, int, int]]:
    """The match, game number and seat for games in this person's matches, even after they left. The latest first."""
    rows = await sql.execute_fetchall(
        f"""SELECT id, number, seat FROM seats CROSS JOIN matches ON id = seats.match_id
        JOIN games ON games.match_id = id WHERE person = {PERSON} AND guild_id = ? AND finished_at IS NOT NULL
        ORDER BY finished_at DESC, games.rowid DESC LIMIT ?""",
        (user_id, guild_id, most),
    )
    return [(row["id"], row["number"], row["seat"]) for row in rows]


async def finished_game(sql: Sql, match_id: str, number: int) -> FinishedGame | None:
    """None if there is no such game, or it has no result. Raises UnreadableError."""
    query = (
        "SELECT CAST(state AS BLOB), finished_at FROM games WHERE (match_id, number) = (?, ?) AND finished_at NOT NULL"
    )
    if not (row := await first_row(sql, query, (match_id, number))):
        return None
    with _decoding():
        game = codec.load_game(row[0])
    return FinishedGame(match_id, number, row[1], game.seats_dealt, game.result.winners) if game.result else None


async def mark_replay(sql: Sql, match_id: str, number: int, posted: bool) -> bool:
    """False if it was so already."""
    query = "UPDATE games SET replay_posted = :posted WHERE (match_id, number) = (:id, :n) AND replay_posted != :posted"
    return bool((await sql.execute(query, {"posted": posted, "id": match_id, "n": number})).rowcount)


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise UnreadableError(type(error).__name__) from None


async def _write_seats(sql: Sql, match: Match) -> None:
    await sql.execute("DELETE FROM seats WHERE match_id = ?", (match.id,))
    for number, seat in enumerate(match.seats):
        who = await people.numbers(sql, seat.user_id, seat.name)
        await _insert(sql, "seats", {**seat_columns(seat), **who, "match_id": match.id, "seat": number})


async def _seat_changes(sql: Sql, was: Seat, seat: Seat) -> dict[str, object]:
    changed = _differences(seat_columns(was), seat_columns(seat))
    if (was.user_id, was.name) != (seat.user_id, seat.name):
        changed.update(await people.numbers(sql, seat.user_id, seat.name))
    return changed


async def _write_reservations(sql: Sql, match: Match) -> None:
    await sql.execute("DELETE FROM reservations WHERE match_id = ?", (match.id,))
    for each in match.reserved | match.barred:
        name = each in match.reserved and match.reserved_names.get(each)
        who = await people.numbers(sql, each, name) if name else {"person": await people.number(sql, each)}
        standing = {"barred": each in match.barred, "is_helped": each in match.reserved_helped}
        await _insert(sql, "reservations", {**who, "match_id": match.id, **standing})


def _differences(old: Mapping[str, object], new: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in new.items() if value != old[name]}


async def _insert(sql: Sql, table: str, row: Mapping[str, object]) -> None:
    await sql.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", (*row.values(),))


async def _update(sql: Sql, table: str, changes: Mapping[str, object], key: Mapping[str, object]) -> None:
    changing, matching = (", ".join(f"{name} = ?" for name in changes), " AND ".join(f"{name} = ?" for name in key))
    await sql.execute(f"UPDATE {table} SET {changing} WHERE {matching}", (*changes.values(), *key.values()))
