"""Finds what a link's secret opens."""

from __future__ import annotations

from ..model.holder import Holder
from .database import Sql, first_row


async def holder_of(sql: Sql, secret: str) -> Holder | None:
    row = await first_row(
        sql,
        """SELECT user_id, name, guild_id, channel_id, id, closure FROM seats JOIN matches ON id = match_id
        JOIN people USING (person) JOIN names USING (name_id) WHERE secret = :secret
        UNION ALL SELECT user_id, name, guild_id, channel_id, id, NULL FROM exercises
        JOIN people USING (person) JOIN names USING (name_id) WHERE secret = :secret""",
        {"secret": secret},
    )
    return Holder(row[0], row[1], row[2], row[3], row[4], secret, is_over=bool(row[5])) if row else None
