"""When each match next needs attention."""

from __future__ import annotations

from .database import Sql

_MOST_AT_ONCE = 100


def due(sql: Sql, now: float) -> list[str]:
    query = "SELECT id FROM matches WHERE closure IS NULL AND wake_at <= ? ORDER BY wake_at LIMIT ?"
    return [row["id"] for row in sql.execute(query, (now, _MOST_AT_ONCE))]


def next_wake(sql: Sql) -> float | None:
    wake_at: float | None = sql.execute("SELECT min(wake_at) FROM matches WHERE closure IS NULL").fetchone()[0]
    return wake_at


def set_wake(sql: Sql, match_id: str, wake_at: float | None) -> None:
    sql.execute("UPDATE matches SET wake_at = ? WHERE id = ?", (wake_at, match_id))


def running(sql: Sql) -> list[str]:
    """The matches with a deadline, soonest first."""
    query = "SELECT id FROM matches WHERE closure IS NULL AND deadline IS NOT NULL ORDER BY deadline"
    return [row["id"] for row in sql.execute(query)]


def last_alive(sql: Sql) -> float:
    """After a crash this is the last change to any match, which errs on the players' side."""
    query = "SELECT max(at, coalesce((SELECT max(changed_at) FROM matches), 0)) FROM last_stop"
    return float(sql.execute(query).fetchone()[0])


def save_stop(sql: Sql, now: float) -> None:
    sql.execute("UPDATE last_stop SET at = ?", (now,))


def give_back(sql: Sql, since: float, now: float) -> None:
    """Moves every deadline and expiry on by the time that its players could not use."""
    lost = "max(0, :now - max(:since, changed_at))"
    sql.execute(
        f"""UPDATE matches SET deadline = deadline + {lost}, wake_at = wake_at + {lost},
        changed_at = changed_at + {lost} WHERE closure IS NULL""",
        {"since": since, "now": now},
    )
    save_stop(sql, now)


def shift(sql: Sql, seconds: float) -> None:
    """Moves every deadline and expiry along with a wall clock that has jumped, either way."""
    sql.execute(
        """UPDATE matches SET deadline = deadline + :by, wake_at = wake_at + :by, changed_at = changed_at + :by
        WHERE closure IS NULL""",
        {"by": seconds},
    )
