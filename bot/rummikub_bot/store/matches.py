"""Saves and loads matches, with their seats, games and logs."""

from __future__ import annotations

import aiosqlite

from rummikub_engine.events import Event

from ..match import Match, Seat
from . import codec
from .database import Database


class MatchStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def open_in(self, channel_id: int) -> str | None:
        """The id of the match that holds a channel."""
        async with self._database.reading() as sql:
            return await _open_in(sql, channel_id)

    async def create(self, match: Match, now: float) -> bool:
        """False if the channel is taken."""
        async with self._database.transaction() as sql:
            if await _open_in(sql, match.channel_id):
                return False
            await sql.execute(
                """INSERT INTO matches VALUES (:id, :guild_id, :channel_id, :rules, :level, :assist, :host,
                :revision, :game_number, :closure, :now, :now)""",
                _columns(match, now),
            )
            await sql.execute("INSERT INTO boards (match_id) VALUES (?)", (match.id,))
            await _write_seats(sql, match)
        return True

    async def load(self, match_id: str) -> Match | None:
        async with self._database.reading() as sql:
            rows = list(
                await sql.execute_fetchall(
                    """SELECT matches.*, state, seats.* FROM matches
                    LEFT JOIN games ON games.match_id = id AND number = game_number
                    LEFT JOIN seats ON seats.match_id = id
                    WHERE id = ? ORDER BY seat""",
                    (match_id,),
                )
            )
        if not rows:
            return None
        row = rows[0]
        return Match(
            id=row["id"],
            guild_id=row["guild_id"],
            channel_id=row["channel_id"],
            rules=codec.load_rules(row["rules"]),
            seats=tuple(_seat(each) for each in rows if each["seat"] is not None),
            level=row["level"],
            assist=None if row["assist"] is None else bool(row["assist"]),
            host=row["host"],
            revision=row["revision"],
            game_number=row["game_number"],
            game=codec.load_game(row["state"]) if row["state"] else None,
            closure=row["closure"],
        )

    async def save(self, before: Match, after: Match, event: Event | None, now: float) -> None:
        """The new state and the event that led to it, together or not at all."""
        async with self._database.transaction() as sql:
            await sql.execute(
                """UPDATE matches SET rules = :rules, assist = :assist, host = :host, revision = :revision,
                game_number = :game_number, closure = :closure, changed_at = :now WHERE id = :id""",
                _columns(after, now),
            )
            if after.seats != before.seats:
                await _write_seats(sql, after)
            if event and after.game:
                await sql.execute(
                    """INSERT INTO games (match_id, number, state) VALUES (?, ?, ?)
                    ON CONFLICT (match_id, number) DO UPDATE SET state = excluded.state""",
                    (after.id, after.game_number, codec.dump_game(after.game)),
                )
                await sql.execute(
                    "INSERT INTO events (match_id, game, step, at, event) VALUES (?, ?, ?, ?, ?)",
                    (after.id, after.game_number, after.game.step, now, codec.dump_event(event)),
                )

    async def log(self, match_id: str, game_number: int) -> list[Event]:
        async with self._database.reading() as sql:
            rows = await sql.execute_fetchall(
                "SELECT event FROM events WHERE match_id = ? AND game = ? ORDER BY step",
                (match_id, game_number),
            )
        return [codec.load_event(row["event"]) for row in rows]


async def _open_in(sql: aiosqlite.Connection, channel_id: int) -> str | None:
    rows = await sql.execute_fetchall("SELECT id FROM matches WHERE channel_id = ? AND closure IS NULL", (channel_id,))
    return next((row["id"] for row in rows), None)


def _columns(match: Match, now: float) -> dict[str, object]:
    return vars(match) | {"rules": codec.dump_rules(match.rules), "now": now}


def _seat(row: aiosqlite.Row) -> Seat:
    return Seat(
        row["user_id"], row["name"], row["computer"], bool(row["sorts_by_number"]), row["draft"], row["hint_step"]
    )


async def _write_seats(sql: aiosqlite.Connection, match: Match) -> None:
    await sql.execute("DELETE FROM seats WHERE match_id = ?", (match.id,))
    await sql.executemany(
        "INSERT INTO seats VALUES (:match_id, :seat, :user_id, :name, :computer, :sorts_by_number, :draft, :hint_step)",
        [vars(seat) | {"match_id": match.id, "seat": number} for number, seat in enumerate(match.seats)],
    )
