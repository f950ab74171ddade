"""The page that a Watch link opens. It asks nothing of the service but the public view."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import ExitStack, contextmanager

from ..language import Language
from ..model.views import PlayerView
from ..service import Service
from ..service.admission import Arrival
from . import limits, states
from .messages import Hello, Request
from .visit import Answer, Current, Json

_EVERYONE = "onlookers"


class OnlookerVisit:
    """Onlookers have allowances of their own, so they never take a player's."""

    def __init__(self, service: Service, secret: str, match_id: str, hello: Hello) -> None:
        self._service, self._secret, self._match_id, self._hello = service, secret, match_id, hello
        self.user_id, self.owner_id = 0, ""
        self.account: Hashable = secret
        self.most_pages: Mapping[Hashable, int] = {
            secret: limits.ONLOOKERS_AT_A_TABLE,
            _EVERYONE: limits.MOST_ONLOOKERS,
        }
        self._watching = ExitStack()

    @contextmanager
    def attending(self, wake: Callable[[], None]) -> Iterator[None]:
        self._wake = wake
        with self._watching:
            self._watch(self._match_id)
            yield

    async def language(self) -> Language:
        return self._hello.language

    async def welcome(self) -> Json:
        return {}

    async def current(self, view: PlayerView | None) -> Current:
        while (match := await self._service.audience.view(self._secret)).id != self._match_id:
            self._watch(match.id)  # a rematch, which may have changed just before this
        return Current(await states.of_onlooker(self._service, match))

    async def carry_out(self, request: Request, arrival: Arrival) -> Answer:
        return Answer({})

    def _watch(self, match_id: str) -> None:
        self._match_id = match_id
        self._watching.close()
        self._watching.enter_context(self._service.watchers.watching(match_id, self.user_id, self._wake))
