"""The database as a file: whose it is, who has it open, and safe copies of it."""

from __future__ import annotations

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path

APPLICATION_ID = int.from_bytes(b"Rumi")
DAYS_COPIES_ARE_KEPT = 30
FLUSH_FULLY = "PRAGMA fullfsync = ON"  # or macOS leaves a commit in the drive's cache
UNFINISHED = ".part"

_PAGES_A_STEP = 1000


class StorageError(Exception):
    """The database could not be read or written. The text completes "cannot be used: ..."."""


class InUseError(StorageError):
    pass


@contextmanager
def storage_errors() -> Iterator[None]:
    """Faults of the disk or the file. Mistakes in our own SQL pass through."""
    try:
        yield
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise
    except (OSError, UnicodeError, sqlite3.DatabaseError) as error:
        raise StorageError(getattr(error, "strerror", None) or str(error)) from error


def migrations() -> list[str]:
    scripts = (each for each in (files(__package__) / "migrations").iterdir() if each.name.endswith(".sql"))
    return [script.read_text("utf-8") for script in sorted(scripts, key=lambda each: each.name)]


def version_of(sql: sqlite3.Connection) -> int:
    """0 for an empty file. Anything that this bot should not touch is refused."""
    owner, version, tables = sql.execute(
        """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)
        FROM pragma_application_id, pragma_user_version"""
    ).fetchone()
    if owner != APPLICATION_ID and (owner or version or tables):
        raise StorageError("it belongs to another program")
    if version > len(migrations()):
        raise StorageError("it was written by a newer version of this bot")
    return int(version)


def create_privately(path: Path) -> None:
    """The file holds every rack. SQLite gives its side files the same permissions."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(0o600)
    elif path.is_dir():
        raise StorageError("it is a folder, not a file")


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    """SQLite's lock on an empty side file, which works on every system and ends with the process."""
    with storage_errors():
        lock_file = beside(path, "-lock")
        create_privately(lock_file)
        lock = sqlite3.connect(lock_file, timeout=0.2, isolation_level=None)  # `in_use_since` may be looking
    with closing(lock):
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            raise (InUseError if error.sqlite_errorcode == sqlite3.SQLITE_BUSY else StorageError)(error) from error
        with suppress(OSError):
            os.utime(lock_file)
        yield


def in_use_since(path: Path) -> float | None:
    """When `sole_use` began, if another process is in it."""
    lock_file = beside(path, "-lock")
    try:
        with closing(sqlite3.connect(f"{lock_file.as_uri()}?mode=ro", uri=True, timeout=0)) as lock:
            lock.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            return lock_file.stat().st_mtime
    return None


def beside(path: Path, ending: str) -> Path:
    real = path.resolve()  # so that two links to one file agree
    return real.with_name(real.name + ending)


def copy(
    sql: sqlite3.Connection,
    target: Path,
    *,
    between_steps: Callable[[], None] = lambda: None,
    check: Callable[[Path], None] = lambda _: None,
) -> None:
    """One moment's state, even while another process writes. `target` appears only once it is whole.

    Either function can raise to call it off. `check` is given the finished copy.
    """
    unfinished = beside(target, UNFINISHED)
    try:
        remove(unfinished)
        create_privately(unfinished)
        with closing(sqlite3.connect(unfinished)) as new, sql:
            new.execute(FLUSH_FULLY)
            sql.executescript("BEGIN; PRAGMA schema_version")  # or a write between two steps would start it over
            sql.backup(new, pages=_PAGES_A_STEP, progress=lambda *_: between_steps())
            new.execute("PRAGMA journal_mode = DELETE")  # so that it stays a single file
        check(unfinished)
        unfinished.replace(target)
    finally:
        remove(unfinished)


def remove(path: Path) -> None:
    """With its side files. Not through `beside`, which would follow a link and delete what it points to."""
    for ending in ("", "-journal", "-wal", "-shm"):
        path.with_name(path.name + ending).unlink(missing_ok=True)


def spare_copy_path(path: Path, occasion: str) -> Path:
    return beside(path, f"-before-{occasion}-{time.time_ns()}.bak")


def keep_spare_copy(sql: sqlite3.Connection, path: Path, occasion: str) -> Path:
    copy(sql, spare := spare_copy_path(path, occasion))
    return spare


def spare_copies(path: Path) -> dict[Path, float]:
    """Each with the time until which it is kept."""
    real, found = path.resolve(), {}
    for each in real.parent.iterdir():
        made = each.name.partition(".bak")[0].rpartition("-")[2]
        if each.name.startswith(f"{real.name}-before-") and ".bak" in each.name and made.isdecimal():
            found[each] = int(made) / 1e9 + DAYS_COPIES_ARE_KEPT * 24 * 60 * 60
    return found


def prune_spare_copies(path: Path, now: float) -> None:
    for each, kept_until in spare_copies(path).items():
        if now > kept_until:
            each.unlink(missing_ok=True)
