"""Saves and loads tournaments, with their entrants and tables."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Callable
from dataclasses import replace

from ..tournaments import rounds
from ..tournaments.notices import of_change
from ..tournaments.tournament import Entrant, Tournament, TournamentTable
from . import codec, people, servers, tournament_notices
from .database import Sql, first_row, only_row
from .people import PERSON

_OPEN = "wake_at IS NOT NULL"


async def create(sql: Sql, tournament: Tournament) -> None:
    await servers.mark_present(sql, tournament.guild_id)
    row = _columns(tournament)
    await sql.execute(f"INSERT INTO tournaments ({', '.join(row)}) VALUES ({', '.join(f':{n}' for n in row)})", row)


async def load(sql: Sql, tournament_id: str) -> Tournament | None:
    """It takes three queries, so use the connection that writes."""
    if not (row := await first_row(sql, "SELECT * FROM tournaments WHERE id = ?", (tournament_id,))):
        return None
    entrants = await sql.execute_fetchall(
        """SELECT entrant, user_id, name, status, won FROM entrants LEFT JOIN people USING (person)
        LEFT JOIN names USING (name_id) WHERE tournament_id = ? ORDER BY entrant""",
        (tournament_id,),
    )
    tables = await sql.execute_fetchall(
        """SELECT tournament_tables.*, channel_id, sheet, closure,
            (SELECT json_group_array(seat) FROM seats WHERE seats.match_id = id AND has_left) AS leavers
        FROM tournament_tables LEFT JOIN matches ON id = match_id WHERE tournament_id = ? ORDER BY round, number""",
        (tournament_id,),
    )
    return Tournament(
        id=row["id"],
        guild_id=row["guild_id"],
        channel_id=row["channel_id"],
        options=codec.load_options(row["options"]),
        rounds=row["rounds"],
        has_final=bool(row["has_final"]),
        changed_at=row["changed_at"],
        starts_at=row["starts_at"],
        is_overdue=bool(row["is_overdue"]),
        stage=row["stage"],
        round=row["round"],
        wake_at=row["wake_at"],
        entrants={n: Entrant(user_id, name or "", status, bool(won)) for n, user_id, name, status, won in entrants},
        tables=tuple(map(_table, tables)),
        counts_missed_rounds=bool(row["counts_missed_rounds"]),
        revision=row["revision"],
    )


async def change(
    sql: Sql, tournament_id: str, step: Callable[[Tournament], Tournament], now: float
) -> Tournament | None:
    """Loads, steps, settles and saves in the caller's transaction, so no lock is needed. None if there is none."""
    if not (before := await load(sql, tournament_id)):
        return None
    after = replace(rounds.settled(step(before), now), changed_at=now, revision=before.revision + 1)
    row = _columns(after)
    changing = ", ".join(f"{name} = :{name}" for name in row if name != "id")
    await sql.execute(f"UPDATE tournaments SET {changing} WHERE id = :id", row)
    for number in before.entrants.keys() - after.entrants.keys():
        await sql.execute("DELETE FROM entrants WHERE tournament_id = ? AND entrant = ?", (after.id, number))
    for number, entrant in after.entrants.items() - before.entrants.items():
        who = await people.numbers(sql, entrant.user_id, entrant.name)
        values = after.id, number, who["person"], who["name_id"], entrant.status, entrant.won
        await sql.execute("REPLACE INTO entrants VALUES (?, ?, ?, ?, ?, ?)", values)
    await sql.executemany(
        "REPLACE INTO tournament_tables VALUES (?, ?, ?, ?, ?, ?)",
        [
            (after.id, table.round, table.number, json.dumps(table.entrants), table.match_id, table.given_up)
            for table in set(after.tables) - set(before.tables)
        ],
    )
    await tournament_notices.add(sql, after.id, of_change(before, after))
    return after


async def open_in_server(sql: Sql, guild_id: int) -> dict[int, str]:
    """By channel."""
    query = f"SELECT channel_id, id FROM tournaments WHERE guild_id = ? AND {_OPEN}"
    return {row[0]: row[1] for row in await sql.execute_fetchall(query, (guild_id,))}


async def latest_in(sql: Sql, guild_id: int, channel_id: int) -> str | None:
    """The channel's open one, or else its last."""
    query = f"SELECT id FROM tournaments WHERE (guild_id, channel_id) = (?, ?) ORDER BY {_OPEN} DESC, changed_at DESC"
    return row[0] if (row := await first_row(sql, f"{query} LIMIT 1", (guild_id, channel_id))) else None


async def entered_by(sql: Sql, user_id: int) -> list[str]:
    """The open ones that know this person."""
    query = f"SELECT id FROM entrants JOIN tournaments ON id = tournament_id WHERE person = {PERSON} AND {_OPEN}"
    return [row[0] for row in await sql.execute_fetchall(query, (user_id,))]


async def titles(sql: Sql, guild_id: int, user_id: int) -> int:
    query = f"""SELECT count(*) FROM entrants CROSS JOIN tournaments ON id = tournament_id
    WHERE person = {PERSON} AND won AND guild_id = ?"""
    return int((await only_row(sql, query, (user_id, guild_id)))[0])


async def unshown(sql: Sql) -> list[str]:
    """Those that are open, or whose end a front end has yet to show."""
    query = f"SELECT id FROM tournaments WHERE {_OPEN} OR shown_revision < revision"
    return [row[0] for row in await sql.execute_fetchall(query)]


async def mark_shown(sql: Sql, tournament_id: str, revision: int) -> None:
    await sql.execute("UPDATE tournaments SET shown_revision = ? WHERE id = ?", (revision, tournament_id))


def _columns(tournament: Tournament) -> dict[str, object]:
    return {
        "id": tournament.id,
        "guild_id": tournament.guild_id,
        "channel_id": tournament.channel_id,
        "options": codec.dump_options(tournament.options),
        "rounds": tournament.rounds,
        "has_final": tournament.has_final,
        "changed_at": tournament.changed_at,
        "starts_at": tournament.starts_at,
        "is_overdue": tournament.is_overdue,
        "stage": tournament.stage,
        "round": tournament.round,
        "wake_at": tournament.wake_at,
        "revision": tournament.revision,
    }


def _table(row: sqlite3.Row) -> TournamentTable:
    try:
        sheet = codec.load_sheet(row["sheet"] or "[]")
    except (ValueError, TypeError):
        sheet = ()  # one damaged match is set aside, and must not stop the rest
    return TournamentTable(
        round=row["round"],
        number=row["number"],
        entrants=tuple(json.loads(row["entrants"])),
        match_id=row["match_id"],
        given_up=bool(row["given_up"]),
        thread_id=row["channel_id"],
        sheet=sheet,
        leavers=tuple(json.loads(row["leavers"])),
        is_closed=bool(row["closure"]),
        is_dropped=row["closure"] == "dropped",
    )
