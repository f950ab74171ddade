"""Setting up a tournament, taking part in it, and managing it."""

from __future__ import annotations

from datetime import datetime

from discord import Interaction

from ...language import Phrase
from ...model.options import Choices, Options
from ...model.start_times import NO_START, StartTimeError, read_start
from ...model.tournament import Plan, Table, Tournament
from ...service import Service
from ...service.errors import Declined, DeclineReason
from ...service.tournaments import removable
from .. import permissions
from ..delivery.replies import say, send, show
from ..delivery.tournaments import TournamentPublisher
from ..ids import Control, ControlKind, pack_sign_up
from ..screens.screen import Screen
from ..screens.tournaments import (
    confirming_screen,
    managing_screen,
    standings_screen,
    start_times_screen,
    tournament_screen,
)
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
        held = await self._presenter.tournament_here(interaction)
        existing = held if held and held.is_open else None
        if existing and not choices and (rounds, final, start) == (None, None, None):
            self._publisher.bring_back(existing)
            await send(interaction, tournament_screen(existing))
            return
        if not existing and not permissions.is_organiser(interaction):
            raise Declined(DeclineReason.NO_TOURNAMENT)
        _require_organiser(interaction)
        timezone, now = await self._timezone(interaction), self._now()
        try:
            plan, doubts = _plan(rounds, final, start, now, timezone)
        except StartTimeError as error:
            await say(interaction, words.bad_start(error.fault, timezone, now))
            return
        if existing:
            await self._revise(interaction, existing.id, choices, plan, doubts)
            return
        options = await self._tournaments.options_for(interaction.guild_id or 0, choices)
        if not doubts:
            await self.open_sign_up(interaction, options, plan)
            return
        answers = [
            (
                each,
                Control(ControlKind.OPEN_SIGN_UP, detail=pack_sign_up(options, plan | {"starts_at": each.timestamp()})),
            )
            for each in doubts
        ]
        await send(interaction, start_times_screen(words.which_start(timezone, now, is_new=True), answers))

    async def open_sign_up(self, interaction: Interaction, options: Options, plan: Plan) -> None:
        _require_organiser(interaction)
        self._require_future(plan.get("starts_at"))
        if trouble := _trouble_with_channel(interaction):
            await say(interaction, trouble)
        else:
            tournament = await self._tournaments.open(place(interaction), interaction.user.id, options, plan)
            await show(
                interaction, Screen().text(words.set_up(tournament, await self._timezone(interaction), is_new=True))
            )

    async def choose_start(self, interaction: Interaction, tournament_id: str, starts_at: int) -> None:
        _require_organiser(interaction)
        self._require_future(starts_at)
        await self._revise(interaction, tournament_id, {}, {"starts_at": starts_at}, [])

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
            await _ask(interaction, words.confirm_starting(tournament), labels.START_NOW, control)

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
        _require_organiser(interaction)
        await self._tournaments.cancel(tournament_id)
        await self._show_done(interaction, tournament_id, words.CANCELLED())

    async def _revise(
        self, interaction: Interaction, tournament_id: str, choices: Choices, plan: Plan, doubts: list[datetime]
    ) -> None:
        tournament = await self._tournaments.revise(tournament_id, choices, plan)
        timezone = await self._timezone(interaction)
        if doubts:
            answers = [
                (at, Control(ControlKind.SET_START, tournament_id, 0, str(int(at.timestamp())))) for at in doubts
            ]
            await show(interaction, start_times_screen(words.which_start(timezone, self._now(), is_new=False), answers))
        else:
            await show(interaction, Screen().text(words.set_up(tournament, timezone, is_new=False)))

    async def _timezone(self, interaction: Interaction) -> str:
        return (await self._servers.settings(interaction.guild_id or 0)).timezone

    def _require_future(self, starts_at: float | None) -> None:
        """A question can be answered long after it was asked."""
        if starts_at is not None and starts_at <= self._now():
            raise Declined(DeclineReason.START_HAS_PASSED)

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


async def _ask(interaction: Interaction, question: str, label: Phrase, control: Control) -> None:
    await show(interaction, confirming_screen(question, label, control, back=permissions.is_organiser(interaction)))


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
