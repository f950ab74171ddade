"""Takes the computer players' turns, as soon as a change gives them one."""

from __future__ import annotations

import asyncio
import logging
from contextlib import suppress

from rummikub_engine import MoveError
from rummikub_engine.computers import choose

from ..model.views import MatchView, PlayerView, player_view
from ..store import matches as stored
from ..store.database import Database, StorageError
from .catch_up import CatchUp
from .errors import Declined
from .matches import Matches
from .searcher import Searcher, SearchError
from .tasks import Tasks
from .turns import Turns

log = logging.getLogger(__name__)

_SECONDS_BEFORE_RETRYING = 10


class Computers:
    """One task for each match takes turns until a person's comes. Each is saved, so it can be stopped anywhere."""

    def __init__(self, database: Database, matches: Matches, turns: Turns, searcher: Searcher, tasks: Tasks) -> None:
        self._database, self._matches, self._turns = database, matches, turns
        self._searcher, self._thinking = searcher, CatchUp(self._think, tasks)
        self._searching = asyncio.Lock()  # they queue here, so that people's moves go ahead at the worker

    def on_change(self, match: MatchView) -> None:
        if match.computer_is_thinking:
            self._thinking.wake(match.id)

    async def resume(self) -> None:
        """Takes the turns that were owed when the bot last stopped."""
        for match_id in await self._database.read_latest(stored.awaiting_computers):
            self._thinking.wake(match_id)

    async def wait_for_turns(self, match_id: str) -> None:
        """Returns once a person is on turn, the game is over, or a computer's turn has failed and must wait."""
        self._thinking.wake(match_id)  # in case an earlier try failed
        await self._thinking.wait(match_id)

    async def _think(self, match_id: str) -> bool:
        try:
            with suppress(Declined):  # the game changed meanwhile, and that change asks again if need be
                match = await self._matches.load(match_id)
                if (game := match.live_game) and match.seats[game.turn].computer:
                    await self._take_turn(player_view(match, game.turn))
        except StorageError as error:
            log.error("Match %s: a computer's turn waits, because the database failed: %s", match_id, error)
            # By a timer, since the loop's own wait would hold up `wait_for_turns`.
            self._thinking.rest(match_id)
            self._thinking.wake_in(_SECONDS_BEFORE_RETRYING, match_id)
        return True

    async def _take_turn(self, view: PlayerView) -> None:
        match, level = view.match, view.match.players[view.seat].computer
        assert match.game and view.hand and level
        try:
            async with self._searching:
                play = await self._searcher.run(choose, level, view.hand.position, match.game)
            await self._turns.take_for_computer(match.id, match.revision, play)
        except (SearchError, MoveError) as error:
            cause = error.reason.name if isinstance(error, MoveError) else error
            log.error("Match %s: a computer draws because its search failed: %s", match.id, cause)
            await self._turns.take_for_computer(match.id, match.revision, None)
