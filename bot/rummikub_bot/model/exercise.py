"""A position to solve alone: a lesson, a moment from a review, a day's puzzle or one for practice."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date

from rummikub_engine import Position
from rummikub_engine.tiles import Tile

from .arrangement import UNARRANGED, Arrangement
from .draft import Draft
from .lessons import BASICS, LESSONS, STRATEGY


@dataclass(frozen=True)
class LessonKey:
    number: int  # in `LESSONS`

    @property
    def course(self) -> range:
        return BASICS if self.number in BASICS else STRATEGY

    @property
    def has_next(self) -> bool:
        return self.number + 1 in self.course


@dataclass(frozen=True)
class MomentKey:
    match_id: str
    game: int
    number: int  # among the review's moments, from 1


@dataclass(frozen=True)
class PuzzleKey:
    day: date


@dataclass(frozen=True)
class PracticeKey:
    grade: int
    number: int  # of this person's puzzles, from 1


ExerciseKey = LessonKey | MomentKey | PuzzleKey | PracticeKey
SeriesKey = LessonKey | PracticeKey  # each takes the place of the last, with the same id and link


@dataclass(frozen=True)
class ExerciseLink:
    """Its link to the browser's table. A puzzle that is solved there is listed in this server, under this name."""

    secret: str = field(repr=False)
    guild_id: int
    name: str
    channel_id: int | None = None  # for a lesson, if a game could be held where it was shown


@dataclass(frozen=True)
class Exercise:
    """A person has one at a time for each kind of key, and for each course of lessons."""

    id: str
    user_id: int
    key: ExerciseKey
    position: Position
    goal: int  # tiles to play
    opened_at: float
    draft: Draft = Draft()  # noqa: RUF009 - immutable
    solution: str = ""
    arrangement: Arrangement = UNARRANGED
    link: ExerciseLink | None = None

    def wastes(self, played: Collection[Tile]) -> bool:
        """Whether those tiles include one that the lesson teaches them to keep."""
        return isinstance(self.key, LessonKey) and any(tile in played for tile in LESSONS[self.key.number].keep)

    def has_reached(self, key: ExerciseKey) -> bool:
        """Whether asking for that one should carry on with this. Lessons go back only from the last to the first."""
        if isinstance(key, LessonKey) and isinstance(self.key, LessonKey):
            return key.number <= self.key.number and (self.key.has_next or key.number != key.course[0])
        return isinstance(key, PuzzleKey) and key == self.key
