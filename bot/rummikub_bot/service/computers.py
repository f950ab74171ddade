"""Takes the computer players' turns."""

from __future__ import annotations

import asyncio
import logging
from contextlib import suppress
from weakref import WeakValueDictionary

from rummikub_engine import MoveError
from rummikub_engine.computers import choose

from .errors import Declined
from .matches import Matches
from .searcher import Searcher, SearchError
from .turns import Turns

log = logging.getLogger(__name__)


class Computers:
    def __init__(self, matches: Matches, turns: Turns, searcher: Searcher) -> None:
        self._matches, self._turns, self._searcher = matches, turns, searcher
        self._thinking: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def take_turns(self, match_id: str) -> None:
        """Returns once a person is on turn or the game is over. Each turn is saved, so this can stop anywhere."""
        async with self._thinking.setdefault(match_id, asyncio.Lock()):
            while view := await self._matches.view_for_computer(match_id):
                match, level = view.match, view.match.players[view.seat].computer
                assert match.game and view.hand and level
                with suppress(Declined):  # the game changed meanwhile, so think again
                    try:
                        play = await self._searcher.run(choose, level, view.hand.position, match.game)
                        await self._turns.take_for_computer(match_id, match.revision, play.move if play else None)
                    except (SearchError, MoveError) as error:
                        cause = error.reason.name if isinstance(error, MoveError) else error
                        log.error("Match %s: a computer draws because its search failed: %s", match_id, cause)
                        await self._turns.take_for_computer(match_id, match.revision, None)
