"""Setting up a tournament, changing it, and starting it."""

from __future__ import annotations

from datetime import datetime

from discord import Interaction

from ...model.options import Choices, Options
from ...service import Service
from ...service.errors import Declined, DeclineReason
from ...tournaments.start_times import NO_START, StartTimeError, read_start
from ...tournaments.tournament import Plan
from .. import permissions
from ..delivery.replies import say, send, show
from ..delivery.tournaments import TournamentPublisher
from ..ids import Control, ControlKind, pack_sign_up
from ..screens.screen import Screen
from ..screens.tournaments import (
    confirming_screen,
    start_times_screen,
    tournament_screen,
)
from ..text import labels
from ..text import tournaments as words
from .presenter import SeatPresenter, place


class SignUpActions:
    def __init__(self, service: Service, publisher: TournamentPublisher, presenter: SeatPresenter) -> None:
        self._tournaments, self._servers, self._now = service.tournaments, service.servers, service.clock
        self._publisher, self._presenter = publisher, presenter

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
        permissions.require_organiser(interaction)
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
        details = (pack_sign_up(options, plan | {"starts_at": at.timestamp()}) for at in doubts)
        answers = [Control(ControlKind.OPEN_SIGN_UP, detail=each) for each in details]
        await send(interaction, start_times_screen(words.which_start(timezone, now, is_new=True), doubts, answers))

    async def open_sign_up(self, interaction: Interaction, options: Options, plan: Plan) -> None:
        permissions.require_organiser(interaction)
        self._require_future(plan.get("starts_at"))
        if trouble := _trouble_with_channel(interaction):
            await say(interaction, trouble)
        else:
            tournament = await self._tournaments.open(place(interaction), interaction.user.id, options, plan)
            await show(
                interaction, Screen().text(words.set_up(tournament, await self._timezone(interaction), is_new=True))
            )

    async def choose_start(self, interaction: Interaction, tournament_id: str, starts_at: int) -> None:
        permissions.require_organiser(interaction)
        self._require_future(starts_at)
        await self._revise(interaction, tournament_id, {}, {"starts_at": starts_at}, [])

    async def start(self, interaction: Interaction, tournament_id: str, *, early: bool = False) -> None:
        permissions.require_organiser(interaction)
        if trouble := _trouble_with_channel(interaction):
            await say(interaction, trouble)
        elif (tournament := await self._tournaments.start(tournament_id, early=early)).round:
            await show(interaction, Screen().text(words.STARTED()))
        else:
            control = Control(ControlKind.BEGIN, tournament_id, 1)
            question = words.confirm_starting(tournament)
            await show(interaction, confirming_screen(question, labels.START_NOW, control, back=True))

    async def _revise(
        self, interaction: Interaction, tournament_id: str, choices: Choices, plan: Plan, doubts: list[datetime]
    ) -> None:
        tournament = await self._tournaments.revise(tournament_id, choices, plan)
        timezone = await self._timezone(interaction)
        if doubts:
            answers = [Control(ControlKind.SET_START, tournament_id, 0, str(int(at.timestamp()))) for at in doubts]
            question = words.which_start(timezone, self._now(), is_new=False)
            await show(interaction, start_times_screen(question, doubts, answers))
        else:
            await show(interaction, Screen().text(words.set_up(tournament, timezone, is_new=False)))

    async def _timezone(self, interaction: Interaction) -> str:
        return (await self._servers.settings(interaction.guild_id or 0)).timezone

    def _require_future(self, starts_at: float | None) -> None:
        """A question can be answered long after it was asked."""
        if starts_at is not None and starts_at <= self._now():
            raise Declined(DeclineReason.START_HAS_PASSED)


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


def _trouble_with_channel(interaction: Interaction) -> str:
    if not permissions.takes_threads(interaction.channel):
        return words.NEEDS_A_TEXT_CHANNEL()
    missing = permissions.missing_for_tournament(interaction)
    return words.missing_permissions(missing) if missing else ""
