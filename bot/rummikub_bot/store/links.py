"""Finds what a link's secret opens."""

from __future__ import annotations

from .database import Sql, first_row


async def owner_of(sql: Sql, secret: str) -> tuple[str, int] | None:
    """The id of the match or the exercise, and of the person."""
    row = await first_row(
        sql,
        """SELECT match_id, user_id FROM seats JOIN people USING (person) WHERE secret = :secret
        UNION ALL SELECT id, user_id FROM exercises JOIN people USING (person) WHERE secret = :secret""",
        {"secret": secret},
    )
    return (row[0], row[1]) if row else None
