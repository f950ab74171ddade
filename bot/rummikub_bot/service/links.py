"""The secrets that open a seat or an exercise on the browser's table.

A secret is a field of its seat, so it goes wherever the seat does. It is stored plainly, since every panel shows it
again and the same file holds the racks.
"""

from __future__ import annotations

import secrets
from typing import NamedTuple

from ..model.exercise import Exercise, ExerciseLink, LessonKey
from ..model.owners import OwnerKind
from ..model.views import PlayerView
from ..store import exercises, links
from ..store.database import Database
from .errors import Declined, DeclineReason
from .exercises import Exercises
from .lobbies import Person
from .matches import Matches, seat_in

_SECRET_BYTES = 16


class Holder(NamedTuple):
    """What a secret opened when it was presented. It may be cancelled at any time after."""

    secret: str
    owner_id: str  # of a match or an exercise
    user_id: int
    is_over: bool  # a match that had closed

    @property
    def owner_kind(self) -> OwnerKind:
        return OwnerKind.of(self.owner_id)


class Links:
    """A secret is made when it is first shown, and works until its player goes, renews it or is erased."""

    def __init__(self, database: Database, matches: Matches, exercises: Exercises) -> None:
        self._database, self._matches, self._exercises = database, matches, exercises

    async def for_seat(self, match_id: str, user_id: int, *, renew: bool = False) -> str:
        """Raises Declined unless they are seated and the match is open."""
        async with self._matches.changing(match_id) as match:
            seat = seat_in(match, user_id)
            if renew or not match.seats[seat].secret:
                match = await self._matches.commit_privately(match, match.with_seat(seat, secret=_new_secret()))
            return match.seats[seat].secret

    async def for_exercise(
        self, exercise_id: str, guild_id: int, person: Person, channel_id: int | None = None, *, renew: bool = False
    ) -> str:
        """A solve through it counts in the server where it was last shown. Only a lesson keeps the channel."""
        async with self._exercises.holding(exercise_id, person.id) as exercise:
            secret = exercise.link.secret if exercise.link and not renew else _new_secret()
            link = ExerciseLink(
                secret, guild_id, person.name, channel_id if isinstance(exercise.key, LessonKey) else None
            )
            if link != exercise.link:
                await self._database.write(exercises.save_link, exercise, link)
            return secret

    async def holder(self, secret: str) -> Holder:
        """This and the next two raise Declined for a secret that opens nothing."""
        if not (found := await self._database.read(links.owner_of, secret)):
            raise Declined(DeclineReason.LINK_IS_DEAD)
        return Holder(secret, *found)

    async def seat(self, holder: Holder) -> PlayerView:
        """Once the match is over, it has no rack."""
        return await self._matches.view_by_secret(holder.owner_id, holder.user_id, holder.secret)

    async def exercise(self, holder: Holder) -> tuple[Exercise, ExerciseLink]:
        exercise = await self._database.read(exercises.load, holder.owner_id)
        if not exercise or not exercise.link or exercise.link.secret != holder.secret:
            raise Declined(DeclineReason.LINK_IS_DEAD)
        return exercise, exercise.link


def _new_secret() -> str:
    return secrets.token_hex(_SECRET_BYTES)  # nothing in hex is markdown, or gets cut off the end of a link
