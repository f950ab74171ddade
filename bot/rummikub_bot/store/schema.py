"""Opens the file and brings its schema up to date."""

from __future__ import annotations

import logging
import sqlite3
from pathlib import Path

from . import files

log = logging.getLogger(__name__)

_SECONDS_TO_WAIT_FOR_LOCK = 0.5  # every other game waits behind this


def connect(path: Path, keep_copy: bool = True) -> sqlite3.Connection:
    with files.storage_errors():
        files.create_privately(path)
        sql = sqlite3.connect(path, isolation_level=None, timeout=_SECONDS_TO_WAIT_FOR_LOCK)
        sql.row_factory = sqlite3.Row
        try:
            _migrate(sql, path, keep_copy)
        except BaseException:
            sql.close()
            raise
    return sql


def connect_to_read(path: Path) -> sqlite3.Connection:
    """In WAL mode a reader does not wait for a writer, so this one is safe on the event loop."""
    with files.storage_errors():
        sql = sqlite3.connect(path, isolation_level=None, timeout=_SECONDS_TO_WAIT_FOR_LOCK)
        sql.row_factory = sqlite3.Row
        sql.execute("PRAGMA query_only = ON")
    return sql


def _migrate(sql: sqlite3.Connection, path: Path, keep_copy: bool) -> None:
    version, migrations = files.version_of(sql), files.migrations()
    spare = files.keep_spare_copy(sql, path, "upgrade") if keep_copy and 0 < version < len(migrations) else None
    sql.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
    )
    sql.execute(files.FLUSH_FULLY)
    if version == 1:
        sql.execute("VACUUM")  # that version did not overwrite what it deleted
    # Written even when it is unchanged, so that a read-only file is found now and not in mid-game.
    sql.executescript(
        f"""BEGIN IMMEDIATE; {"".join(migrations[version:])}
        PRAGMA application_id = {files.APPLICATION_ID}; PRAGMA user_version = {len(migrations)}; COMMIT"""
    )
    if spare:
        log.info("Upgraded the database. The old one is kept for %d days as %s", files.DAYS_COPIES_ARE_KEPT, spare)
