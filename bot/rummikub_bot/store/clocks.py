"""When each match and tournament next needs attention."""

from __future__ import annotations

from .database import Sql, only_row

_MOST_AT_ONCE = 100
_UNDER_WAY = "wake_at IS NOT NULL AND stage != 'signing_up'"  # a start time is an appointment, and never moves


async def due(sql: Sql, now: float) -> list[str]:
    query = "SELECT id FROM matches WHERE closure IS NULL AND wake_at <= ? ORDER BY wake_at LIMIT ?"
    return [row["id"] for row in await sql.execute_fetchall(query, (now, _MOST_AT_ONCE))]


async def tournaments_due(sql: Sql, now: float) -> list[str]:
    return [row["id"] for row in await sql.execute_fetchall("SELECT id FROM tournaments WHERE wake_at <= ?", (now,))]


async def next_wake(sql: Sql) -> float | None:
    query = """SELECT min(at) FROM (SELECT min(wake_at) AS at FROM matches WHERE closure IS NULL
    UNION ALL SELECT min(wake_at) FROM tournaments WHERE wake_at IS NOT NULL)"""
    wake_at: float | None = (await only_row(sql, query))[0]
    return wake_at


async def set_wake(sql: Sql, match_id: str, wake_at: float | None) -> None:
    await sql.execute("UPDATE matches SET wake_at = ? WHERE id = ?", (wake_at, match_id))


async def announced(sql: Sql, match_id: str) -> int:
    return int((await only_row(sql, "SELECT announced_revision FROM matches WHERE id = ?", (match_id,)))[0])


async def mark_announced(sql: Sql, match_id: str, revision: int) -> None:
    query = "UPDATE matches SET announced_revision = max(announced_revision, ?) WHERE id = ?"
    await sql.execute(query, (revision, match_id))


async def running(sql: Sql) -> list[str]:
    """The matches whose boards show a time, soonest first."""
    query = "SELECT id FROM matches WHERE closure IS NULL AND coalesce(deadline, paused) IS NOT NULL ORDER BY wake_at"
    return [row["id"] for row in await sql.execute_fetchall(query)]


async def last_alive(sql: Sql) -> float:
    """After a crash this is the last change to any match, which errs on the players' side."""
    query = "SELECT max(at, coalesce((SELECT max(changed_at) FROM matches), 0)) FROM last_stop"
    return float((await only_row(sql, query))[0])


async def save_stop(sql: Sql, now: float) -> None:
    await sql.execute("UPDATE last_stop SET at = ?", (now,))


async def give_back(sql: Sql, since: float, now: float) -> None:
    """Moves every deadline and expiry on by the time that its players could not use."""
    lost = "max(0, :now - max(:since, changed_at))"
    await sql.execute(
        f"""UPDATE matches SET deadline = deadline + {lost}, wake_at = wake_at + {lost},
        waiting_since = waiting_since + {lost}, changed_at = changed_at + {lost} WHERE closure IS NULL""",
        {"since": since, "now": now},
    )
    await sql.execute(
        f"UPDATE tournaments SET wake_at = wake_at + {lost}, changed_at = changed_at + {lost} WHERE {_UNDER_WAY}",
        {"since": since, "now": now},
    )
    await save_stop(sql, now)


async def shift(sql: Sql, seconds: float) -> None:
    """Moves every deadline and expiry along with a wall clock that has jumped, either way."""
    await sql.execute(
        """UPDATE matches SET deadline = deadline + :by, wake_at = wake_at + :by, changed_at = changed_at + :by,
        waiting_since = waiting_since + :by WHERE closure IS NULL""",
        {"by": seconds},
    )
    query = f"UPDATE tournaments SET wake_at = wake_at + :by, changed_at = changed_at + :by WHERE {_UNDER_WAY}"
    await sql.execute(query, {"by": seconds})
