"""Links that show a table to anyone, with no racks."""

from __future__ import annotations

from typing import Literal, NamedTuple

from .database import Sql, first_row


class WatchLink(NamedTuple):
    id: str  # for the button that cancels it
    secret: str
    match_id: str


async def find(sql: Sql, by: Literal["id", "secret", "match_id"], value: str) -> WatchLink | None:
    row = await first_row(sql, f"SELECT id, secret, match_id FROM watch_links WHERE {by} = ?", (value,))
    return WatchLink(*row) if row else None


async def add(sql: Sql, link: WatchLink) -> WatchLink:
    """Or gives the one that its match has."""
    await sql.execute("INSERT OR IGNORE INTO watch_links VALUES (?, ?, ?)", link)
    return await find(sql, "match_id", link.match_id) or link


async def move_on(sql: Sql, old_id: str, rematch_id: str) -> None:
    """From the old match, or from an earlier rematch of it that was never dealt."""
    await sql.execute(
        """UPDATE OR IGNORE watch_links SET match_id = :new WHERE match_id = :old
        OR (SELECT rematch_of FROM matches WHERE matches.id = match_id AND game_number = 0) = :old""",
        {"old": old_id, "new": rematch_id},
    )


async def remove(sql: Sql, link_id: str) -> None:
    await sql.execute("DELETE FROM watch_links WHERE id = ?", (link_id,))


async def prune(sql: Sql, closed_before: float) -> None:
    await sql.execute(
        """DELETE FROM watch_links
        WHERE (SELECT changed_at FROM matches WHERE matches.id = match_id AND closure IS NOT NULL) < ?""",
        (closed_before,),
    )
