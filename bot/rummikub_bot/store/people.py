"""Each person's preferences."""

from __future__ import annotations

from dataclasses import replace

from ..model.options import Preferences
from .database import Sql


def preferences(sql: Sql, user_id: int) -> Preferences:
    row = sql.execute("SELECT sorts_by_number, in_words FROM people WHERE user_id = ?", (user_id,)).fetchone()
    return Preferences(*map(bool, row or ()))


def prefer(sql: Sql, user_id: int, changes: dict[str, bool]) -> None:
    new = replace(preferences(sql, user_id), **changes)
    sql.execute("REPLACE INTO people VALUES (?, ?, ?)", (user_id, new.sorts_by_number, new.in_words))
