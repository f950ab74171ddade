"""Notices that are saved with the change that caused them, and kept until they have been posted."""

from __future__ import annotations

from collections.abc import Sequence

from ..model.notices import Notice
from . import people
from .database import Sql


async def add(sql: Sql, match_id: str, notices: Sequence[Notice]) -> None:
    for topic, user_id in notices:
        row = match_id, await people.number(sql, user_id), topic
        await sql.execute("INSERT INTO notices (match_id, person, topic) VALUES (?, ?, ?)", row)


async def waiting(sql: Sql, match_id: str) -> dict[int, Notice]:
    """By numbers that only rise, and are never used again."""
    query = "SELECT notice, topic, user_id FROM notices JOIN people USING (person) WHERE match_id = ? ORDER BY notice"
    return {number: Notice(topic, user_id) for number, topic, user_id in await sql.execute_fetchall(query, (match_id,))}


async def remove(sql: Sql, match_id: str, last: int) -> None:
    await sql.execute("DELETE FROM notices WHERE match_id = ? AND notice <= ?", (match_id, last))
