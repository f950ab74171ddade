"""Looking back: the plays so far, and a finished game's review and replay."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from cachetools import TTLCache

from rummikub_engine import Rules
from rummikub_engine.events import Event, Left, Played, TookBack
from rummikub_engine.history import timeline
from rummikub_engine.review import Moment, Review, review
from rummikub_engine.table import Table
from rummikub_engine.views import without_secrets
from rummikub_images.replay import Frame, replay_gif

from ..model.exercise import MomentKey
from ..model.options import MOST_GAMES
from ..model.records import FinishedGame
from ..model.views import MatchView
from ..store import matches as stored
from ..store.database import Database
from .errors import Cost, Declined, DeclineReason
from .exercises import Exercises
from .limits import Limits
from .matches import Matches
from .searcher import Searcher
from .tasks import steady_time

_RECENT_GAMES = 10


class Entry(NamedTuple):
    """Something that everyone at the table saw."""

    round: int
    step: int  # the actions before it
    action: Played | Left | TookBack
    table: Table  # afterwards


class Reviewed(NamedTuple):
    match: MatchView
    game: FinishedGame
    seat: int | None  # None unless the reader was dealt in
    review: Review


class Replay(NamedTuple):
    match: MatchView
    game: FinishedGame
    picture: bytes | None  # None if nobody played a tile


class Reviews:
    def __init__(
        self, database: Database, matches: Matches, exercises: Exercises, searcher: Searcher, limits: Limits
    ) -> None:
        self._exercises = exercises
        self._database, self._matches, self._searcher, self._limits = database, matches, searcher, limits
        self._done: TTLCache[tuple[str, int, int | None], Review] = TTLCache(100, 30 * 60, steady_time)

    async def history(self, match_id: str, number: int) -> tuple[MatchView, list[Entry]]:
        """One game's plays, departures and takebacks so far, oldest first. It holds no secret."""
        match = await self._matches.view(match_id)
        if not 1 <= number <= match.game_number:
            raise Declined(DeclineReason.OVER)
        return match, _entries(*await self._database.read(stored.log, match_id, number))

    async def recent(self, guild_id: int, user_id: int) -> list[tuple[FinishedGame, MatchView]]:
        """This person's last few finished games in the server, the latest first."""
        found = []
        most = _RECENT_GAMES * MOST_GAMES  # enough even if they left every match after one game
        for match_id, number, seat in await self._database.read(stored.latest_finished, guild_id, user_id, most):
            with suppress(Declined):  # unreadable
                match, game = await self._finished(match_id, number)
                if seat in game.seats:
                    found.append((game, match))
            if len(found) == _RECENT_GAMES:
                break
        return found

    async def review(self, match_id: str, number: int, user_id: int) -> Reviewed:
        """Of this person's turns, if they played. Raises Declined until the game has finished."""
        match, game = await self._finished(match_id, number)
        seat = next((seat for seat in game.seats if match.players[seat].user_id == user_id), None)
        if not (found := self._done.get((match_id, number, seat))):
            self._limits.spend(Cost.REVIEW, user_id)
            rules, log = await self._database.read(stored.log, match_id, number)
            found = self._done[match_id, number, seat] = await self._searcher.run(review, rules, log, seat)
        return Reviewed(match, game, seat, found)

    async def moment(self, key: MomentKey, user_id: int) -> tuple[Reviewed, Moment]:
        """One of the turns that this person's review found."""
        reviewed = await self.review(key.match_id, key.game, user_id)
        if not 1 <= key.number <= len(reviewed.review.moments):
            raise Declined(DeclineReason.UNKNOWN)
        return reviewed, reviewed.review.moments[key.number - 1]

    async def try_it(self, key: MomentKey, user_id: int) -> str:
        """The id of an exercise in which they take that turn again."""
        _, moment = await self.moment(key, user_id)
        # Any opening will do, since the point was that there was one.
        goal = 1 if moment.chance == "opening" else len(moment.better.tiles)
        return await self._exercises.begin(user_id, key, moment.position, goal)

    async def replay(self, match_id: str, number: int, user_id: int) -> Replay:
        """A frame for each play, and one for the result."""
        match, game = await self._finished(match_id, number)
        self._limits.spend(Cost.REPLAY, user_id)
        entries = _entries(*await self._database.read(stored.log, match_id, number))
        plays = [
            Frame(each.table, (play.seat,), each.round, len(play.tiles))
            for each in entries
            if isinstance(play := each.action, Played)
        ]
        if not plays:
            return Replay(match, game, None)
        result = Frame(entries[-1].table, tuple(game.winners))
        return Replay(match, game, await self._searcher.run(replay_gif, [*plays, result]))

    async def mark_replay(self, match_id: str, number: int, posted: bool = True) -> bool:
        """False if it was so already, so that a replay is posted once."""
        return await self._database.write(stored.mark_replay, match_id, number, posted)

    async def _finished(self, match_id: str, number: int) -> tuple[MatchView, FinishedGame]:
        match = await self._matches.view(match_id)
        try:
            game = await self._database.read(stored.finished_game, match_id, number)
        except stored.UnreadableError:
            raise Declined(DeclineReason.SET_ASIDE) from None
        if not game:
            raise Declined(DeclineReason.STILL_PLAYING)
        return match, game


def _entries(rules: Rules, log: Sequence[Event]) -> list[Entry]:
    return [
        Entry(each.round, each.before.step, action, each.after.table)
        for each in timeline(rules, log)
        if isinstance(action := without_secrets(each.action), Played | Left | TookBack)
    ]
