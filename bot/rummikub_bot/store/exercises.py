"""Lessons, review positions and puzzles that someone is working on."""

from __future__ import annotations

import sqlite3
from dataclasses import replace
from datetime import date

from ..model.exercise import (
    Exercise,
    ExerciseKey,
    ExerciseLink,
    LessonKey,
    MomentKey,
    PracticeKey,
    PuzzleKey,
    SeriesKey,
)
from ..model.lessons import BASICS
from . import codec, people
from .database import Sql, first_row

_EXERCISES = "SELECT * FROM exercises JOIN people USING (person) LEFT JOIN names USING (person, name_id)"


async def load(sql: Sql, exercise_id: str) -> Exercise | None:
    return _exercise(await first_row(sql, f"{_EXERCISES} WHERE id = ?", (exercise_id,)))


async def latest_like(sql: Sql, user_id: int, key: ExerciseKey) -> Exercise | None:
    """Theirs that one with this key would replace."""
    kind, _ = _key_columns(key)
    return _exercise(await first_row(sql, f"{_EXERCISES} WHERE (user_id, kind) = (?, ?)", (user_id, kind)))


async def begin(sql: Sql, new: Exercise) -> Exercise:
    """A go that has reached this one carries on. One of a series keeps the last one's id and link."""
    (kind, key), old = _key_columns(new.key), await latest_like(sql, new.user_id, new.key)
    if old and old.has_reached(new.key):
        return old
    if old and isinstance(new.key, SeriesKey):
        new = replace(new, id=old.id, draft=old.draft.spent(), link=old.link)
    person = await people.number(sql, new.user_id)
    position, draft = codec.dump_position(new.position), codec.dump_draft(new.draft)
    await sql.execute(
        """REPLACE INTO exercises (id, person, kind, key, position, goal, opened_at, draft, solution)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (new.id, person, kind, key, position, new.goal, new.opened_at, draft, new.solution),
    )
    if new.link:
        await save_link(sql, new, new.link)
    if isinstance(new.key, LessonKey):
        await people.mark_knows_of_lessons(sql, new.user_id)
    return new


async def save(sql: Sql, exercise: Exercise) -> None:
    row = codec.dump_draft(exercise.draft), codec.dump_arrangement(exercise.arrangement), exercise.solution, exercise.id
    await sql.execute("UPDATE exercises SET draft = ?, arrangement = ?, solution = ? WHERE id = ?", row)


async def save_link(sql: Sql, exercise: Exercise, link: ExerciseLink) -> None:
    """Nothing is saved for an exercise that has just gone, since its owner may have been erased."""
    if await first_row(sql, "SELECT 1 FROM exercises WHERE id = ?", (exercise.id,)):
        name_id = (await people.numbers(sql, exercise.user_id, link.name))["name_id"]
        await sql.execute(
            "UPDATE exercises SET (secret, guild_id, channel_id, name_id) = (?, ?, ?, ?) WHERE id = ?",
            (link.secret, link.guild_id, link.channel_id, name_id, exercise.id),
        )


async def prune(sql: Sql, before: float) -> None:
    await sql.execute("DELETE FROM exercises WHERE opened_at < ?", (before,))


def _exercise(row: sqlite3.Row | None) -> Exercise | None:
    if not row:
        return None
    return Exercise(
        id=row["id"],
        user_id=row["user_id"],
        key=_key(row["kind"], row["key"]),
        position=codec.load_position(row["position"]),
        goal=row["goal"],
        opened_at=row["opened_at"],
        draft=codec.load_draft(row["draft"]),
        solution=row["solution"],
        arrangement=codec.load_arrangement(row["arrangement"]),
        link=ExerciseLink(row["secret"], row["guild_id"], row["name"], row["channel_id"]) if row["secret"] else None,
    )


def _key_columns(key: ExerciseKey) -> tuple[str, str]:
    match key:
        case LessonKey():
            return "lesson" if key.course == BASICS else "strategy", str(key.number)
        case MomentKey():
            return "review", f"{key.match_id} {key.game} {key.number}"
        case PuzzleKey():
            return "puzzle", key.day.isoformat()
        case PracticeKey():
            return "practice", f"{key.grade} {key.number}"


def _key(kind: str, text: str) -> ExerciseKey:
    if kind == "review":
        match_id, game, number = text.split()
        return MomentKey(match_id, int(game), int(number))
    if kind == "practice":
        return PracticeKey(*map(int, text.split()))
    return LessonKey(int(text)) if kind in ("lesson", "strategy") else PuzzleKey(date.fromisoformat(text))
