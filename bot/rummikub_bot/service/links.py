"""The secrets that open a seat or an exercise on the browser's table.

A secret is a field of its seat, so it goes wherever the seat does. It is stored plainly, since every panel shows it
again and the same file holds the racks.
"""

from __future__ import annotations

from dataclasses import replace

from ..model.exercise import Exercise, ExerciseLink, LessonKey
from ..model.holder import Holder
from ..model.views import PlayerView
from ..store import exercises, links
from ..store.database import Database
from .errors import Declined, DeclineReason
from .exercises import Exercises
from .lobbies import Person
from .matches import Matches, seat_in
from .sign_ins import SignIns, new_secret


class Links:
    """A secret is made when it is first shown, and works until its player goes, renews it or is erased."""

    def __init__(self, database: Database, matches: Matches, exercises: Exercises, sign_ins: SignIns) -> None:
        self._sign_ins = sign_ins
        self._database, self._matches, self._exercises = database, matches, exercises

    async def for_seat(self, match_id: str, user_id: int, *, renew: bool = False) -> str:
        """Raises Declined unless they are seated and the match is open. Renewing signs out all their browsers."""
        async with self._matches.changing(match_id) as match:
            seat = seat_in(match, user_id)
            if renew or not match.seats[seat].secret:
                match = await self._matches.commit_privately(match, match.with_seat(seat, secret=new_secret()))
            if renew:
                await self._sign_ins.sign_out_everywhere(user_id)
            return match.seats[seat].secret

    async def for_exercise(
        self, exercise_id: str, guild_id: int, person: Person, channel_id: int | None = None, *, renew: bool = False
    ) -> str:
        """A solve through it counts in the server where it was last shown. Only a lesson keeps the channel."""
        async with self._exercises.holding(exercise_id, person.id) as exercise:
            secret = exercise.link.secret if exercise.link and not renew else new_secret()
            link = ExerciseLink(
                secret, guild_id, person.name, channel_id if isinstance(exercise.key, LessonKey) else None
            )
            if link != exercise.link:
                await self._database.write(exercises.save_link, exercise, link)
            if renew:
                await self._sign_ins.sign_out_everywhere(person.id)
            return secret

    async def holder(self, secret: str) -> Holder:
        """This and the rest raise Declined for a secret or a key that does not open it."""
        if not (holder := await self._database.read(links.holder_of, secret)):
            raise Declined(DeclineReason.LINK_IS_DEAD)
        return holder

    async def check(self, holder: Holder) -> None:
        await (self._sign_ins.holder(holder.browser) if holder.browser else self.holder(holder.secret))

    async def seat(self, holder: Holder, match_id: str = "") -> PlayerView:
        """At their own match, or another that they name. Once a match is over, it has no rack."""
        if holder.browser:
            await self.check(holder)
        return await self._matches.view_held(replace(holder, owner_id=match_id or holder.owner_id))

    async def exercise(self, holder: Holder) -> tuple[Exercise, ExerciseLink]:
        """With where it counts."""
        exercise = await self._database.read(exercises.load, holder.owner_id)
        link = exercise.link if exercise else None
        if holder.browser:
            await self.check(holder)
            if not link or link.guild_id != holder.guild_id:
                link = ExerciseLink("", holder.guild_id, holder.name, holder.channel_id)
        if not exercise or exercise.user_id != holder.user_id or not link or holder.secret not in ("", link.secret):
            raise Declined(DeclineReason.LINK_IS_DEAD)
        return exercise, link
