"""The two connections: one that makes and decides changes, and a read-only one for what is only shown.

Moves and secrets wait for the disk. Drafts, where tiles lie and which message is the board do not, since a power cut
then costs only a few taps or a spare board.
"""

from __future__ import annotations

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import TypeVar, TypeVarTuple

import aiosqlite

from . import schema
from .files import StorageError, storage_errors

__all__ = ["Database", "Sql", "StorageError", "first_row", "only_row"]

Sql = aiosqlite.Connection

_JOBS_WHEN_BEHIND = 4
_SECONDS_TO_WAIT_FOR_A_COPY = 60

_Answer = TypeVar("_Answer")
_Arguments = TypeVarTuple("_Arguments")


class Database:
    """Runs the store's functions. Each method raises StorageError if the disk or the file fails, or after `close`."""

    def __init__(self, path: Path, writer: Sql, reader: Sql, closing: AsyncExitStack) -> None:
        self.path, self._writer, self._reader, self._closing = path, writer, reader, closing
        self._locks = {writer: asyncio.Lock(), reader: asyncio.Lock()}
        self.copying = asyncio.Lock()  # held while this process reads the whole file
        self._jobs = 0  # running or waiting
        self._closed = False

    @classmethod
    async def open(cls, path: Path) -> Database:
        """Creates or upgrades the file first, if it needs that."""
        await asyncio.to_thread(schema.upgrade, path)
        async with AsyncExitStack() as opened:
            with storage_errors():
                writer = await _connect(opened, path, schema.SETTINGS)
                reader = await _connect(opened, path, "PRAGMA query_only = ON")
            return cls(path, writer, reader, opened.pop_all())

    async def close(self) -> None:
        """Waits for the jobs that are already queued."""
        async with self._locks[self._writer], self._locks[self._reader]:
            self._closed = True
            await self._closing.aclose()

    async def wait_if_behind(self) -> None:
        """If jobs have queued up, returns once those have run. Otherwise it returns at once."""
        if self._jobs >= _JOBS_WHEN_BEHIND:
            for lock in self._locks.values():
                async with lock:
                    pass

    async def read(self, job: Callable[[Sql, *_Arguments], Awaitable[_Answer]], *arguments: *_Arguments) -> _Answer:
        """Never waits for a write, and so can miss one that is being committed. Do not decide a change by it."""
        async with self._using(self._reader) as sql:
            return await job(sql, *arguments)

    async def read_latest(
        self, job: Callable[[Sql, *_Arguments], Awaitable[_Answer]], *arguments: *_Arguments
    ) -> _Answer:
        """After every write that has begun, even one whose caller was cancelled. It is in no transaction."""
        async with self._using(self._writer) as sql:
            return await job(sql, *arguments)

    async def write(self, job: Callable[[Sql, *_Arguments], Awaitable[_Answer]], *arguments: *_Arguments) -> _Answer:
        """In one transaction, which is on the disk when this returns. If cancelled, it saves everything or nothing."""
        async with self._transaction("FULL") as sql:
            return await job(sql, *arguments)

    async def write_unsynced(
        self, job: Callable[[Sql, *_Arguments], Awaitable[_Answer]], *arguments: *_Arguments
    ) -> _Answer:
        """Like `write`, without waiting for the disk. It survives a crash, but a power cut may undo it."""
        async with self._transaction("NORMAL") as sql:
            return await job(sql, *arguments)

    async def scrub(self) -> None:
        """Empties the write-ahead log, which still holds earlier versions of each page.

        SQLite keeps every write waiting while it waits for a reader, so this lets our own backup finish first.
        """
        try:
            async with asyncio.timeout(_SECONDS_TO_WAIT_FOR_A_COPY), self.copying:
                if (await self.read_latest(only_row, "PRAGMA wal_checkpoint(TRUNCATE)", ()))["busy"]:
                    raise StorageError("another program is reading it")
        except TimeoutError:
            raise StorageError("a backup is still being made") from None

    @asynccontextmanager
    async def _using(self, sql: Sql) -> AsyncIterator[Sql]:
        self._jobs += 1
        try:
            async with self._locks[sql]:
                if self._closed:
                    raise StorageError("the bot is stopping")
                with storage_errors():
                    yield sql
        finally:
            self._jobs -= 1

    @asynccontextmanager
    async def _transaction(self, synchronous: str) -> AsyncIterator[Sql]:
        async with self._using(self._writer) as sql:
            try:
                await sql.executescript(f"PRAGMA synchronous = {synchronous}; BEGIN IMMEDIATE")
                yield sql
                await sql.commit()
            except BaseException:
                await sql.rollback()
                raise


async def first_row(sql: Sql, query: str, values: Sequence[object] | Mapping[str, object] = ()) -> sqlite3.Row | None:
    return next(iter(await sql.execute_fetchall(query, values)), None)


async def only_row(sql: Sql, query: str, values: Sequence[object] | Mapping[str, object] = ()) -> sqlite3.Row:
    """For a query that always gives one, such as a count."""
    (row,) = await sql.execute_fetchall(query, values)
    return row


async def _connect(closing: AsyncExitStack, path: Path, settings: str) -> Sql:
    connecting = aiosqlite.connect(path, isolation_level=None, timeout=schema.SECONDS_TO_WAIT_FOR_LOCK)
    sql = await closing.enter_async_context(connecting)
    sql.row_factory = sqlite3.Row
    await sql.executescript(settings)
    return sql
