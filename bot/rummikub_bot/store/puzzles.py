"""Each day's puzzle, and who solved it."""

from __future__ import annotations

from datetime import date, timedelta

from rummikub_engine.puzzles import Puzzle

from ..model.records import PuzzleSolve
from . import codec, servers
from .database import Sql, first_row


async def load(sql: Sql, day: date) -> Puzzle | None:
    row = await first_row(sql, "SELECT position, answer, grade FROM puzzles WHERE day = ?", (str(day),))
    return Puzzle(codec.load_position(row["position"]), row["answer"], row["grade"]) if row else None


async def save(sql: Sql, day: date, puzzle: Puzzle) -> None:
    row = str(day), codec.dump_position(puzzle.position), puzzle.answer, puzzle.grade
    await sql.execute("INSERT INTO puzzles VALUES (?, ?, ?, ?)", row)


async def streak(sql: Sql, user_id: int, day: date) -> int:
    """The days in a row up to and including this one."""
    row = await first_row(sql, "SELECT streak FROM solves WHERE user_id = ? AND day = ?", (user_id, str(day)))
    return int(row["streak"]) if row else 0


async def add_solve(sql: Sql, user_id: int, day: date, seconds: int) -> None:
    row = user_id, str(day), seconds, 1 + await streak(sql, user_id, day - timedelta(days=1))
    await sql.execute("INSERT OR IGNORE INTO solves VALUES (?, ?, ?, ?)", row)


async def solve_of(sql: Sql, day: date, user_id: int, name: str) -> PuzzleSolve | None:
    row = await first_row(sql, "SELECT seconds, streak FROM solves WHERE user_id = ? AND day = ?", (user_id, str(day)))
    return PuzzleSolve(user_id, name, *row) if row else None


async def list_solve(sql: Sql, guild_id: int, day: date, user_id: int, name: str) -> PuzzleSolve | None:
    """Puts this person on a server's board, if they solved the day's puzzle."""
    if solve := await solve_of(sql, day, user_id, name):
        await servers.mark_present(sql, guild_id)
        query = "INSERT OR IGNORE INTO solvers (guild_id, day, user_id, name) VALUES (?, ?, ?, ?)"
        await sql.execute(query, (guild_id, str(day), user_id, name))
    return solve


async def solvers(sql: Sql, guild_id: int, day: date) -> list[PuzzleSolve]:
    """The quickest first."""
    rows = await sql.execute_fetchall(
        """SELECT user_id, name, seconds, streak FROM solvers JOIN solves USING (user_id, day)
        WHERE guild_id = ? AND day = ? ORDER BY seconds""",
        (guild_id, str(day)),
    )
    return [PuzzleSolve(*row) for row in rows]


async def mark_shared(sql: Sql, guild_id: int, day: date, user_id: int, shared: bool) -> bool:
    """False if it was so already."""
    query = "UPDATE solvers SET shared = ? WHERE (guild_id, day, user_id) = (?, ?, ?) AND shared != ?"
    return bool((await sql.execute(query, (shared, guild_id, str(day), user_id, shared))).rowcount)
