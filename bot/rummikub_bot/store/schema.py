"""Brings a file's schema up to date."""

from __future__ import annotations

import logging
import sqlite3
from contextlib import closing
from pathlib import Path

from . import files

log = logging.getLogger(__name__)

SECONDS_TO_WAIT_FOR_LOCK = 0.5  # every other game waits behind this
SETTINGS = f"""PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
PRAGMA secure_delete = ON; {files.FLUSH_FULLY}"""


def upgrade(path: Path, *, keep_copy: bool = True) -> None:
    """Creates the file, or migrates it in one transaction. It blocks, and raises StorageError."""
    with files.storage_errors():
        files.create_privately(path)
        with closing(sqlite3.connect(path, isolation_level=None, timeout=SECONDS_TO_WAIT_FOR_LOCK)) as sql:
            _migrate(sql, path, keep_copy)


def _migrate(sql: sqlite3.Connection, path: Path, keep_copy: bool) -> None:
    version, migrations = files.version_of(sql), files.migrations()
    spare = files.keep_spare_copy(sql, path, "upgrade") if keep_copy and 0 < version < len(migrations) else None
    sql.executescript(SETTINGS)
    if version == 1:
        sql.execute("VACUUM")  # that version did not overwrite what it deleted
    # Written even when it is unchanged, so that a read-only file is found now and not in mid-game.
    sql.executescript(
        f"""BEGIN IMMEDIATE; {"".join(migrations[version:])}
        PRAGMA application_id = {files.APPLICATION_ID}; PRAGMA user_version = {len(migrations)}; COMMIT"""
    )
    if spare:
        log.info("Upgraded the database. The old one is kept for %d days as %s", files.DAYS_COPIES_ARE_KEPT, spare)
