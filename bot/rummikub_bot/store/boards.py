"""Remembers which message is each match's board, and which old ones are still to be deleted."""

from __future__ import annotations

from collections.abc import Iterable

from ..model.match import Board
from .database import Sql, first_row


async def load(sql: Sql, match_id: str) -> Board:
    query = "SELECT message_id, revision, announced FROM boards WHERE match_id = ?"
    return Board(*await first_row(sql, query, (match_id,)) or ())


async def save(sql: Sql, match_id: str, board: Board, replaced: int | None = None, deleted: Iterable[int] = ()) -> None:
    """`deleted` are old boards of any match."""
    await sql.executemany("DELETE FROM old_boards WHERE message_id = ?", zip(deleted))
    await sql.execute(
        "UPDATE boards SET message_id = ?, revision = ?, announced = ? WHERE match_id = ?", (*board, match_id)
    )
    if replaced:
        query = "INSERT OR IGNORE INTO old_boards SELECT ?, channel_id FROM matches WHERE id = ?"
        await sql.execute(query, (replaced, match_id))


async def behind(sql: Sql) -> list[str]:
    """The matches whose channels still have something to be posted."""
    rows = await sql.execute_fetchall("""SELECT id FROM matches JOIN boards ON match_id = id
        WHERE boards.revision < matches.revision AND closure IS NOT 'unreadable'""")
    return [row["id"] for row in rows]


async def old(sql: Sql) -> list[tuple[int, int]]:
    """Each one's channel and message."""
    return [
        (channel, message)
        for channel, message in await sql.execute_fetchall("SELECT channel_id, message_id FROM old_boards")
    ]
