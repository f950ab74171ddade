"""Setting up a tournament, taking part in it, and managing it."""

from __future__ import annotations

from datetime import datetime

from discord import Interaction

from ...model.options import Choices
from ...model.start_times import NO_START, StartTimeError, read_start
from ...model.tournament import Plan, Table, Tournament
from ...service import Service
from ...service.errors import Declined, DeclineReason
from ...service.tournaments import removable
from .. import permissions
from ..delivery.replies import say, send, show
from ..delivery.tournaments import TournamentPublisher
from ..ids import Control, ControlKind
from ..screens.screen import Screen
from ..screens.tournaments import confirming_screen, managing_screen, set_up_screen, standings_screen, tournament_screen
from ..text import labels
from ..text import tournaments as words
from ..text.markup import lines
from .presenter import SeatPresenter, person, place


class TournamentActions:
    """Nobody is stored as the organiser. The permission is checked on every use, so any organiser can stand in."""

    def __init__(self, service: Service, publisher: TournamentPublisher, presenter: SeatPresenter) -> None:
        self._tournaments, self._servers, self._referee = service.tournaments, service.servers, service.referee
        self._matches = service.matches
        self._publisher, self._presenter, self._now = publisher, presenter, service.clock

    async def open(
        self, interaction: Interaction, choices: Choices, rounds: int | None, final: bool | None, start: str | None
    ) -> None:
        """Or changes the channel's, until it starts. With nothing to change, this shows it, to anyone."""
        here, held = place(interaction), await self._presenter.tournament_here(interaction)
        existing = held if held and held.is_open else None
        if existing and not choices and (rounds, final, start) == (None, None, None):
            self._publisher.bring_back(existing)
            await send(interaction, tournament_screen(existing))
            return
        _require_organiser(interaction)
        if not existing and (trouble := _trouble_with_channel(interaction)):
            await say(interaction, trouble)
            return
        timezone = (await self._servers.settings(here.guild_id)).timezone
        try:
            plan, doubts = _plan(rounds, final, start, self._now(), timezone)
        except StartTimeError as error:
            await say(interaction, words.bad_start(error.fault, timezone, self._now()))
            return
        if existing:
            tournament = await self._tournaments.revise(existing.id, choices, plan)
        else:
            tournament = await self._tournaments.open(here, interaction.user.id, choices, plan)
        await send(interaction, set_up_screen(tournament, timezone, doubts, is_new=not existing))

    async def choose_start(self, interaction: Interaction, tournament_id: str, starts_at: int) -> None:
        _require_organiser(interaction)
        timezone = (await self._servers.settings(interaction.guild_id or 0)).timezone
        if starts_at <= self._now():
            await say(interaction, words.bad_start("past", timezone, self._now()))
        else:
            tournament = await self._tournaments.revise(tournament_id, {}, {"starts_at": starts_at})
            await show(interaction, set_up_screen(tournament, timezone))

    async def join(self, interaction: Interaction, tournament_id: str) -> None:
        tournament = await self._tournaments.join(tournament_id, person(interaction))
        await say(interaction, words.joined(tournament, interaction.user.id))

    async def leave(self, interaction: Interaction, tournament_id: str) -> None:
        tournament = await self._tournaments.leave(tournament_id, interaction.user.id)
        await say(interaction, words.left(tournament, interaction.user.id))

    async def standings(self, interaction: Interaction, tournament_id: str, page: int) -> None:
        tournament = await self._tournaments.view(tournament_id)
        await show(interaction, standings_screen(tournament, page, interaction.user.id))

    async def start(self, interaction: Interaction, tournament_id: str, *, early: bool = False) -> None:
        _require_organiser(interaction)
        if trouble := _trouble_with_channel(interaction):
            await say(interaction, trouble)
        elif (tournament := await self._tournaments.start(tournament_id, early=early)).round:
            await show(interaction, Screen().text(words.STARTED()))
        else:
            control = Control(ControlKind.BEGIN, tournament_id, 1)
            await show(interaction, confirming_screen(words.confirm_starting(tournament), labels.START_NOW, control))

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
        can_go_back = permissions.is_organiser(interaction)
        await show(interaction, confirming_screen(lines(notice, question), labels.BAR, control, back=can_go_back))

    async def remove(self, interaction: Interaction, tournament_id: str, target_id: int, asked_in: int) -> None:
        """A game that began since the round that was `asked_in` would be a loss that the question never named."""
        if _round_played(await self._overseen(interaction, tournament_id), target_id) > asked_in:
            await self.ask_to_remove(interaction, tournament_id, target_id, words.DEALT_SINCE())
        else:
            await self._tournaments.remove(tournament_id, interaction.user.id, target_id)
            await self._show_done(interaction, tournament_id, words.REMOVED())

    async def ask_to_stop(self, interaction: Interaction, tournament_id: str, match_id: str, notice: str = "") -> None:
        tournament = await self._managed(interaction, tournament_id)
        if _live_table(tournament, match_id) == tournament.table_of(interaction.user.id):
            raise Declined(DeclineReason.OWN_GAME)
        match = await self._matches.view(match_id)
        control = Control(ControlKind.STOP, tournament_id, match.game_number, match_id)
        label = labels.STOP if match.on_turn else labels.STOP_BETWEEN_GAMES
        await show(interaction, confirming_screen(lines(notice, words.confirm_stopping(match)), label, control))

    async def stop(self, interaction: Interaction, tournament_id: str, match_id: str, asked_in: int) -> None:
        _live_table(await self._managed(interaction, tournament_id), match_id)
        match = await self._referee.stop(match_id, interaction.user.id, asked_in=asked_in)
        if match.closure:
            await self._show_done(interaction, tournament_id, words.stopped(match))
        else:
            await self.ask_to_stop(interaction, tournament_id, match_id, words.DEALT_SINCE())

    async def stop_at_once(self, interaction: Interaction, match_id: str) -> None:
        """From the table's own thread, where its board is in view."""
        if not (permissions.is_organiser(interaction) or permissions.is_moderator(interaction)):
            raise Declined(DeclineReason.ONLY_ORGANISERS_STOP)
        await say(interaction, words.stopped(await self._referee.stop(match_id, interaction.user.id)))

    async def ask_to_cancel(self, interaction: Interaction, tournament_id: str) -> None:
        if not (tournament := await self._managed(interaction, tournament_id)).is_open:
            raise Declined(DeclineReason.TOURNAMENT_OVER)
        control = Control(ControlKind.CANCEL, tournament_id)
        await show(
            interaction, confirming_screen(words.confirm_cancelling(tournament), labels.CANCEL_TOURNAMENT, control)
        )

    async def cancel(self, interaction: Interaction, tournament_id: str) -> None:
        _require_organiser(interaction)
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
            _require_organiser(interaction)
        return tournament

    async def _managed(self, interaction: Interaction, tournament_id: str) -> Tournament:
        _require_organiser(interaction)
        return await self._tournaments.view(tournament_id)


