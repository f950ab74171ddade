"""Looking back at the plays, during a game or after it."""

from __future__ import annotations

import logging

from discord import Interaction

from rummikub_engine.events import Played

from ...language import speaking
from ...model.exercise import MomentKey
from ...model.views import MatchView
from ...service import Service
from ...service.errors import Declined, DeclineReason
from ..delivery import failures
from ..delivery.replies import post, say, send, show
from ..ids import Control
from ..screens.plays import play_screen
from ..screens.reviews import WAY_OUT, history_screen, moment_screen, replay_screen, summary_screen, way_out_screen
from ..text import reviews as words
from .exercises import ExerciseActions

log = logging.getLogger(__name__)


class ReviewActions:
    def __init__(self, service: Service, exercises: ExerciseActions) -> None:
        self._service, self._reviews, self._exercises = service, service.reviews, exercises

    async def history(self, interaction: Interaction, match_id: str, number: int, page: int | None = None) -> None:
        match, entries = await self._reviews.history(match_id, number)
        screen = history_screen(match, number, entries, page or 0, has_rack=_has_rack(match, interaction.user.id))
        await (send if page is None else show)(interaction, screen)

    async def play(self, interaction: Interaction, match_id: str, number: int, step: int, *, is_paging: bool) -> None:
        """It takes the place of a private message only if that is another play, or My rack can bring it back."""
        match, entries = await self._reviews.history(match_id, number)
        if not (plays := [each for each in entries if isinstance(each.action, Played)]):
            return await say(interaction, words.NO_PLAYS_YET())
        has_rack = _has_rack(match, interaction.user.id)
        preferences = await self._service.people.preferences(interaction.user.id)
        screen = play_screen(match, number, plays, step, preferences, has_rack=has_rack)
        await (show if is_paging or has_rack else send)(interaction, screen)
        return None

    async def latest(self, interaction: Interaction) -> None:
        if recent := await self._reviews.recent(interaction.guild_id or 0, interaction.user.id):
            game, _ = recent[0]
            reviewed = await self._reviews.review(game.match_id, game.number, interaction.user.id)
            await send(interaction, summary_screen(reviewed, recent))
        else:
            await say(interaction, words.NO_GAMES())

    async def summary(self, interaction: Interaction, match_id: str, number: int, *, in_place: bool) -> None:
        reviewed = await self._reviews.review(match_id, number, interaction.user.id)
        recent = await self._reviews.recent(interaction.guild_id or 0, interaction.user.id)
        await (show if in_place else send)(interaction, summary_screen(reviewed, recent))

    async def step(self, interaction: Interaction, control: Control, *, reveal: bool = False) -> None:
        if control.detail == WAY_OUT:
            return await self._way_out(interaction, control)
        if not control.step:
            return await self.summary(interaction, control.owner, control.number, in_place=bool(control.detail))
        reviewed, moment = await self._reviews.moment(_key(control), interaction.user.id)
        after = (await self._service.reader.read(moment.position, moment.better.move)).table if reveal else None
        preferences = await self._service.people.preferences(interaction.user.id)
        await show(interaction, moment_screen(reviewed, control.step, preferences, after))
        return None

    async def _way_out(self, interaction: Interaction, control: Control) -> None:
        reviewed = await self._reviews.review(control.owner, control.number, interaction.user.id)
        if not (found := reviewed.review.way_out):
            raise Declined(DeclineReason.UNKNOWN)
        preferences = await self._service.people.preferences(interaction.user.id)
        await show(interaction, way_out_screen(reviewed, found, preferences))

    async def try_it(self, interaction: Interaction, control: Control) -> None:
        await self._exercises.show(interaction, await self._reviews.try_it(_key(control), interaction.user.id))

    async def replay(self, interaction: Interaction, match_id: str, number: int) -> None:
        """The game's own channel gets it once. After that, or anywhere else, it is private."""
        match, game, picture = await self._reviews.replay(match_id, number, interaction.user.id)
        if not picture:
            return await say(interaction, words.NO_PLAYS())
        if interaction.channel_id != match.channel_id or not await self._reviews.mark_replay(match_id, number):
            await send(interaction, replay_screen(match, game, picture))
            return None
        try:
            with speaking(await self._service.servers.language(match.guild_id)):
                await post(interaction, replay_screen(match, game, picture))
        except Exception as error:
            await self._reviews.mark_replay(match_id, number, False)
            if not failures.objects_to_content(error):
                raise
            log.warning("Match %s: its replay was not taken: %s", match_id, failures.describe(error))
            await say(interaction, words.NO_UPLOADS())
        return None


def _key(control: Control) -> MomentKey:
    return MomentKey(control.owner, control.number, control.step)


def _has_rack(match: MatchView, user_id: int) -> bool:
    return not match.closure and match.is_seated(user_id)
