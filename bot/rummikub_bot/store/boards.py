"""Remembers which message is each match's board, and which old ones are still to be deleted."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from .database import Sql, first_row


class Board(NamedTuple):
    """How far a channel's live message has caught up with its match."""

    message_id: int | None = None
    revision: int = 0  # what that message shows
    announced: int = 0  # if later, the message is so far only a line of text that pings for this revision
    unpinged: frozenset[int] = frozenset()  # seats that were looking at their page, and may yet need a ping

    @property
    def told(self) -> int:
        return max(self.revision, self.announced)


async def load(sql: Sql, match_id: str) -> Board:
    query = "SELECT message_id, revision, announced, unpinged FROM boards WHERE match_id = ?"
    if not (row := await first_row(sql, query, (match_id,))):
        return Board()
    *progress, bits = row
    return Board(*progress)._replace(unpinged=frozenset(seat for seat in range(bits.bit_length()) if bits >> seat & 1))


async def save(sql: Sql, match_id: str, board: Board, replaced: int | None = None, deleted: Sequence[int] = ()) -> None:
    """`deleted` are old boards of any match."""
    if deleted:
        await sql.executemany("DELETE FROM old_boards WHERE message_id = ?", zip(deleted))
    await sql.execute(
        """INSERT INTO boards (match_id, message_id, revision, announced, unpinged)
        SELECT id, ?, ?, ?, ? FROM matches WHERE id = ?
        ON CONFLICT (match_id) DO UPDATE SET message_id = excluded.message_id, revision = excluded.revision,
            announced = excluded.announced, unpinged = excluded.unpinged""",
        (board.message_id, board.revision, board.announced, sum(1 << seat for seat in board.unpinged), match_id),
    )
    if replaced:
        query = "INSERT OR IGNORE INTO old_boards SELECT ?, channel_id FROM matches WHERE id = ?"
        await sql.execute(query, (replaced, match_id))


async def behind(sql: Sql) -> list[str]:
    """The matches with a board or a ping to post, or whose clock has yet to hear that it was posted."""
    rows = await sql.execute_fetchall(
        """SELECT id FROM matches LEFT JOIN boards ON match_id = id WHERE closure IS NOT 'unreadable'
        AND (coalesce(boards.revision, 0) < matches.revision OR unpinged
            OR (closure IS NULL AND game_number AND announced_revision < matches.revision))"""
    )
    return [row["id"] for row in rows]


async def old(sql: Sql) -> list[tuple[int, int]]:
    """Each one's channel and message."""
    return [
        (channel, message)
        for channel, message in await sql.execute_fetchall("SELECT channel_id, message_id FROM old_boards")
    ]
