"""What each command or control does. A command and its button share one method."""

from __future__ import annotations

from ...service import Service
from ..delivery.panels import Panels
from ..delivery.publisher import Publisher
from ..delivery.sweeper import Sweeper
from .desk import Desk
from .drafts import DraftActions
from .exercises import ExerciseActions
from .lobby import LobbyActions
from .looks import LookActions
from .referee import RefereeActions
from .reviews import ReviewActions
from .servers import ServerActions
from .turns import TurnActions


class Actions:
    def __init__(self, service: Service, publisher: Publisher, sweeper: Sweeper, panels: Panels) -> None:
        self.panels = panels
        self.desk = Desk(service, publisher, sweeper, panels)
        self.lobby = LobbyActions(service, publisher, self.desk)
        self.referee = RefereeActions(service, self.desk)
        self.turns = TurnActions(service, self.desk)
        self.exercises = ExerciseActions(service)
        self.drafts = DraftActions(service, self.desk, self.exercises)
        self.looks = LookActions(service, self.desk)
        self.reviews = ReviewActions(service, self.exercises)
        self.servers = ServerActions(service, publisher)
