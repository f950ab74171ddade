"""Browsers that are signed in, and the tickets that would sign one in. Both go by their hashes."""

from __future__ import annotations

from ..model.holder import Holder
from . import people
from .database import Sql, first_row
from .people import PERSON


async def add_ticket(sql: Sql, ticket: str, user_id: int, now: float) -> None:
    """Nothing is saved for someone who has just been erased."""
    await sql.execute("INSERT INTO tickets SELECT ?, person, ? FROM people WHERE user_id = ?", (ticket, now, user_id))


async def spend_ticket(sql: Sql, ticket: str, issued_since: float) -> bool:
    """False if it is unknown, spent or too old."""
    query = "DELETE FROM tickets WHERE hash = ? AND issued_at >= ?"
    return bool((await sql.execute(query, (ticket, issued_since))).rowcount)


async def find(sql: Sql, browser: str, used_since: float) -> tuple[Holder, float] | None:
    """With when it was last used."""
    row = await first_row(
        sql,
        """SELECT user_id, name, guild_id, channel_id, used_at FROM browsers
        JOIN people USING (person) JOIN names USING (name_id) WHERE hash = ? AND used_at >= ?""",
        (browser, used_since),
    )
    return (Holder(row[0], row[1], row[2], row[3], browser=browser), row["used_at"]) if row else None


async def save(sql: Sql, holder: Holder, now: float, most: int) -> None:
    """The person keeps only the `most` that they used last."""
    who = await people.numbers(sql, holder.user_id, holder.name)
    row = holder.browser, who["person"], who["name_id"], holder.guild_id, holder.channel_id, now
    await sql.execute("REPLACE INTO browsers VALUES (?, ?, ?, ?, ?, ?)", row)
    await sql.execute(
        """DELETE FROM browsers WHERE hash IN
        (SELECT hash FROM browsers WHERE person = ? ORDER BY used_at DESC LIMIT -1 OFFSET ?)""",
        (who["person"], most),
    )


async def mark_used(sql: Sql, holder: Holder, now: float) -> None:
    await sql.execute("UPDATE browsers SET used_at = ? WHERE hash = ?", (now, holder.browser))
    await sql.execute(f"UPDATE guests SET seen_at = ? WHERE person = {PERSON}", (now, holder.user_id))


async def remove(sql: Sql, browser: str) -> None:
    await sql.execute("DELETE FROM browsers WHERE hash = ?", (browser,))


async def remove_all(sql: Sql, user_id: int) -> None:
    """Their tickets too, or a link that has got out could sign in again."""
    for table in ("browsers", "tickets"):
        await sql.execute(f"DELETE FROM {table} WHERE person = {PERSON}", (user_id,))


async def prune(sql: Sql, issued_before: float, used_before: float) -> None:
    await sql.execute("DELETE FROM tickets WHERE issued_at < ?", (issued_before,))
    await sql.execute("DELETE FROM browsers WHERE used_at < ?", (used_before,))
