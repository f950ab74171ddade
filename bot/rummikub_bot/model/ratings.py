"""What a game adds to its players' records, and their ratings."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

PROVISIONAL_GAMES = 5
RATED, UNRATED = "rated", "unrated"

_MODEL = PlackettLuce()
_FIRST_RATING, _POINTS_PER_MU = 1000, 20


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """The mean alone. openskill's cautious estimate would rise after a newcomer's loss, which looks wrong."""
        return round(_FIRST_RATING + _POINTS_PER_MU * (self.mu - _MODEL.mu))


class Finish(NamedTuple):
    """How a game ended for one person."""

    seat: int
    user_id: int | None
    name: str
    place: int
    score: int
    biggest_play: int = 0
    left: bool = False
    counts: bool = True  # if not, they are only someone for the leavers to have lost to


class Outcome(NamedTuple):
    record: str  # RATED, UNRATED or the computers' level
    finishes: tuple[Finish, ...]


class RatingChange(NamedTuple):
    seat: int
    before: int
    after: int
    provisional: bool


def rate(skills: Sequence[Skill], finishes: Sequence[Finish]) -> list[Skill]:
    """Leavers share last place and always lose something, however strong the others are."""
    ranks = [float(max(each.place for each in finishes) if one.left else one.place) for one in finishes]
    rated = _MODEL.rate([[_MODEL.rating(*skill)] for skill in skills], ranks=ranks)
    return [
        Skill(min(new.mu, old.mu - 1 / _POINTS_PER_MU) if finish.left else new.mu, new.sigma)
        for old, (new,), finish in zip(skills, rated, finishes, strict=True)
    ]
