"""A tournament's notices, saved with the change that caused them and kept until they have been posted."""

from __future__ import annotations

from collections.abc import Iterable

from ..tournaments.notices import TournamentNotice
from .database import Sql


async def add(sql: Sql, tournament_id: str, notices: Iterable[TournamentNotice]) -> None:
    query = "INSERT INTO tournament_notices (tournament_id, topic, entrant) VALUES (?, ?, ?)"
    await sql.executemany(query, [(tournament_id, *each) for each in notices])


async def waiting(sql: Sql, tournament_id: str) -> dict[int, TournamentNotice]:
    """By numbers that only rise, and are never used again."""
    query = "SELECT notice, topic, entrant FROM tournament_notices WHERE tournament_id = ? ORDER BY notice"
    return {row[0]: TournamentNotice(row[1], row[2]) for row in await sql.execute_fetchall(query, (tournament_id,))}


async def remove(sql: Sql, tournament_id: str, last: int) -> None:
    await sql.execute("DELETE FROM tournament_notices WHERE tournament_id = ? AND notice <= ?", (tournament_id, last))
