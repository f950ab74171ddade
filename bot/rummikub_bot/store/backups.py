"""Backing up and restoring."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import Literal, NamedTuple

from . import files, inspection
from .files import StorageError
from .schema import upgrade

# Further than any match can have gone since its backup.
_REVISIONS_TO_SKIP = 100_000
_FIRST_TO_LIST_ERASURES = 13  # of the schema's versions


class BadFileError(StorageError):
    """The fault is in the file that was named, not in the bot's database."""


class Restored(NamedTuple):
    kept: Path | None  # the database that was replaced
    to_erase: int  # people who have asked to be forgotten since the backup, and whom the next start erases
    gap: Literal["no_list", "older_than_list"] | None  # why there may be others


def back_up(database: Path, target: Path) -> None:
    with inspection.opened(database) as sql, _blaming_the_named_file():
        if target.exists():
            raise StorageError("it already exists")
        files.copy(sql, target)


def keep_spare_copy(database: Path, occasion: str) -> Path:
    with inspection.opened(database) as sql:
        return files.keep_spare_copy(sql, database, occasion)


def restore(source: Path, database: Path) -> Restored:
    """The database's list of erasures is carried over into the backup that replaces it."""
    with files.sole_use(database), files.storage_errors():
        incoming = files.beside(database, "-restoring")
        try:
            with _blaming_the_named_file(), inspection.opened(source) as sql:
                inspection.verify(sql, source)
                is_old = files.version_of(sql) < _FIRST_TO_LIST_ERASURES
            with inspection.opened(source) as sql:  # it has just been read whole, so a failure now is in writing
                files.copy(sql, incoming)
            upgrade(incoming, keep_copy=False)
            with closing(sqlite3.connect(incoming)) as sql:
                has_list = _carry_over_erasures(sql, database)
                (to_erase,) = sql.execute("SELECT count(*) FROM people JOIN erased USING (tag)").fetchone()
                _outdate_boards(sql)
            kept = _set_aside(database)
            incoming.replace(files.beside(database, ""))
        finally:
            files.remove(incoming)
    return Restored(kept, to_erase, "no_list" if not has_list else "older_than_list" if is_old else None)


@contextmanager
def _blaming_the_named_file() -> Iterator[None]:
    try:
        with files.storage_errors():
            yield
    except StorageError as error:
        raise BadFileError(error) from error


def _carry_over_erasures(sql: sqlite3.Connection, database: Path) -> bool:
    """False if the database cannot be read, or knows none of the backup's people and so is a stranger to it."""
    theirs = {tag for (tag,) in sql.execute("SELECT tag FROM people")}
    erased, is_related = [], False
    with suppress(StorageError), inspection.opened(database) as current:
        erased = current.execute("SELECT tag FROM erased").fetchall()
        is_related = any(tag in theirs for (tag,) in chain(erased, current.execute("SELECT tag FROM people")))
    with sql:
        sql.executemany("INSERT OR IGNORE INTO erased VALUES (?)", erased)
    return is_related or not theirs


def _outdate_boards(sql: sqlite3.Connection) -> None:
    """Channels show a future that is gone, so each gets a new board, and that future's buttons only refresh.

    Links to the browser's table and sign-ins all go, since some may have been cancelled after the backup was made.
    """
    sql.executescript(
        f"""{files.FLUSH_FULLY}; BEGIN IMMEDIATE;
        UPDATE matches SET revision = revision + {_REVISIONS_TO_SKIP} WHERE closure IS NULL;
        UPDATE matches SET turn_revision = revision, post_revision = revision WHERE closure IS NULL;
        UPDATE seats SET secret = NULL WHERE secret IS NOT NULL;
        UPDATE exercises SET secret = NULL;
        DELETE FROM tickets;
        DELETE FROM browsers;
        DELETE FROM invitations;
        DELETE FROM watch_links;
        COMMIT"""
    )


def _set_aside(database: Path) -> Path | None:
    """Moved with its log rather than copied, since a damaged database is the usual reason to restore."""
    if database.is_dir():
        raise StorageError("it is a folder, not a file")
    kept = files.spare_copy_path(database, "restore")
    for ending in ("", "-wal"):
        if (part := files.beside(database, ending)).exists():
            part.replace(files.beside(kept, ending))
    files.beside(database, "-shm").unlink(missing_ok=True)
    return kept if kept.exists() else None
