"""What each command or control does. A command and its button share one method."""

from __future__ import annotations

from ...service import Service
from ..publisher import Publisher
from .desk import Desk
from .lobby import LobbyActions
from .looks import LookActions
from .turns import TurnActions


class Actions:
    def __init__(self, service: Service, publisher: Publisher) -> None:
        self.desk = Desk(service, publisher)
        self.lobby = LobbyActions(service, publisher, self.desk)
        self.turns = TurnActions(service, self.desk)
        self.looks = LookActions(service, self.desk)
