"""Makes a board wait for the private answer to whatever changed it, so that the board comes last in the channel."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from cachetools import TTLCache

from ...model.options import DAY
from ...service.tasks import steady_time

_SECONDS_BOARD_WAITS = 1


@dataclass
class _Hold:
    can_post: bool
    answers: int = 0  # under way
    timer: asyncio.TimerHandle | None = None


class Holds:
    """`publish` is given each match whose wait is over."""

    def __init__(self, publish: Callable[[str], None]) -> None:
        self._publish = publish
        self._holds: dict[int, _Hold] = {}
        self._waiting: TTLCache[int, list[str]] = TTLCache(10_000, 7 * DAY, steady_time)

    @contextmanager
    def holding(self, channel_id: int, *, can_post: bool) -> Iterator[None]:
        """Without `can_post`, boards wait for a later interaction: Discord bans addresses that keep being refused."""
        hold = self._holds.setdefault(channel_id, _Hold(can_post))
        hold.can_post = can_post
        hold.answers += 1
        try:
            yield
        finally:
            hold.answers -= 1
            if not hold.answers:
                del self._holds[channel_id]
                self._release(channel_id, hold)

    def wait_for_answer(self, channel_id: int, match_id: str) -> bool:
        """False if nobody in the channel is being answered. Otherwise it is published afterwards, or in a second."""
        if not (hold := self._holds.get(channel_id)):
            return False
        self.wait_for_interaction(channel_id, match_id)
        if not hold.timer:
            hold.timer = asyncio.get_running_loop().call_later(_SECONDS_BOARD_WAITS, self._release, channel_id, hold)
        return True

    def wait_for_interaction(self, channel_id: int, match_id: str) -> None:
        """The board is published after the next answer in this channel."""
        if match_id not in (waiting := self._waiting.get(channel_id, [])):
            self._waiting[channel_id] = [*waiting, match_id]

    def _release(self, channel_id: int, hold: _Hold) -> None:
        if hold.timer:
            hold.timer.cancel()
        hold.timer = None
        if hold.can_post:
            for match_id in self._waiting.pop(channel_id, []):
                self._publish(match_id)
