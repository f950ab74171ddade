"""The connection, its transactions and its migrations."""

from __future__ import annotations

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path

import aiosqlite

_APPLICATION_ID = int.from_bytes(b"Rumi")
_SECONDS_TO_WAIT_FOR_LOCK = 1  # Discord allows three for the whole answer


class StorageError(Exception):
    """The database could not be read or written. The text completes "cannot be used: ..."."""


class Database:
    """One connection, used by one task at a time so that nobody sees another's unfinished transaction."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._lock = asyncio.Lock()
        self._closed = False

    @classmethod
    async def open(cls, path: Path) -> Database:
        try:
            await asyncio.to_thread(_create_privately, path)
            connection = await aiosqlite.connect(path, isolation_level=None, timeout=_SECONDS_TO_WAIT_FOR_LOCK)
        except (OSError, ValueError, sqlite3.Error) as error:
            raise StorageError(getattr(error, "strerror", None) or str(error)) from error
        connection.row_factory = sqlite3.Row
        database = cls(connection)
        try:
            await database._prepare()
        except BaseException:
            await database.close()
            raise
        return database

    async def close(self) -> None:
        async with self._lock:
            self._closed = True
            await self._connection.close()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._lock:
            if self._closed:
                raise StorageError("the bot is stopping")
            try:
                yield self._connection
            except sqlite3.OperationalError as error:
                raise StorageError(str(error)) from error

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self.reading() as sql:
            try:
                await sql.execute("BEGIN IMMEDIATE")
                yield sql
                await sql.commit()
            except BaseException:
                await sql.rollback()
                raise

    async def _prepare(self) -> None:
        migrations = _migrations()
        try:
            version = await self._version(newest=len(migrations))
            await self._connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"
            )
            # Written even when it is unchanged, so that a read-only file is found now and not in mid-game.
            await self._connection.executescript(
                f"""BEGIN IMMEDIATE; {"".join(migrations[version:])}
                PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {len(migrations)}; COMMIT"""
            )
        except sqlite3.Error as error:
            raise StorageError(str(error)) from error

    async def _version(self, newest: int) -> int:
        ((owner, version, tables),) = await self._connection.execute_fetchall(
            """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)
            FROM pragma_application_id, pragma_user_version"""
        )
        if owner != _APPLICATION_ID and (owner or version or tables):
            raise StorageError("it belongs to another program")
        if version > newest:
            raise StorageError("it was written by a newer version of this bot")
        return int(version)


def _create_privately(path: Path) -> None:
    """The file holds every rack. SQLite gives its side files the same permissions."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(0o600)
    elif path.is_dir():
        raise StorageError("it is a folder, not a file")


def _migrations() -> list[str]:
    scripts = (each for each in (files(__package__) / "migrations").iterdir() if each.name.endswith(".sql"))
    return [script.read_text("utf-8") for script in sorted(scripts, key=lambda each: each.name)]
