"""Leaving, kicking, pausing, giving time and ending."""

from __future__ import annotations

from discord import Interaction

from ...model.views import MatchView
from ...service import Service
from ...service.errors import Declined, DeclineReason
from ...wording import endings
from ...wording.pieces import extra_time
from .. import permissions
from ..delivery.replies import say, send, show
from ..screens.screen import Screen
from ..screens.seat import forfeit_screen, paused_screen
from ..text import panel as words
from .tournaments import TournamentActions


class RefereeActions:
    def __init__(self, service: Service, tournaments: TournamentActions) -> None:
        self._matches, self._referee, self._tournaments = service.matches, service.referee, tournaments

    async def leave(self, interaction: Interaction, match_id: str) -> None:
        match, has_left = await self._referee.leave(match_id, interaction.user.id)
        await (say(interaction, endings.LEFT_LOBBY()) if has_left else send(interaction, forfeit_screen(match)))

    async def forfeit(self, interaction: Interaction, match_id: str, asked_in: int) -> None:
        match, has_left = await self._referee.leave(match_id, interaction.user.id, asked_in=asked_in)
        await show(interaction, Screen().text(endings.FORFEITED()) if has_left else forfeit_screen(match, again=True))

    async def kick(self, interaction: Interaction, match_id: str, target_id: int) -> None:
        if at := (await self._matches.view(match_id)).tournament:
            await self._tournaments.ask_to_remove(interaction, at.tournament_id, target_id)
            return
        is_moderator = permissions.is_moderator(interaction)
        match = await self._referee.kick(match_id, interaction.user.id, target_id, is_moderator=is_moderator)
        is_done = all(each.has_left for each in match.players if each.user_id == target_id)
        await say(interaction, words.removal(match, is_done=is_done))

    async def agree_to_remove(self, interaction: Interaction, match_id: str, turn_revision: int) -> None:
        match = await self._referee.agree_to_remove(match_id, interaction.user.id, turn_revision)
        await say(interaction, words.removal(match, is_done=match.turn_revision != turn_revision))

    async def keep_waiting(self, interaction: Interaction, match_id: str, turn_revision: int) -> None:
        await self._referee.keep_waiting(match_id, interaction.user.id, turn_revision)
        await say(interaction, words.STILL_WAITING())

    async def end(self, interaction: Interaction, match_id: str) -> None:
        if at := (await self._matches.view(match_id)).tournament:
            if not (permissions.is_organiser(interaction) or permissions.is_moderator(interaction)):
                raise Declined(DeclineReason.ONLY_ORGANISERS_STOP)
            await self._tournaments.ask_to_stop(interaction, at.tournament_id, match_id)
        else:
            is_moderator = permissions.is_moderator(interaction)
            match = await self._referee.end(match_id, interaction.user.id, is_moderator=is_moderator)
            await say(interaction, _ending(match))

    async def agree_to_end(self, interaction: Interaction, match_id: str) -> None:
        await say(interaction, _ending(await self._referee.vote(match_id, interaction.user.id, "end")))

    async def pause(self, interaction: Interaction, match_id: str) -> None:
        match = await self._referee.vote(match_id, interaction.user.id, "pause")
        await (send(interaction, paused_screen(match)) if match.paused else say(interaction, words.voted(match)))

    async def resume(self, interaction: Interaction, match_id: str) -> None:
        await self._referee.resume(match_id, interaction.user.id)
        await say(interaction, words.RESUMED())

    async def give_time(self, interaction: Interaction, match_id: str, turn_revision: int, minute: int) -> None:
        await say(
            interaction, extra_time(await self._referee.give_time(match_id, interaction.user.id, turn_revision, minute))
        )


def _ending(match: MatchView) -> str:
    return words.ENDED() if match.closure else words.voted(match)