def _plan(
    rounds: int | None, final: bool | None, start: str | None, now: float, timezone: str
) -> tuple[Plan, list[datetime]]:
    """With the times to ask about, if `start` has more than one reading. Raises StartTimeError."""
    plan = Plan(rounds=rounds) if rounds else Plan()
    if final is not None:
        plan["has_final"] = final
    if start and start.strip().lower() == NO_START:
        plan["starts_at"] = None
    elif start:
        moments, is_sure = read_start(start, now, timezone)
        if not is_sure:
            return plan, moments
        plan["starts_at"] = moments[0].timestamp()
    return plan, []


def _require_organiser(interaction: Interaction) -> None:
    if not permissions.is_organiser(interaction):
        raise Declined(DeclineReason.NOT_AN_ORGANISER)


def _round_played(tournament: Tournament, user_id: int) -> int:
    """0 unless they are playing now."""
    return tournament.round if tournament.thread_of(user_id) else 0


def _live_table(tournament: Tournament, match_id: str) -> Table:
    if not (table := next((each for each in tournament.live_tables if each.match_id == match_id), None)):
        raise Declined(DeclineReason.TABLE_HAS_FINISHED)
    return table


def _trouble_with_channel(interaction: Interaction) -> str:
    if not permissions.takes_threads(interaction.channel):
        return words.NEEDS_A_TEXT_CHANNEL()
    missing = permissions.missing_for_tournament(interaction)
    return words.missing_permissions(missing) if missing else ""
