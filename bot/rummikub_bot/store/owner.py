"""Which bot a database belongs to."""

from __future__ import annotations

from typing import NamedTuple

from .database import Sql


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
