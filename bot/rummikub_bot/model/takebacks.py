"""Which turn can be taken back, and how the asking stands. The answers are kept among the match's votes."""

from __future__ import annotations

from typing import NamedTuple

from rummikub_engine.events import Left, TookBack, is_missed, numbered

from . import votes
from .match import Match


class Takeback(NamedTuple):
    seat: int
    step: int  # of the game, just before their turn
    awaited: list[int]  # the people who have yet to agree; the player is among them until they ask
    refused_by: int | None

    @property
    def is_asked(self) -> bool:
        return self.seat not in self.awaited and self.refused_by is None


def takeback(match: Match) -> Takeback | None:
    """Of the last person's turn. A departure or a missed turn ends the chance, and a turn taken again is final."""
    if not (game := match.live_game) or match.tournament:
        return None
    by_people = [(step, each) for step, each in numbered(game.recent, game.step) if not match.seats[each.seat].computer]
    if not by_people:
        return None
    step, last = by_people[-1]
    was_taken_back = any(isinstance(each, TookBack) and each.seat == last.seat for each in game.recent)
    if is_missed(last) or was_taken_back or isinstance(last, Left):
        return None
    agreed = votes.voters(match, "take_back")
    awaited = [seat for seat in match.people if seat not in agreed]
    return Takeback(last.seat, step - 1, awaited, next(iter(votes.voters(match, "play_on")), None))
