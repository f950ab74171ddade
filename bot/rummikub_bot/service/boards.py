"""What the publisher needs to remember across a restart."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from ..match import Board
from ..store.boards import BoardStore
from .errors import Declined
from .matches import Matches

__all__ = ["Board", "Boards"]


class Boards:
    def __init__(self, store: BoardStore, matches: Matches) -> None:
        self._matches = matches
        self.load, self.save, self.behind = store.load, store.save, store.behind

    async def give_up(self, match_id: str) -> None:
        """The channel no longer exists, so close its match and leave nothing waiting to be posted."""
        with suppress(Declined):
            async with self._matches.changing(match_id) as match:
                await self._matches.commit(match, replace(match, closure="channel_gone"))
        await self.save(match_id, Board(revision=(await self._matches.view(match_id)).revision))
