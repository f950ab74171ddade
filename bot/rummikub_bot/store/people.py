"""The only home of Discord ids and names, with each person's preferences. Other tables hold numbers for them."""

from __future__ import annotations

import sqlite3
from dataclasses import astuple, fields, replace

from ..model.options import OwnLanguage, Preferences
from .database import Sql, first_row

PERSON = "(SELECT person FROM people WHERE user_id = ?)"
_PREFERENCES = [field.name for field in fields(Preferences)]
PREFERENCES = ", ".join(_PREFERENCES)


async def find(sql: Sql, user_id: int) -> int | None:
    row = await first_row(sql, "SELECT person FROM people WHERE user_id = ?", (user_id,))
    return row[0] if row else None


async def number(sql: Sql, user_id: int) -> int:
    """Adds them if they are new."""
    insert = "INSERT INTO people (user_id, tag) VALUES (?, hex(randomblob(8)))"
    return await find(sql, user_id) or await _added(sql, insert, user_id)


async def numbers(sql: Sql, user_id: int | None, name: str) -> dict[str, int | None]:
    """The `person` and `name_id` columns for someone, or for nobody. Adds whichever is new."""
    if user_id is None:
        return {"person": None, "name_id": None}
    query = "SELECT person, name_id FROM people JOIN names USING (person) WHERE user_id = ? AND name = ?"
    if row := await first_row(sql, query, (user_id, name)):
        return dict(row)
    person = await number(sql, user_id)
    name_id = await _added(sql, "INSERT INTO names (person, name) VALUES (?, ?)", person, name)
    return {"person": person, "name_id": name_id}


async def preferences(sql: Sql, user_id: int) -> Preferences:
    return preferences_in(await first_row(sql, f"SELECT {PREFERENCES} FROM people WHERE user_id = ?", (user_id,)))


def preferences_in(row: sqlite3.Row | None) -> Preferences:
    return Preferences(*(bool(row[name]) for name in _PREFERENCES)) if row else Preferences()


async def prefer(sql: Sql, user_id: int, changes: dict[str, bool]) -> None:
    """Adds nobody. Anyone with a panel that works is here already, so a stranger is someone who was erased."""
    new = astuple(replace(await preferences(sql, user_id), **changes))
    await sql.execute(
        f"UPDATE people SET ({PREFERENCES}) = ({', '.join('?' * len(new))}) WHERE user_id = ?", (*new, user_id)
    )


async def own_language(sql: Sql, user_id: int) -> OwnLanguage:
    row = await first_row(sql, "SELECT chosen_language, discord_language FROM people WHERE user_id = ?", (user_id,))
    return OwnLanguage(*row or ())


async def choose_language(sql: Sql, user_id: int, code: str | None) -> OwnLanguage:
    """A choice adds them if they are new, since it can be made before any game."""
    if code:
        await number(sql, user_id)
    await sql.execute("UPDATE people SET chosen_language = ? WHERE user_id = ?", (code, user_id))
    return await own_language(sql, user_id)


async def note_discord_language(sql: Sql, user_id: int, code: str) -> bool:
    """False for someone who is not stored."""
    query = "UPDATE people SET discord_language = ? WHERE user_id = ?"
    return bool((await sql.execute(query, (code, user_id))).rowcount)


async def mark_knows_of_lessons(sql: Sql, user_id: int) -> None:
    await sql.execute("UPDATE people SET knows_of_lessons = 1 WHERE user_id = ?", (user_id,))


async def _added(sql: Sql, insert: str, *values: object) -> int:
    row_id = (await sql.execute(insert, values)).lastrowid
    assert row_id
    return row_id
