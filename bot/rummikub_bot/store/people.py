"""Each person's preferences."""

from __future__ import annotations

from dataclasses import replace

from ..model.options import Preferences
from .database import Sql, first_row


async def preferences(sql: Sql, user_id: int) -> Preferences:
    row = await first_row(sql, "SELECT sorts_by_number, in_words FROM people WHERE user_id = ?", (user_id,))
    return Preferences(*map(bool, row or ()))


async def prefer(sql: Sql, user_id: int, changes: dict[str, bool]) -> None:
    new = replace(await preferences(sql, user_id), **changes)
    await sql.execute("REPLACE INTO people VALUES (?, ?, ?)", (user_id, new.sorts_by_number, new.in_words))
