"""What the publisher needs to remember across a restart."""

from __future__ import annotations

from contextlib import suppress

from ..model import flow
from ..model.match import Board
from ..store import boards as stored
from ..store.database import Database
from .errors import Declined
from .matches import Matches

__all__ = ["Board", "Boards"]


class Boards:
    """Losing one of these writes to a power cut costs a spare board at worst, so they do not wait for the disk."""

    def __init__(self, database: Database, matches: Matches) -> None:
        self._database, self._matches = database, matches
        self._deleted: list[int] = []

    async def load(self, match_id: str) -> Board:
        return await self._database.read(stored.load, match_id)

    async def save(self, match_id: str, board: Board, replaced: int | None = None) -> None:
        deleted, self._deleted = self._deleted, []
        await self._database.write_unsynced(stored.save, match_id, board, replaced, deleted)

    async def behind(self) -> list[str]:
        return await self._database.read(stored.behind)

    async def old(self) -> list[tuple[int, int]]:
        return await self._database.read(stored.old)

    def mark_deleted(self, message_id: int) -> None:
        """Saved with the next board. If there is none, the next start only finds it already gone."""
        self._deleted.append(message_id)

    async def give_up(self, match_id: str) -> None:
        """The channel no longer exists, so close its match and leave nothing waiting to be posted."""
        with suppress(Declined):
            async with self._matches.changing(match_id) as match:
                await self._matches.commit(match, flow.closed(match, "channel_gone"))
        with suppress(Declined):
            await self.save(match_id, Board(revision=(await self._matches.view(match_id)).revision))
