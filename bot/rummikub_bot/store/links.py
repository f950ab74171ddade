"""Finds what a link's secret opens."""

from __future__ import annotations

from .database import Sql, first_row


async def owner_of(sql: Sql, secret: str) -> tuple[str, int, bool] | None:
    """The id of the match or the exercise, that of the person, and whether it is a closed match."""
    row = await first_row(
        sql,
        """SELECT id, user_id, closure FROM seats JOIN people USING (person) JOIN matches ON id = match_id
        WHERE secret = :secret
        UNION ALL SELECT id, user_id, NULL FROM exercises JOIN people USING (person) WHERE secret = :secret""",
        {"secret": secret},
    )
    return (row[0], row[1], bool(row[2])) if row else None
