"""Which bot a database belongs to, and which version last ran on it."""

from __future__ import annotations

from typing import NamedTuple

from .database import Sql, first_row


class Owner(NamedTuple):
    user_id: int
    name: str


async def save(sql: Sql, owner: Owner) -> None:
    await sql.execute("INSERT OR REPLACE INTO bot VALUES (1, ?, ?)", owner)


async def hand_over(sql: Sql, owner: Owner) -> None:
    """The boards are the old bot's messages, whose buttons go to it, so each open match is owed a new one."""
    await save(sql, owner)
    await sql.execute("DELETE FROM old_boards")
    await sql.execute("UPDATE matches SET announced_revision = 0 WHERE closure IS NULL")
    await sql.execute(
        """UPDATE boards SET message_id = NULL, revision = 0, announced = 0
        WHERE match_id IN (SELECT id FROM matches WHERE closure IS NULL)"""
    )


async def swap_version(sql: Sql, version: str) -> str | None:
    """Returns the one that ran before, unless the database is new."""
    before = await first_row(sql, "SELECT version FROM last_run")
    await sql.execute("INSERT OR REPLACE INTO last_run VALUES (1, ?)", (version,))
    return before["version"] if before else None
