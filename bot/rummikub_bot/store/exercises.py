"""Lessons, review positions and puzzles that someone is working on."""

from __future__ import annotations

import sqlite3

from ..model.draft import Exercise, ExerciseKind
from . import codec
from .database import Sql


def load(sql: Sql, exercise_id: str) -> Exercise | None:
    return _exercise(sql.execute("SELECT * FROM exercises WHERE id = ?", (exercise_id,)).fetchone())


def begin(sql: Sql, new: Exercise, resume: bool) -> Exercise:
    """With `resume`, the person's earlier go at the same exercise if there is one."""
    if resume and (old := _current(sql, new.user_id, new.kind)) and old.key == new.key:
        return old
    sql.execute(
        "REPLACE INTO exercises VALUES (:id, :user_id, :kind, :key, :position, :goal, :opened_at, :draft, :solution)",
        vars(new) | {"position": codec.dump_position(new.position), "draft": codec.dump_draft(new.draft)},
    )
    return new


def save(sql: Sql, exercise: Exercise) -> None:
    row = codec.dump_draft(exercise.draft), exercise.solution, exercise.id
    sql.execute("UPDATE exercises SET draft = ?, solution = ? WHERE id = ?", row)


def prune(sql: Sql, before: float) -> None:
    sql.execute("DELETE FROM exercises WHERE opened_at < ?", (before,))


def _current(sql: Sql, user_id: int, kind: ExerciseKind) -> Exercise | None:
    return _exercise(sql.execute("SELECT * FROM exercises WHERE user_id = ? AND kind = ?", (user_id, kind)).fetchone())


def _exercise(row: sqlite3.Row | None) -> Exercise | None:
    if not row:
        return None
    data = dict(row)
    data.update(position=codec.load_position(row["position"]), draft=codec.load_draft(row["draft"]))
    return Exercise(**data)
