"""Looks at a database of any version without changing it, even while a bot is using it.

That is how `check`, `restore` and the test of whose database it is can all refuse before any migration runs.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from . import files
from .files import StorageError
from .owner import Owner


class _EmptyError(StorageError):
    """A bot that starts here will make the database."""


class DamagedError(StorageError):
    pass


class Totals(NamedTuple):
    open_games: int = 0
    finished_games: int = 0
    size: int = 0  # in bytes
    set_aside: int = 0


class Survey(NamedTuple):
    totals: Totals
    is_old: bool


class Claim(NamedTuple):
    """What a database knows of its bot. Until it has an `owner`, there are only the servers that it has met."""

    owner: Owner | None = None
    servers: frozenset[int] = frozenset()


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    """Raises StorageError unless the file is one of this program's databases."""
    with files.storage_errors():
        if path.is_dir():
            raise StorageError("it is a folder, not a file")
        if not path.exists():
            raise _EmptyError("there is no such file")
        # Not `mode=ro`, which would leave SQLite's side files behind.
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True)) as sql:
            sql.execute("PRAGMA query_only = ON")
            if not files.version_of(sql):
                raise _EmptyError("it is empty")
            yield sql


def claim(path: Path) -> Claim:
    with suppress(_EmptyError), opened(path) as sql:
        version = files.version_of(sql)
        if version >= 3 and (row := sql.execute("SELECT user_id, name FROM bot").fetchone()):
            return Claim(Owner(*row))
        rows = sql.execute(f"SELECT DISTINCT guild_id FROM {'servers' if version >= 2 else 'matches'}")
        return Claim(servers=frozenset(guild_id for (guild_id,) in rows))
    return Claim()


def survey(path: Path) -> Survey | None:
    """Verifies the database and counts its games. None if it is yet to be made."""
    try:
        with opened(path) as sql:
            verify(sql, path)
            version = files.version_of(sql)
            finished = "games WHERE finished_at IS NOT NULL" if version >= 2 else "matches WHERE closure = 'finished'"
            totals = sql.execute(
                f"""SELECT (SELECT count(*) FROM matches WHERE closure IS NULL), (SELECT count(*) FROM {finished}),
                page_count * page_size, (SELECT count(*) FROM matches WHERE closure = 'unreadable')
                FROM pragma_page_count, pragma_page_size"""
            ).fetchone()
            return Survey(Totals(*totals), version < len(files.migrations()))
    except _EmptyError:
        return None
    except StorageError as error:
        if getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT:
            raise DamagedError(error) from error
        raise


def verify(sql: sqlite3.Connection, path: Path) -> None:
    """Reads the whole file. SQLite's own check passes one that is cut short within a page, or that lacks a table."""
    if path.stat().st_size % sql.execute("PRAGMA page_size").fetchone()[0]:
        raise DamagedError("it is not whole: it ends in the middle of a page")
    if sql.execute("PRAGMA integrity_check").fetchone()[0] != "ok":
        raise DamagedError("it is damaged")
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript("".join(files.migrations()[: files.version_of(sql)]))
        for (table,) in model.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            if not (present := _columns(sql, table)):
                raise DamagedError(f"it lacks the table {table}")
            if absent := _columns(model, table) - present:
                raise DamagedError(f"its table {table} lacks the column {min(absent)}")


def _columns(sql: sqlite3.Connection, table: str) -> set[str]:
    return {name for (name,) in sql.execute("SELECT name FROM pragma_table_info(?)", (table,))}
