"""Erases a person or a server. `secure_delete` is always on, so what is deleted is overwritten."""

from __future__ import annotations

from ..model.draft import Draft
from . import codec
from .database import Sql, StorageError, first_row, only_row

_MATCHES_AT_ONCE = 50
_TABLES_OF_PEOPLE = ("records", "guests", "people", "exercises", "solves", "solvers")


async def open_seats(sql: Sql, user_id: int) -> list[str]:
    """The open matches that know this person."""
    rows = await sql.execute_fetchall(
        """SELECT id FROM matches WHERE closure IS NULL AND id IN
        (SELECT match_id FROM seats WHERE user_id = :who UNION SELECT match_id FROM guests WHERE user_id = :who)""",
        {"who": user_id},
    )
    return [row["id"] for row in rows]


async def erase_person(sql: Sql, user_id: int) -> None:
    """Their seats stay, with nobody in them, so that everyone else's games and totals are unchanged."""
    their_servers = "guild_id IN (SELECT guild_id FROM records WHERE user_id = :who)"
    for statement in (
        "DELETE FROM results WHERE (match_id, seat) IN (SELECT match_id, seat FROM seats WHERE user_id = :who)",
        "UPDATE seats SET user_id = NULL, name = '', draft = :blank, notify = 0 WHERE user_id = :who",
        f"""DELETE FROM rivals WHERE (guild_id, user_id, rival_id) IN
        (SELECT guild_id, rival_id, user_id FROM rivals WHERE {their_servers} AND user_id = :who)""",
        f"DELETE FROM rivals WHERE {their_servers} AND user_id = :who",
        *(f"DELETE FROM {table} WHERE user_id = :who" for table in _TABLES_OF_PEOPLE),
    ):
        await sql.execute(statement, {"who": user_id, "blank": codec.dump_draft(Draft())})
    await _rebuild_tables_of_people(sql)


async def erase_some_of_server(sql: Sql, guild_id: int) -> bool:
    """A little at a time, so that games elsewhere go on. True while there is more."""
    if not await first_row(sql, "SELECT 1 FROM servers WHERE guild_id = ? AND removed_at IS NOT NULL", (guild_id,)):
        return False  # the bot has just been invited back
    query = "DELETE FROM matches WHERE id IN (SELECT id FROM matches WHERE guild_id = ? LIMIT ?)"
    if (await sql.execute(query, (guild_id, _MATCHES_AT_ONCE))).rowcount:
        return True
    for table in ("records", "rivals", "solvers", "servers"):
        await sql.execute(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
    for table in ("people", "solves"):
        await sql.execute(
            f"""DELETE FROM {table} WHERE user_id NOT IN (SELECT user_id FROM solvers)
            AND NOT EXISTS (SELECT 1 FROM seats WHERE seats.user_id = {table}.user_id)"""
        )
    await _rebuild_tables_of_people(sql)
    return False


async def scrub(sql: Sql) -> None:
    """The write-ahead log still holds earlier versions of each page until it is emptied."""
    if (await only_row(sql, "PRAGMA wal_checkpoint(TRUNCATE)"))["busy"]:
        raise StorageError("another program is reading it")


async def _rebuild_tables_of_people(sql: Sql) -> None:
    """Splitting a page leaves copies of rows in its unused space, where `secure_delete` does not reach.

    Dropping a table does overwrite its pages, and takes far less time than a VACUUM of every game.
    """
    for table in (*_TABLES_OF_PEOPLE, "seats", "rivals"):
        query = "SELECT sql FROM sqlite_master WHERE tbl_name = ? AND sql IS NOT NULL ORDER BY type DESC"
        create, *indexes = (row[0] for row in await sql.execute_fetchall(query, (table,)))
        for statement in (
            f"CREATE TEMP TABLE kept AS SELECT * FROM {table}",
            f"DROP TABLE {table}",
            create,
            f"INSERT INTO {table} SELECT * FROM kept",
            "DROP TABLE kept",
            *indexes,
        ):
            await sql.execute(statement)
