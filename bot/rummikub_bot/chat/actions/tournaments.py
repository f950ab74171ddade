"""Taking part in a tournament, and managing it."""

from __future__ import annotations

from discord import Interaction

from ...language import Phrase
from ...service import Service
from ...service.errors import Declined, DeclineReason
from ...service.tournaments import removable
from ...tournaments.tournament import Tournament, TournamentTable
from .. import permissions
from ..delivery.replies import say, show
from ..ids import Control, ControlKind
from ..screens.screen import Screen
from ..screens.tournaments import (
    confirming_screen,
    managing_screen,
    standings_screen,
)
from ..text import labels
from ..text import tournaments as words
from ..text.markup import lines
from .presenter import person


class TournamentActions:
    """Nobody is stored as the organiser. The permission is checked on every use, so any organiser can stand in."""

    def __init__(self, service: Service) -> None:
        self._tournaments, self._referee, self._matches = service.tournaments, service.referee, service.matches

    async def join(self, interaction: Interaction, tournament_id: str) -> None:
        tournament = await self._tournaments.join(tournament_id, person(interaction))
        await say(interaction, words.joined(tournament, interaction.user.id))

    async def leave(self, interaction: Interaction, tournament_id: str) -> None:
        tournament = await self._tournaments.leave(tournament_id, interaction.user.id)
        await say(interaction, words.left(tournament, interaction.user.id))

    async def standings(self, interaction: Interaction, tournament_id: str, page: int) -> None:
        tournament = await self._tournaments.view(tournament_id)
        await show(interaction, standings_screen(tournament, page, interaction.user.id))

    async def manage(self, interaction: Interaction, tournament_id: str) -> None:
        tournament = await self._managed(interaction, tournament_id)
        if not tournament.is_open and not tournament.live_tables:
            raise Declined(DeclineReason.TOURNAMENT_OVER)
        await show(interaction, managing_screen(tournament))

    async def ask_to_remove(
        self, interaction: Interaction, tournament_id: str, target_id: int, notice: str = ""
    ) -> None:
        tournament = await self._overseen(interaction, tournament_id)
        question = words.confirm_removing(tournament, removable(tournament, interaction.user.id, target_id))
        control = Control(ControlKind.BAR, tournament_id, _round_played(tournament, target_id), str(target_id))
        await _ask(interaction, lines(notice, question), labels.BAR, control)

    async def remove(self, interaction: Interaction, tournament_id: str, target_id: int, asked_in: int) -> None:
        """A game that began since the round that was `asked_in` would be a loss that the question never named."""
        if _round_played(await self._overseen(interaction, tournament_id), target_id) > asked_in:
            await self.ask_to_remove(interaction, tournament_id, target_id, words.DEALT_SINCE())
        else:
            await self._tournaments.remove(tournament_id, interaction.user.id, target_id)
            await self._show_done(interaction, tournament_id, words.removed(target_id))

    async def ask_to_stop(self, interaction: Interaction, tournament_id: str, match_id: str, notice: str = "") -> None:
        tournament = await self._overseen(interaction, tournament_id)
        if _live_table(tournament, match_id) == tournament.table_of(interaction.user.id):
            raise Declined(DeclineReason.OWN_GAME)
        match = await self._matches.view(match_id)
        control = Control(ControlKind.STOP, tournament_id, match.game_number, match_id)
        label = labels.STOP if match.on_turn else labels.STOP_BETWEEN_GAMES
        await _ask(interaction, lines(notice, words.confirm_stopping(match)), label, control)

    async def stop(self, interaction: Interaction, tournament_id: str, match_id: str, asked_in: int) -> None:
        _live_table(await self._overseen(interaction, tournament_id), match_id)
        match = await self._referee.stop(match_id, interaction.user.id, asked_in)
        if match.closure:
            await self._show_done(interaction, tournament_id, words.stopped(match))
        else:
            await self.ask_to_stop(interaction, tournament_id, match_id, words.DEALT_SINCE())

    async def ask_to_cancel(self, interaction: Interaction, tournament_id: str) -> None:
        if not (tournament := await self._managed(interaction, tournament_id)).is_open:
            raise Declined(DeclineReason.TOURNAMENT_OVER)
        control = Control(ControlKind.CANCEL, tournament_id)
        await _ask(interaction, words.confirm_cancelling(tournament), labels.CANCEL_TOURNAMENT, control)

    async def cancel(self, interaction: Interaction, tournament_id: str) -> None:
        permissions.require_organiser(interaction)
        await self._tournaments.cancel(tournament_id)
        await self._show_done(interaction, tournament_id, words.CANCELLED())

    async def _show_done(self, interaction: Interaction, tournament_id: str, notice: str) -> None:
        tournament = await self._tournaments.view(tournament_id)
        can_manage = permissions.is_organiser(interaction) and (tournament.is_open or tournament.live_tables)
        await show(interaction, managing_screen(tournament, notice) if can_manage else Screen().text(notice))

    async def _overseen(self, interaction: Interaction, tournament_id: str) -> Tournament:
        """In its tables' threads, a moderator can deal with trouble too."""
        tournament = await self._tournaments.view(tournament_id)
        if not (tournament.has_thread(interaction.channel_id or 0) and permissions.is_moderator(interaction)):
            permissions.require_organiser(interaction)
        return tournament

    async def _managed(self, interaction: Interaction, tournament_id: str) -> Tournament:
        permissions.require_organiser(interaction)
        return await self._tournaments.view(tournament_id)


async def _ask(interaction: Interaction, question: str, label: Phrase, control: Control) -> None:
    await show(interaction, confirming_screen(question, label, control, back=permissions.is_organiser(interaction)))


def _round_played(tournament: Tournament, user_id: int) -> int:
    """0 unless they are playing now."""
    return tournament.round if tournament.thread_of(user_id) else 0


def _live_table(tournament: Tournament, match_id: str) -> TournamentTable:
    if not (table := next((each for each in tournament.live_tables if each.match_id == match_id), None)):
        raise Declined(DeclineReason.TABLE_HAS_FINISHED)
    return table
