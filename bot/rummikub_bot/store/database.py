"""The connections: one on its own thread for all that can be slow, and one for quick looks."""

from __future__ import annotations

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from .files import StorageError, storage_errors
from .schema import connect, connect_to_read

__all__ = ["Database", "Sql", "StorageError"]

Sql = sqlite3.Connection

_Answer = TypeVar("_Answer")
_Arguments = TypeVarTuple("_Arguments")


class Database:
    """Each job runs whole on one thread, so transactions never interleave and cancelling cannot split one."""

    def __init__(self, path: Path, sql: Sql, thread: ThreadPoolExecutor) -> None:
        self.path, self._sql, self._thread = path, sql, thread
        self._reader = connect_to_read(path)
        self._synchronous = "FULL"
        self._closed = False

    @classmethod
    async def open(cls, path: Path) -> Database:
        thread = ThreadPoolExecutor(1, "database")
        return cls(path, await asyncio.get_running_loop().run_in_executor(thread, connect, path), thread)

    async def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._reader.close()
            await asyncio.get_running_loop().run_in_executor(self._thread, self._sql.close)
            self._thread.shutdown()

    def peek(self, job: Callable[[Sql, *_Arguments], _Answer], *arguments: *_Arguments) -> _Answer:
        """On the event loop, for a few rows found by key. That costs less than the trip to the thread and back."""
        if self._closed:
            raise StorageError("the bot is stopping")
        with storage_errors(), self._reader:
            self._reader.execute("BEGIN")
            return job(self._reader, *arguments)

    async def read(self, job: Callable[[Sql, *_Arguments], _Answer], *arguments: *_Arguments) -> _Answer:
        """On the thread, outside any transaction."""

        def run() -> _Answer:
            with storage_errors():
                return job(self._sql, *arguments)

        if self._closed:
            raise StorageError("the bot is stopping")
        return await asyncio.get_running_loop().run_in_executor(self._thread, run)

    async def write(self, job: Callable[[Sql, *_Arguments], _Answer], *arguments: *_Arguments) -> _Answer:
        """In one transaction, which is on the disk when this returns."""
        return await self.read(self._transaction, lambda: job(self._sql, *arguments), "FULL")

    async def jot(self, job: Callable[[Sql, *_Arguments], _Answer], *arguments: *_Arguments) -> _Answer:
        """Like `write`, without waiting for the disk. It survives a crash, but a power cut may undo it."""
        return await self.read(self._transaction, lambda: job(self._sql, *arguments), "NORMAL")

    def _transaction(self, sql: Sql, job: Callable[[], _Answer], synchronous: str) -> _Answer:
        if synchronous != self._synchronous:
            sql.execute(f"PRAGMA synchronous = {synchronous}")
            self._synchronous = synchronous
        sql.execute("BEGIN IMMEDIATE")
        with sql:
            return job()
