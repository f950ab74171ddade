"""What each command or control does. A command and its button share one method."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import ExitStack

from discord import Interaction

from ...model.owners import OwnerKind
from ...service import Service
from ...service.errors import Unserved
from .. import permissions
from ..delivery import replies
from ..delivery.board_deleter import BoardDeleter
from ..delivery.live_leaderboards import LiveLeaderboards
from ..delivery.panels import Panels
from ..delivery.publisher import Publisher
from ..delivery.tournaments import TournamentPublisher
from ..locales import speaking_to
from ..table_links import TableLinks
from ..ticks import Ticks
from .audience import AudienceActions
from .drafts import DraftActions
from .exercises import ExerciseActions
from .guests import GuestActions
from .info import InfoActions
from .lobby import LobbyActions
from .presenter import SeatPresenter
from .referee import RefereeActions
from .reviews import ReviewActions
from .servers import ServerActions
from .sign_ups import SignUpActions
from .tournaments import TournamentActions
from .turns import TurnActions


class Actions:
    def __init__(
        self,
        service: Service,
        publisher: Publisher,
        deleter: BoardDeleter,
        panels: Panels,
        links: TableLinks,
        live: LiveLeaderboards,
        tournaments: TournamentPublisher,
    ) -> None:
        self.panels, self._publisher, self._service = panels, publisher, service
        self._ticks = Ticks()
        self.presenter = SeatPresenter(service, publisher, deleter, panels, links)
        self.lobby = LobbyActions(service, publisher, self.presenter)
        self.guests = GuestActions(service, links)
        self.audience = AudienceActions(service, links)
        self.tournaments = TournamentActions(service)
        self.sign_ups = SignUpActions(service, tournaments, self.presenter)
        self.referee = RefereeActions(service, self.tournaments)
        self.turns = TurnActions(service, self.presenter, links)
        self.exercises = ExerciseActions(service, links)
        self.drafts = DraftActions(
            service, self.presenter, {OwnerKind.MATCH: self.turns, OwnerKind.EXERCISE: self.exercises}, self._ticks
        )
        self.info = InfoActions(service, self.presenter)
        self.reviews = ReviewActions(service, self.exercises)
        self.servers = ServerActions(service, live)

    async def answer(
        self, interaction: Interaction, what: str, action: Callable[[Interaction], Awaitable[None]]
    ) -> None:
        """Every action is run by this. The person is answered in their language, and then the board follows."""
        admission, can_post = self._service.admission, not permissions.missing(interaction)
        with (
            admission.arrival(interaction.user.id) as arrival,
            self._publisher.holding(interaction.channel_id or 0, can_post=can_post),
            ExitStack() as until_answered,
        ):
            async with replies.answering(interaction, what, self.panels.attachments):
                # Looked up in here, where a slow disk is covered, and kept for any excuse on the way out.
                until_answered.enter_context(await speaking_to(interaction, self._service))
                try:
                    async with admission.serving(arrival):
                        await action(interaction)
                except Unserved:
                    self._ticks.note_missed(interaction)
                    raise
        if arrival.is_admitted:
            await self._service.languages.save_seen(interaction.user.id)
