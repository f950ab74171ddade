"""Remembers which message is each match's board."""

from __future__ import annotations

import json

from ..match import Board
from .database import Database


class BoardStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, match_id: str) -> Board:
        async with self._database.reading() as sql:
            (row,) = await sql.execute_fetchall("SELECT * FROM boards WHERE match_id = ?", (match_id,))
        return Board(row["message_id"], row["revision"], row["posting"], tuple(json.loads(row["old_message_ids"])))

    async def save(self, match_id: str, board: Board) -> None:
        async with self._database.transaction() as sql:
            await sql.execute(
                "UPDATE boards SET message_id = ?, revision = ?, posting = ?, old_message_ids = ? WHERE match_id = ?",
                (
                    board.message_id,
                    board.revision,
                    board.posting,
                    json.dumps(board.old_message_ids),
                    match_id,
                ),
            )

    async def behind(self) -> list[str]:
        """The matches whose channels still have something to be posted or deleted."""
        async with self._database.reading() as sql:
            rows = await sql.execute_fetchall(
                """SELECT id FROM matches JOIN boards ON match_id = id
                WHERE boards.revision < matches.revision OR old_message_ids != '[]'"""
            )
        return [row["id"] for row in rows]
