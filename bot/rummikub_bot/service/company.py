"""Who has a match open in front of them, and whether they are doing anything. None of it is stored."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from ..model.views import MatchView, PlayerView
from .watchers import Watchers

_SECONDS_OF_MOVING = 10  # after each tile


@dataclass
class _Visit:
    is_visible: bool
    touched: int = 0  # the match's revision then
    moved: int = 0  # the turn's revision then
    moved_at: float = 0


class Company:
    """A person's latest visit is the one that counts. Watchers are woken by whatever they could show of it."""

    def __init__(self, watchers: Watchers, clock: Callable[[], float]) -> None:
        self._watchers, self._clock = watchers, clock
        self._visits: dict[tuple[str, int | None], _Visit] = {}

    @contextmanager
    def visiting(self, owner_id: str, user_id: int, *, is_visible: bool) -> Iterator[None]:
        self._visits[owner_id, user_id] = visit = _Visit(is_visible)
        self._watchers.wake(owner_id)
        try:
            yield
        finally:
            if self._visits.get((owner_id, user_id)) is visit:
                del self._visits[owner_id, user_id]
                self._watchers.wake(owner_id)

    def note_visible(self, owner_id: str, user_id: int, is_visible: bool) -> None:
        if (visit := self._visits.get((owner_id, user_id))) and visit.is_visible != is_visible:
            visit.is_visible = is_visible
            self._watchers.wake(owner_id)

    def note_touch(self, owner_id: str, user_id: int, revision: int) -> None:
        if visit := self._visits.get((owner_id, user_id)):
            visit.touched = revision

    def note_move(self, view: PlayerView) -> None:
        """Planning out of turn is nobody else's business."""
        if view.on_turn and (visit := self._visit(view.match, view.seat)):
            was_moving = self.moving_until(view.match)
            visit.moved, visit.moved_at = view.match.turn_revision, self._clock()
            if not was_moving:
                self._watchers.wake(view.match.id)

    def is_looking(self, match: MatchView, seat: int) -> bool:
        return bool((visit := self._visit(match, seat)) and visit.is_visible)

    def has_touched(self, match: MatchView, seat: int) -> bool:
        """Since the match last had something to ping anyone about."""
        return bool((visit := self._visit(match, seat)) and visit.touched >= match.post_revision)

    def moving_until(self, match: MatchView) -> float | None:
        """None unless the player on turn has just moved a tile."""
        visit = self._visit(match, match.game.turn) if match.game and match.on_turn else None
        until = visit.moved_at + _SECONDS_OF_MOVING if visit and visit.moved == match.turn_revision else 0
        return until if until > self._clock() else None

    def _visit(self, match: MatchView, seat: int) -> _Visit | None:
        return self._visits.get((match.id, match.players[seat].user_id))
