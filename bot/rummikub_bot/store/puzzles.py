"""Each day's puzzle, and who solved it."""

from __future__ import annotations

from datetime import date, timedelta

from rummikub_engine.puzzles import Puzzle

from ..model.guests import is_guest
from ..model.names import told_apart
from ..model.records import PuzzleSolve
from . import codec, people, servers
from .database import Sql, first_row
from .people import PERSON


async def load(sql: Sql, day: date) -> Puzzle | None:
    row = await first_row(sql, "SELECT position, answer, grade FROM puzzles WHERE day = ?", (str(day),))
    return Puzzle(codec.load_position(row["position"]), row["answer"], row["grade"]) if row else None


async def save(sql: Sql, day: date, puzzle: Puzzle) -> None:
    row = str(day), codec.dump_position(puzzle.position), puzzle.answer, puzzle.grade
    await sql.execute("INSERT INTO puzzles VALUES (?, ?, ?, ?)", row)


async def streak(sql: Sql, user_id: int, day: date) -> int:
    """The days in a row up to and including this one."""
    solve = await solve_of(sql, day, user_id, "")
    return solve.streak if solve else 0


async def add_solve(sql: Sql, user_id: int, day: date, seconds: int) -> None:
    row = await people.number(sql, user_id), str(day), seconds, 1 + await streak(sql, user_id, day - timedelta(days=1))
    await sql.execute("INSERT OR IGNORE INTO solves VALUES (?, ?, ?, ?)", row)


async def solve_of(sql: Sql, day: date, user_id: int, name: str) -> PuzzleSolve | None:
    query = f"SELECT seconds, streak FROM solves WHERE person = {PERSON} AND day = ?"
    row = await first_row(sql, query, (user_id, str(day)))
    return PuzzleSolve(user_id, name, *row) if row else None


async def list_solve(sql: Sql, guild_id: int, day: date, user_id: int, name: str) -> PuzzleSolve | None:
    """Puts this person on a server's board, if they solved the day's puzzle and are a member."""
    if (solve := await solve_of(sql, day, user_id, name)) and not is_guest(user_id):
        await servers.mark_present(sql, guild_id)
        query = (
            "INSERT OR IGNORE INTO solvers (guild_id, day, person, name_id) VALUES (:guild, :day, :person, :name_id)"
        )
        await sql.execute(query, {"guild": guild_id, "day": str(day), **await people.numbers(sql, user_id, name)})
    return solve


async def solvers(sql: Sql, guild_id: int, day: date) -> list[PuzzleSolve]:
    """The quickest first."""
    rows = await sql.execute_fetchall(
        f"""SELECT user_id, name, seconds, streak FROM solvers JOIN solves USING (person, day)
        JOIN people USING (person) JOIN names USING (name_id) WHERE guild_id = ? AND day = ?
        AND solvers.{servers.NOT_HIDDEN} ORDER BY seconds""",
        (guild_id, str(day), guild_id),
    )
    names = told_apart({row["user_id"]: row["name"] for row in rows})
    return [PuzzleSolve(user_id, names[user_id], seconds, streak) for user_id, _, seconds, streak in rows]


async def mark_shared(sql: Sql, guild_id: int, day: date, user_id: int, shared: bool) -> bool:
    """False if it was so already."""
    query = f"UPDATE solvers SET shared = ? WHERE (guild_id, day, person) = (?, ?, {PERSON}) AND shared != ?"
    return bool((await sql.execute(query, (shared, guild_id, str(day), user_id, shared))).rowcount)
